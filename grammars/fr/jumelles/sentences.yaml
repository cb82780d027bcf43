title: Cartes jumelles
called: ["[cartes] jumelles", "(jeu|celui) (des|de|avec les) (paires|jumelles|jumeaux)"]
include: [race]

rules:
  pairs: paires [de (cartes|jumelles)]
  amount: ({0..99:cards} [cartes|jumelles]|{0..50:pairs} <pairs>) [en tout]
  has_got: "[il|elle|je|j'] [en] (a|ai) [gagné|ramassé|récupéré|récolté|chopé|trouvé|eu|pris|attrapé|fait|compté] [que|seulement]"
  name_first: "[pour|moi] {player} [<has_got>|c'est|ça fait] <amount> [[et] <name_first>]"
  name_last: "[ça fait] <amount> [pour] {player} [[et] <name_last>]"

intents:
  count:
    say:
      - "[<sorry_no>|en fait] <name_first>"
      - "[<sorry_no>|en fait] <name_last>"
      - "[moi] ((j'ai|j'en ai|<has_got>|j'en compte|ça [me] fait) <amount>|{0..99:cards} cartes|{0..50:pairs} <pairs>|<amount> pour moi)"
    cues: ["{player} + ({2..99:cards} cartes|{1..50:pairs} paires)"]
    examples: ["Tom, seize cartes", huit paires pour Lili, j'ai seize cartes]
