page:
  shown:
    scores: Rounds won
    leg: Round {round}
    level: Play a decider?
    checking_cards: "Check {player}'s cards"
    digits: Digits
    fingers: Fingers
  taps:
    share: {label: Share the win, says: "no"}
