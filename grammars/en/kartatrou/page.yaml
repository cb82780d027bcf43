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
    guessed: "The guess: {guess}"
    guessed_no_sum: "The guess: no sum"
    group_target: Points to win
    group_blue: I guess
    group_red: Red
    group_violet: Purple
    group_holes: How many holes?
    group_value: What is the card worth?
    group_guess: What does it say?
    group_correct_holes: Change the holes
    group_correct_value: Change the value
    practice: Just for fun
    group_practice: What is the card worth?
  taps:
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
