lines:
  layout:
    - Put the special cards away. Each of you, line up four cards with no sum on them, from one to four.
    - On my signal, put every card under its value, zeros on the left and fives on the right. When you finish, shout it out with your name.
  hands: "{digits} takes the digits, and {fingers} takes the fingers."
  check: Check {player}'s cards, and tell me if they're all correct.
  was_first: "{player} got there first."
  leg: "{player} takes the round!"
  offer_decider: One round each! Would you like a decider?
  score: "{player} {count}"
  move_share: the shared win
  help: When you've finished, shout it out with your name, then check the cards together and tell me how it went.
  rules:
    - One of you takes the cards with digits, and the other takes the cards with fingers.
    - On my signal, sort them by value, from zero to five.
    - The first to finish without a mistake takes the round, and then you trade cards.
