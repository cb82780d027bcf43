page:
  shown:
    scores: Manches gagnées
    leg: Manche {round}
    level: On fait la belle ?
  taps:
    share: {label: On partage la victoire, says: non}
