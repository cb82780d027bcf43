page:
  shown:
    ready: Ready?
    racing: Go!
    checking: Let's check
  taps:
    finished: {label: Done, says: "{player}, done"}
    all_good: {label: All correct, says: all correct}
    mistake: {label: There's a mistake, says: there's a mistake}
