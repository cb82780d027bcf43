page:
  shown:
    scores: Manches gagnées
    leg: Manche {round}
    level: On fait la belle ?
    checking_cards: On vérifie chez {player}
    digits: Chiffres
    fingers: Doigts
  taps:
    decider: {label: On fait la belle, says: on fait la belle}
    share: {label: On partage la victoire, says: non}
