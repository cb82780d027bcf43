page:
  shown:
    scores: Rounds won
    leg: Round {round}
    level: Play a decider?
  taps:
    share: {label: Share the win, says: "no"}
