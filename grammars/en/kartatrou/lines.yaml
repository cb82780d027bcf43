lines:
  ask_names:
    first: Who's playing? Youngest first, then clockwise. Finish with “that's everyone”.
    then: Who's playing? Youngest first.
  prepare:
    first:
      - Deal five cards each, and the first to {target} points wins.
      - If you can make any piles of ten already, call them out. Then tell me when you're ready!
    then: The goal is {target}. Any piles to call?
  go:
    first: The hole hunt is on!
    then: Happy hunting!
  turn:
    either: ["You're up, {player}!", "{player}, you're next!", "{player}, you're on!"]
  same_player: And plays next!
  nudge:
    either: ["Take your time, {player}. Tell me when you've played.", "{player}, you're still up. Take all the time you need!"]
  starter: "{player} will lead off."
  target: We'll aim for {target}.
  bad_target: The target can be thirty to a hundred, in tens.
  target_reached: Someone has got there already.
  points_only: I'm only looking after the points and the guessing.
  with_turns: I'll tell you whose turn it is.
  not_started: Not so soon! First tell me when you're ready.
  empty_deck: Shuffle the piles you've laid to make a new deck. I'll remember the scores.
  who: Who for?
  on_whom: On which player?
  at_whose: From whose hand?

  pile:
    either:
      - "{player} moves to {score}, and draws."
      - "{player} climbs to {score}! Fill your hand."
      - "{player} reaches {score}, and draws again."
      - "{player}, you're on {score}! Top up your hand."
  exactly_ten:
    either: [Right on the nose!, Well counted!, Lovely sum!]
  joker_makes_ten: Counting the joker as {value}, that works!
  wrong_pile:
    either:
      - I make that {total}, not ten. {player} takes the cards back.
      - Nice try, but I make that {total}. {player} takes the cards back.
  whose_pile: For {first}, or for {second}?
  pile_removed: "{player} takes the cards back, and drops to {score}."
  score_set: "{player} is now on {score}."
  confirm_again: A second one so soon, for {player}?
  confirm_win: That would take {player} over the line! Are you sure?
  wins: "{player} reaches {score} and wins the game. Congratulations!"
  places: "{player} reaches {score} too. Well played!"
  play_for_places: The rest of you play on for the podium.
  result:
    one: The win goes to {players}!
    other: "In finishing order: {players}!"
  score: "{player} {count}"
  scores: The board shows {scores:commas}.
  sum: My answer is {total}.
  as_noted: "{player} is who I had down."

  first_pile:
    either: [We're off the mark!, What a start!]
  takes_the_lead:
    either: [You take the lead!, You're out in front!]
  takes_the_lead_near_end: You take the lead, with the finish in sight!
  draws_level:
    either: ["You catch up with {second}!", "All square with {second}!"]
  one_pile_left:
    either: [Only one left to find!, The next will do it!, The finish is in sight!]
  streak: "{player}, {count} riddles in a row, what a nose!"

  bad_holes: Holes only run from one to four.
  bad_value: Values only run from zero to five.
  bad_joker: A joker is worth one, two or three.
  bad_card_count: A pile needs between two and five cards.
  bad_score: Scores go in tens, as far as {target}.
  bad_guess: The sums never go past five.
  joker_value: What are you counting the joker as?
  too_many_piles: Before the start, two piles is the limit. Tell me when you're ready.
  one_pile_a_turn: You can only lay one pile per turn.
  finished: "{player} is already home and dry."
  not_on_self: "{player} is the one playing, so aim at someone else."
  red_on_red: "{player} already has a red."
  violet_on_red: "{player} is safe from purple while that red is there."
  no_red: There's no red to cancel.
  no_red_on: "{player} has no red to cancel."

  swap:
    either: ["{player} tops up, and that ends the turn.", "That wraps it up for {player}.", "{player} tries another, and makes way."]
  draw_or_swap: "{player}, was that your whole turn?"
  red:
    first: Ouch, {target} will have to sit a turn out! Top up your hand, {player}.
    then: "{target} will sit a turn out. Top up, {player}."
  any_green:
    first: "{player}, call out your green if you have one."
    then: "{player}, anything to block it?"
  skipped:
    either: ["{player} sits this turn out.", "{player} has a little rest."]
  green:
    either: ["{player} stays in the game, and tops up.", "{player} finds a way out, and tops up."]
  violet: "{player} raids {target}'s hand, and {target} tops up."

  # When a move was not heard for sure.
  unsure_pile: Shall I count {player}'s pile?
  unsure_swap: Shall I note {player}'s swap?
  unsure_red: Is the red aimed at {player}?
  unsure_violet: Is the purple aimed at {player}?
  unsure_green: "{player}, are you blocking it?"
  unsure_has_one: "{player}, are you blocking it?"
  unsure_blue: A riddle from {player}'s hand?
  unsure_mistake: Shall I take {player}'s pile off?
  unsure_special_card: Do you need a different card?
  unsure_only_specials: Is there no card to guess in that hand?
  unsure_give_up_guess: Shall I tell you the answer?
  unsure_target: Shall I make the goal {number}?
  unsure_starter: Shall {player} lead off?
  unsure_points_only: Shall I stop saying who's up?
  unsure_keep_turns: Shall I say who's up?

  move_pile: "{player}'s pile"
  move_mistake: the mistake in {player}'s pile
  move_correct: the correction for {player}
  move_swap: "{player}'s swap"
  move_red: the red on {player}
  move_green: "{player}'s green"
  move_violet: the purple on {player}
  move_guess: the guess at {player}'s card
  move_target: the change from {old} to {target}
  move_points_only: the silence about turns
  move_keep_turns: the calling of turns
  move_turn: the turn given to {player}
