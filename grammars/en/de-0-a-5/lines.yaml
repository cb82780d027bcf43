lines:
  layout:
    first:
      - Put the special cards away. Each of you, line up four cards with no sum on them, from one to four.
      - On my signal, put every card under its value, zeros on the left and fives on the right. When you finish, shout it out with your name.
    then: Line up your cards with no sum.
  hands: "{digits} takes the digits, and {fingers} takes the fingers."
  check:
    first: Check {player}'s cards, and tell me if they're all correct.
    then: Check {player}'s cards!
  was_first: "{player} got there first."
  leg:
    either: ["{player} takes the round!", "{player} wins this one!"]
  offer_decider: One round each! Shall we break the tie?
  reprompt_racing: When you've finished, shout it out with your name.
  reprompt_checking: Tell me if the cards are in the right places, or if you find a slip.
  reprompt_level: Shall we break the tie?
  score: "{player} {count}"
  why: Each round goes to the quicker player, unless they slipped, and the rounds decide.
  move_share: the shared win
  help: When you've finished, shout it out with your name, then check the cards together and tell me how it went.
  rules:
    - One of you takes the cards with digits, and the other takes the cards with fingers.
    - On my signal, sort them by value, from zero to five.
    - The first to finish without a mistake takes the round, and then you trade cards.
