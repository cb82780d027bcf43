page:
  shown:
    ready: Ready?
    racing: Go!
    practice: Just for fun
    group_practice: What is the card worth?
    holes: holes
    printed: printed
    worth: worth
    right: Well done!
    wrong: Good try!
    lesson_goal: The goal
    lesson_layout: The layout
    lesson_card_value: What a card is worth
    card_value: Count its holes, then do the sum on it, in digits or in fingers. {holes} holes and +{added} is worth {total}.
    lesson_calls: What to say
  taps:
    try_it: {label: Practise, says: how do we play}
    practice: {label: "{number}", says: "{number}"}
    finished: {label: Done, says: "{player}, done"}
    all_good: {label: All correct, says: all correct}
    mistake: {label: There's a mistake, says: there's a mistake}
