topics:
  but:
    ask: how do (we|you|I) win
    answer: The first to sort their cards without a slip takes the round, and you play two.
