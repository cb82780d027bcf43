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
  taps:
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
