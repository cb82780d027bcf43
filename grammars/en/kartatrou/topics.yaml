topics:
  rouge:
    about: "[the|a] (red [card[s]|one[s]]|you <dont> play [card])"
    answer: The red card makes the player you choose miss their next turn, unless they answer with a green.
  verte:
    about: "[the|a] (green [card[s]|one[s]]|yes I do play)"
    answer: The green card blocks a red that's in front of you, straight away, even when it isn't your turn.
  violette:
    about: "[the|a] (purple|violet) [card[s]|one[s]]"
    answer: The purple card lets you take a card from someone's hand, unless they have a red in front of them.
  bleue:
    about: "[the|a] (blue [card[s]|one[s]]|(I guess|question mark) [card])"
    answer: With the blue card, you pick one of someone's cards, they tell you what it's worth, and you win it if you guess the sum on it.
  joker:
    about: "[the|a] (joker[s]|wild card[s]|orange (card[s]|one[s]))"
    ask: ((how much is|<whats>) (the|a) joker worth|how much is (the|a) joker|does the (joker's hole|hole (in|on) the joker) count)
    answer: The joker is worth either of the two numbers on it, as you like, and its hole doesn't count.
  speciale:
    about: "[the|a] (special card[s]|special[s])"
    answer: The specials are the red, the green, the blue, the purple and the joker, and you play only one per turn.
  tas:
    about: (a pile|the piles|piles)
    ask: how many cards ([are|go|can go] in|make|for|per) [a] pile
    answer: A pile is two to five cards that make exactly ten, and you lay only one per turn.
  valeur:
    about: (the sum[s]|the holes|the fingers|a card with no sum)
    ask: (how do (we|you|I) (count|add up|work out) (a card|the points|the cards)|(how much is|<whats>) a card worth)
    answer: Count the holes, then do the sum that's on the card, in digits or in fingers.
  main:
    ask: how many cards (each|(do|should) (we|I|you) (have|get|hold|deal|take) [each]|in (a|my|your) hand)
    answer: You always end your turn with five cards in your hand.
  tour:
    about: (a turn|a swap|swapping)
    ask: what can (I|we|you) do (on|in|during) (my|a|your|our) (turn|go)
    answer: On your turn, you lay a pile of ten, or swap a card with the deck, or play a special.
  but:
    about: the (goal|aim|object|point) [of the game]
    ask: (how do (we|you|I) win|how many (points|piles) ([do (we|you|I) need] to win|do (we|you|I) need))
    answer: The first to reach the agreed score wins, and that's usually thirty points, or three piles.
