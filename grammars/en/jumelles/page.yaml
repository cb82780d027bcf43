page:
  shown:
    scores: Cards
    counting: Count your cards
  taps:
    count: {label: Note, says: "{player} has {number} cards"}
