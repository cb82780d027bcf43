page:
  shown:
    scores: Cards
    counting: Count your cards
    counted: "{total} cards of {pack}"
  taps:
    deck_empty: {label: Done, says: the deck is empty}
    lost_cards: {label: Cards are lost, says: we lost some cards}
    count: {label: Note, says: "{player} has {number} cards"}
