# The table names the judge.

rules:
  referee: (referee|judge|ref)
  this_round: (this (round|time)|first|now|next [round])

intents:
  name_judge:
    kind: setup
    say:
      - "[<sorry_no>] {player} (is|'s|(will|can|wants to|(is|'s) going to) be) [the|our] <referee> [<this_round>]"
      - "[<sorry_no>] {player} (referees|judges|(is|'s) (refereeing|judging|reffing)|(will|can|wants to) <referee>) [<this_round>]"
      - "[<sorry_no>] (the|our) <referee> (is|will be) {player} [<this_round>]"
      - (<im>|<i_will> be) the <referee> [<this_round>]
      - (make {player} [the] <referee>|with {player} as [the] <referee>|let {player} <referee>)
    examples: [Léa is the referee, Léa is refereeing, the referee is Léa, I'm the referee, make Léa the judge]
