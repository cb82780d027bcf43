page:
  shown:
    scores: Cartes
    counting: Comptez vos cartes
  taps:
    count: {label: Noter, says: "{player}, {number} cartes"}
