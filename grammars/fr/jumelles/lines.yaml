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
