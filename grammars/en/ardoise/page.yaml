page:
  shown:
    scores: Points
    highest_wins: Highest score wins
    lowest_wins: Lowest score wins
    target: "Target: {number}"
    reached: Target
    group_winner: Who wins?
    group_target: Target
  taps:
    points: {label: Score, says: "{number} points for {player}", says_one: "1 point for {player}", says_negative: "minus {number} for {player}"}
    target: {label: "{number}", says: "play to {number}"}
    other_target: {label: Other target, says: "play to {number}"}
    no_target: {label: None, says: no target}
    highest_wins: {label: Highest wins, says: highest score wins}
    lowest_wins: {label: Lowest wins, says: lowest score wins}
