topics:
  jumelle:
    about: (une|la|sa) [carte] jumelle
    answer: Deux jumelles ont les mêmes trous et le même calcul, l'une en chiffres, l'autre en doigts.
  but:
    ask: (comment on gagne|on gagne comment)
    answer: Celui qui attrape le plus de cartes a gagné.
