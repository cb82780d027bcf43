lines:
  layout:
    first:
      - Keep only the cards with a sum on them. Spread out the ones with digits, and make a deck of the ones with fingers.
      - Flip a card, and whoever grabs its twin first keeps both. Tell me when the deck runs out.
    then: Spread out the digits, and make a deck of the fingers.
  ask_count:
    either: ["{player}, how many cards?", "{player}, how many did you get?", "{player}, how many for you?"]
  say_count: Say your number, then the word “cards”.
  noted: I have {player} down for {count}.
  odd: Twins come in twos, so I need a recount from {players}.
  missing: We're {count} short of {pack}. Count again, or tell me if they're lost.
  extra: That's {count} too many for a pack of {pack}. Count again!
  confirm_counts: The total is {count}, which doesn't work out. Shall I name the winner anyway?
  confirm_no_winner: These counts make {count} and can't be right. Shall we finish with no winner?
  why: The most cards take the game, but only once the counts add up.
  restate: Give me the name again, with the right number of cards.
  unsure_finished: Shall we count up?
  unsure_lost_cards: Shall I name the winner on these counts?
  reprompt_racing: Tell me when the deck runs out.
  reprompt_counting: Correct a count with its name, or tell me if cards have been lost.
  too_many: That can't be, when the whole pack is {count}.
  score: "{player} {count}"
  move_finished: the end of the race
  move_count: the count for {players}
  move_accept: the end of the count
  help: Tell me when you've finished, then each give me your name and how many cards you have.
  rules:
    - Twins have the same holes and the same sum, one in digits and the other in fingers.
    - Flip a card from the deck, and whoever grabs its twin from the table first keeps both.
    - Whoever has the most cards at the end wins.
