page:
  shown:
    scores: Totals
    announcing: What is the total?
  taps:
    total: {label: Announce, says: "{number} in all"}
