page:
  shown:
    scores: Points
    chart: Score after each pile
    target: First to {target} points
    preparation: Who already has a pile?
    turn: Your turn, {player}!
    no_turns: Make piles of ten!
    threatened: "{player}, have you got a green?"
    guessing: Guess {player}'s card
    red: Red
    place: "No. {count}"
    place_one: Winner
    right: Well done!
    wrong: Good try!
    holes: holes
    holes_one: hole
    printed: printed
    worth: worth
    guessed: You said {guess}
    guessed_no_sum: You said “no sum”
    nothing_printed: no sum
    group_target: Points to win
    group_blue: I guess
    group_red: Red
    group_violet: Purple
    group_holes: How many holes?
    group_value: What is the card worth?
    group_guess: What does it say?
    group_wrong_card: Correct
    practice: Just for fun
    group_practice: What is the card worth?
    lesson_goal: The goal
    lesson_layout: The layout
    lesson_card_value: What a card is worth
    card_value: Count its holes, then do the sum on it, in digits or in fingers. {holes} holes and +{added} is worth {total}.
    goal: Lay piles of 2 to 5 cards that make exactly 10. The first to {piles} piles, or {target} points, wins.
    layout: Deal 5 cards each, and make a deck of the rest. Lay any piles you have already, fill your hand, then say “let's go”.
    lesson_turn: On your turn
    a_turn: Say “I lay a pile”, “swap”, or your special card and a name. Then draw, so that you hold 5 cards.
    lesson_orange: The joker
    lesson_blue: The blue card, “I guess”
    lesson_red: The red card, “You don't play”
    lesson_green: The green card, “Yes, I do play”
    lesson_violet: The purple card
  taps:
    retell_holes: {label: Change the holes, says: change the holes}
    retell_value: {label: Change the value, says: change the value}
    try_it: {label: Practise, says: how do we play}
    practice: {label: "{number}", says: "{number}"}
    target: {label: "{number}", says: "play to {number}"}
    pile: {label: A pile, says: "a pile for {player}"}
    swap: {label: Swap, says: swap}
    green: {label: Green, says: "green card for {player}"}
    blue: {label: "{player}", says: "I guess, on {player}"}
    red: {label: "{player}", says: "red card for {player}"}
    violet: {label: "{player}", says: "purple on {player}"}
    mistake: {label: There's a mistake, says: there's a mistake}
    holes: {label: "{number}", says: "{number} holes", says_one: 1 hole}
    value: {label: "{number}", says: "my card is worth {number}"}
    plus: {label: "+{number}", says: "plus {number}"}
    minus: {label: "−{number}", says: "minus {number}"}
    no_sum: {label: No sum, says: there is no sum}
    hint: {label: A hint, says: hint}
    give_up_guess: {label: I give up, says: I give up}
    special_card: {label: It's a special, says: it's a special}
