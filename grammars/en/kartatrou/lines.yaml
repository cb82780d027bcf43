lines:
  ask_names: Who's playing? Youngest first, then clockwise. Finish with “that's everyone”.
  prepare:
    - Deal five cards each, and the first to {target} points wins.
    - If you can make any piles of ten already, call them out. Then tell me when you're ready!
  go: Let the hole hunt begin!
  turn: You're up, {player}!
  starter: "{player} will lead off."
  target: "{target} points it is."
  bad_target: The target can be thirty to a hundred, in tens.
  target_reached: Someone has got there already.
  points_only: I'm only looking after the points and the guessing.
  with_turns: I'll tell you whose turn it is.
  not_started: Not so soon! First tell me when you're ready.
  empty_deck: Shuffle the piles you've laid to make a new deck. I'll remember the scores.
  who: Who for?
  on_whom: On which player?
  at_whose: From whose hand?

  pile: "{player} goes up to {score}, and draws."
  exactly_ten: Right on the nose!
  wrong_pile: I make that {total}, not ten. {player} takes the cards back.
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

  bad_holes: A card has between one and four holes.
  bad_value: A card is worth between zero and five.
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

  swap: "{player} puts one card back, and draws another."
  red: Ouch, {target} will have to sit a turn out! Draw a card, {player}.
  any_green: "{player}, call out your green if you have one."
  skipped: "{player} sits this turn out."
  green: Nicely blocked, {player}! You may draw a card.
  violet: "{player} raids {target}'s hand, and {target} draws."

  the_guesser: the guesser
  pick_a_card: "{guesser} chooses which of {holder}'s cards to guess."
  new_holder: All right, we're on {holder}'s hand.
  ask_holes: How many holes?
  ask_value: "{holder}, what's your card worth?"
  ask_guess: So, {guesser}, what does it say?
  ask_sign: Plus, or minus?
  ask_size: By how much?
  holes_noted:
    one: I've noted one hole.
    other: I've noted {count} holes.
  value_noted: I've noted {value}.
  signed: "{number:signed}"
  no_sum: there's no sum
  read_back: "{guesser} says {guess}."
  turn_it_over: Turn the card over…
  hint: Show the holes on your fingers. To reach what the card is worth, do you put some up, fold some down, or leave them be?
  special_card: Then {guesser} picks a different one.
  only_specials: "{holder} shows the whole hand, then draws a card to be guessed."
  right: Yes, brilliant!
  wrong: Good try!
  working:
    one: One hole {printed:signed} gives us {value}.
    other: "{count} holes {printed:signed} gives us {value}."
  no_working:
    one: With one hole and no sum, it stays at one.
    other: With {count} holes and no sum, it stays at {value}.
  after_right: "{guesser} wins the card, and {holder} draws."
  after_wrong: "{holder} keeps the card, and {guesser} draws."
  replay: Good thinking, but the card was miscounted. So {guesser} tries again, with another of {holder}'s cards.

  move_pile: "{player}'s pile"
  move_mistake: the mistake in {player}'s pile
  move_correct: the correction for {player}
  move_swap: "{player}'s swap"
  move_red: the red on {player}
  move_green: "{player}'s green"
  move_violet: the purple on {player}
  move_guess: the guess at {player}'s card
  move_turn: the turn given to {player}

  help: Tell me what you play. It can be a pile, a swap, or a special card with someone's name.
  help_preparation: Call out your first piles with your name, then tell me when you're ready.
  help_guess: Give me the number of holes, what the card is worth, and then the guess. You can ask for a hint.
  rules:
    - Each card is worth its number of holes, plus or minus the sum written on it.
    - On your turn, you lay cards that make ten, or swap a card, or play a special.
    - Each pile scores ten points, and the first to the target wins.
  quiz: Let's try one, just for fun! A card has {holes} holes, and it says {added:signed}. What is it worth?
  quiz_right: Brilliant, you've got it! Tell me when you're ready.
  quiz_wrong: Good try! With {holes} holes {added:signed}, we get {total}. Tell me when you're ready.
