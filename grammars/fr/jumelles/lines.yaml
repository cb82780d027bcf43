lines:
  layout:
    first:
      - Gardez seulement les cartes à calcul. Étalez celles à chiffres, et faites une pioche avec celles à doigts.
      - On retourne une carte, et le premier qui attrape sa jumelle garde les deux. Prévenez-moi quand la pioche est vide.
    then: Étalez les chiffres, et gardez les doigts en pioche.
  ask_count:
    either: ["{player}, combien de cartes ?", "{player}, tu en as combien ?", "{player}, ça donne quoi ?"]
  say_count: Dis ton nombre, puis le mot « cartes ».
  noted:
    zero: Je n'en note aucune chez {player}.
    other: J'en note {count:f} chez {player}.
  odd: Les jumelles vont par deux, il faut recompter chez {players}.
  missing: Il en manque {count:f}, si le paquet en compte {pack}. Recomptez, ou dites-moi si elles sont perdues.
  extra: Il y en a {count:f} de trop pour un jeu de {pack} cartes. Recomptez !
  confirm_counts: Le total fait {count}, et ne tombe pas juste. Je désigne quand même le gagnant ?
  confirm_no_winner: Avec ces comptes, qui font {count}, je ne peux désigner personne. On termine sans gagnant ?
  why: Le plus grand nombre de cartes l'emporte, mais seulement quand les comptes tombent juste.
  restate: Redonnez-moi le prénom, et le bon nombre de cartes.
  unsure_finished: On passe aux comptes ?
  unsure_lost_cards: Je désigne le gagnant avec ces comptes ?
  reprompt_racing: Prévenez-moi quand la pioche est vide.
  reprompt_counting: Corrigez un compte avec son prénom, ou dites-moi si des cartes sont perdues.
  too_many: C'est trop, quand tout le paquet en compte {count:f}.
  score: "{count:f} chez {player}"
  move_finished: la fin de la course
  move_count: le compte {players:de}
  move_accept: la fin des comptes
  help: Prévenez-moi quand vous avez fini, puis donnez-moi chacun votre prénom et votre nombre de cartes.
  rules:
    - Deux jumelles ont les mêmes trous et le même calcul, l'une en chiffres, l'autre en doigts.
    - On retourne une carte de la pioche, et le premier qui attrape sa jumelle sur la table garde les deux.
    - À la fin, celui qui a le plus de cartes a gagné.
