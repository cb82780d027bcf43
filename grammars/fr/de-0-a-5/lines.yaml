lines:
  layout:
    first:
      - Rangez les spéciales. Chacun aligne devant soi quatre cartes sans calcul, de un à quatre.
      - Au signal, placez chaque carte sous sa valeur, les zéros à gauche et les cinq à droite. Le premier qui a fini le crie avec son prénom.
    then: Alignez vos cartes sans calcul.
  hands: "{digits} prend les chiffres, et {fingers} les doigts."
  check:
    first: Vérifiez les cartes {player:de}, et dites-moi si tout est bon.
    then: Vérifiez les cartes {player:de} !
  was_first: "{player} était plus rapide."
  leg:
    either: ["{player} remporte la manche !", "{player} prend cette manche !"]
  offer_decider: Une manche partout ! Voulez-vous vous départager ?
  reprompt_racing: Quand vous avez fini, criez-le avec votre prénom.
  reprompt_checking: Dites-moi si les cartes sont bien rangées, ou si vous trouvez une faute.
  reprompt_level: Voulez-vous vous départager ?
  score:
    zero: rien pour {player}
    one: une manche pour {player}
    other: "{count} manches pour {player}"
  why: Chaque manche va au plus rapide, sauf s'il s'est trompé, et on compte les manches.
  move_share: le partage de la victoire
  help: Quand vous avez fini, criez-le avec votre prénom, puis vérifiez ensemble et dites-moi le résultat.
  rules:
    - L'un prend les cartes à chiffres, l'autre les cartes à doigts.
    - Au signal, chacun les range par valeur, de zéro à cinq.
    - Le premier qui finit sans erreur gagne la manche, puis on échange les cartes.
