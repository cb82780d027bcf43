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

topics:
  jumelle:
    about: (une|la|sa) [carte] jumelle
    answer: Deux jumelles ont les mêmes trous et le même calcul, l'une en chiffres, l'autre en doigts.
  but:
    ask: (comment on gagne|on gagne comment)
    answer: Celui qui attrape le plus de cartes a gagné.

lines:
  layout:
    - Gardez seulement les cartes à calcul. Étalez celles à chiffres, et faites une pioche avec celles à doigts.
    - On retourne une carte, et le premier qui attrape sa jumelle garde les deux. Prévenez-moi quand la pioche est vide.
  ask_count: Combien de cartes pour toi, {player} ?
  noted:
    zero: Je n'en note aucune chez {player}.
    other: J'en note {count:f} chez {player}.
  odd: Les jumelles vont par deux, il faut recompter chez {players}.
  missing: Il en manque {count:f} pour arriver à {pack}. Recomptez !
  extra: Il y en a {count:f} de trop pour un jeu de {pack} cartes. Recomptez !
  too_many: Il n'y a que {count:f} cartes en tout.
  score: "{count:f} chez {player}"
  move_finished: la fin de la course
  move_count: le compte {players:de}
  help: Prévenez-moi quand vous avez fini, puis donnez-moi chacun votre prénom et votre nombre de cartes.
  rules:
    - Deux jumelles ont les mêmes trous et le même calcul, l'une en chiffres, l'autre en doigts.
    - On retourne une carte de la pioche, et le premier qui attrape sa jumelle sur la table garde les deux.
    - À la fin, celui qui a le plus de cartes a gagné.
