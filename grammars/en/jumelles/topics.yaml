topics:
  jumelle:
    about: (a twin [card]|the twin [card]|twins)
    answer: Twins have the same holes and the same sum, one in digits and the other in fingers.
  but:
    ask: how do (we|you|I) win
    answer: Whoever grabs the most cards wins.
