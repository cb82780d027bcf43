page:
  shown:
    ready: Ready?
    racing: Go!
    practice: Just for fun
    group_practice: What is the card worth?
    holes: holes
    printed: printed
    worth: worth
  taps:
    try_it: {label: Practise, says: how do we play}
    practice: {label: "{number}", says: "{number}"}
    finished: {label: Done, says: "{player}, done"}
    all_good: {label: All correct, says: all correct}
    mistake: {label: There's a mistake, says: there's a mistake}
