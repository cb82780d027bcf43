page:
  shown:
    scores: Totaux
    announcing: Ça fait combien ?
  taps:
    total: {label: Annoncer, says: "{number} en tout"}
