page:
  shown:
    scores: Rounds won
    leg: Round {round}
    level: Play a decider?
    checking_cards: "Check {player}'s cards"
    digits: Digits
    fingers: Fingers
  taps:
    decider: {label: Play a decider, says: let's play a decider}
    share: {label: Share the win, says: "no"}
