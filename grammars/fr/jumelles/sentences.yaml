title: Cartes jumelles
called: "[cartes] jumelles"
include: [race]

rules:
  pairs: (paire[s]|paires de (cartes|jumelles))
  amount: ({0..99:cards} [carte[s]|jumelles]|{0..50:pairs} <pairs>)
  name_first: "{player} [a|a gagné|en a|j'ai|j'en ai|il a|elle a|il en a|elle en a] <amount> [[et] <name_first>]"
  name_last: <amount> [pour] {player} [[et] <name_last>]

intents:
  count:
    say:
      - "[<sorry_no>|en fait] <name_first>"
      - "[<sorry_no>|en fait] <name_last>"
      - "[moi] ((j'ai|j'en ai) <amount>|{0..99:cards} carte[s]|{0..50:pairs} <pairs>)"
    examples: ["Tom, seize cartes", huit paires pour Lili, j'ai seize cartes]
