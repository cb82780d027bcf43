lines:
  layout:
    first:
      - Deal out all the cards, face down. On my signal, make as many piles of ten as you can, and a last one with what's left.
      - Special cards go in the middle. As soon as you finish, shout it out with your name.
    then: Deal everything out, face down.
  finished:
    either: ["{players}, noted!", "{players}, I heard you!"]
  ask_total: "{player}, how many points in all?"
  ask_rest: And what does the last pile come to?
  how_many: And how much is that in all?
  check:
    first: "{player} claims {total}. Check the piles together, and tell me if they're all correct."
    then: "{player} claims {total}. Check the piles!"
  wrong_sum: I make it {total}, not {said}.
  wrong_rest: With a last pile of {rest}, you can't get to {said}.
  bad_rest: The last pile can't be more than ten.
  loses:
    either: ["Bad luck, {player}, maybe next time.", "Bad luck, {player}, that was a fine race."]
  is_out: "{player} is out of the race."
  not_first: Let's hear from {player} first.
  say_total: Say your total, then the word “points”.
  reprompt_racing: When you've finished, shout it out with your name.
  reprompt_checking: Tell me if the piles are right, or if you find a slip.
  score: "{player} {count}"
  out: "{player} ruled out"
  why: The quickest with no slip takes the game, even with a smaller total.
  move_total: "{player}'s total"
  help: When you've finished, shout it out with your name, then give me your piles and your total.
  rules:
    - On my signal, sort all your cards into piles of ten, and put the rest in a last pile.
    - The first to finish gives their total, and we all check it.
    - If it's right they win, and if not, we hear from the next to finish.
