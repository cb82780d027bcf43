lines:
  layout:
    - Keep only the cards with a sum on them. Spread out the ones with digits, and make a deck of the ones with fingers.
    - Flip a card, and whoever grabs its twin first keeps both. Tell me when the deck runs out.
  ask_count: How many cards did you get, {player}?
  noted: I have {player} down for {count}.
  odd: Twins come in twos, so I need a recount from {players}.
  missing: We're {count} short of {pack}. Count again!
  extra: That's {count} too many, there are only {pack}. Count again!
  too_many: There are only {count} cards in the whole game.
  score: "{player} {count}"
  move_finished: the end of the race
  move_count: the count for {players}
  help: Tell me when you've finished, then each give me your name and how many cards you have.
  rules:
    - Twins have the same holes and the same sum, one in digits and the other in fingers.
    - Flip a card from the deck, and whoever grabs its twin from the table first keeps both.
    - Whoever has the most cards at the end wins.
