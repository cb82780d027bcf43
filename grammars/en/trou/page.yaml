page:
  shown:
    scores: Penalties
    by_average: Ranked by penalties per card
    chart: Score after each round
    ready: Ready?
    real_cards: "{judge} reads the cards"
    practice: Just for practice
    round: "Round {round}/{rounds}"
    card: "Card {card}/{cards}"
    do: Do
    dont: Don't
    judge: Referee
    sits_out: Resting
    group_pace: Pace
    group_reader: Who reads the cards?
    group_rounds: Rounds
    group_judge: Who referees?
    out_of: "{score} in {played} cards"
    out_of_one: "{score} in 1 card"
    lesson_goal: The goal
    goal: On every card, get your index finger into the right hole, fast. Whoever takes the fewest penalties wins.
    lesson_layout: The layout
    lesson_layout_for: The layout for {count} fingers
    any_layout: Put a hole card in front of each player, with their index finger in it. Stack the rest in the centre.
    rule_milieu: Everyone to the centre! Only the last one there loses.
    rule_autres: Go to another player's hole, never the centre. If you were in one already, change.
    rule_chacun: Go back to your own hole. If you're there already, don't move.
    rule_doigt: Change holes with the finger that's called, for this card only.
    rule_not_one: Change holes, and keep out of the one that's named.
    rule_not_two: Change holes, and keep out of the two that are named.
    lesson_penalty: Penalties
    lesson_calls: What to say
    calls: “Let's go” starts the round. When someone slips up, say “penalty for” and their name, or tap their button.
    calls_real_cards: Say “let's go”, then “penalty for” and a name at each slip, and finally “end of round”.
  taps:
    name_judge: {label: "{player}", says: "{player} is the referee"}
    timed_pace: {label: Automatic, says: automatic mode}
    manual_pace: {label: Card by card, says: card by card}
    host_reads: {label: Troubadour, says: you read the cards}
    table_reads: {label: We do, says: we read the cards}
    rounds: {label: "{number}", says: "{number} rounds", says_one: 1 round}
    teach: {label: Practise, says: how do we play}
    next: {label: Next card, says: next card}
    replay: {label: Replay, says: replay the card}
    end_round: {label: End of round, says: end of round}
    faster: {label: Faster, says: faster}
    slower: {label: Slower, says: slower}
    penalty: {label: Penalty, says: "penalty for {player}"}
    remove: {label: "−1", says: "take {player}'s back"}
