# New scores. host/games/ardoise/entries.py says how their slots are read.

rules:
  pts: (points|point|pts)
  scorer: "[the|team] {player}"
  named: <scorer> [<more_named>]
  # The last name of several follows "and", so that "ten for Léa, Hugo twenty" has one reading.
  more_named: (and [for|to] <scorer> [<more_named>]|<scorer> <more_named>)
  scorers:
    - <named> [<i_mean> [for|to] <named>]
    - "{everyone} [(but|except|apart from) [for] {player:spared} [and {player:spared}]]"
    - "{others}"
    - "{speaker:me} [{player:speaker}]"
  subject: (<scorers> [he|she|they|you|just|each|both|only]|{pronoun:player}|{subject_me:me})
  i_mean: "{retract} [<is>|make (it|that)]"

  term:
    - "{number:points} [{decimal}]"
    - "[{article}|{2..3:factor}] {factor} {1..20:points}"
    - "{2..3:factor} {several:points}"
    - "{segment:as_darts} {1..20:points}"
    - "[a|the] {dart:points}"
  more_figures: "[<pts>] ({up_or_down:sign}|{op}|{and_more:sign}|[{joined}] {last_resort:ignored}) [a] <term> [<more_figures>]"
  bonus_term: "[<pts>] {and:sign} [a|the] ({number:points} [<pts>] (bonus|for the bingo)|bonus of {number:points})"
  figures: <term> [<more_figures>] [<bonus_term>] [<pts>] [{half:decimal}]
  figure:
    - <figures> [{sign_after} [<pts>]|{bonus:more}] [{doubled}] [<result>] [each|all round|apiece] [<i_mean> [{up_or_down:sign}] <figures>]
    - "{no_points:points}"
  result: (so|[so] <thats>|(that|which) (makes|is|gives)|makes|making|equals) [{up_or_down:result_sign}] {number:result} [<pts>] [in all|altogether]
  amount: "[a (big fat|whopping|massive|huge|big|nice|lovely|measly|mere|lousy|modest|solid|tidy|cool|lowly|painful|nasty|decent|score of|total of)] [{more}] [{up_or_down:sign}] <figure>"
  labelled: "[<label> [<so>]] <amount> [<won_with>]"
  so: (<thats>|that makes|so|for|worth)
  won_with: ((with|for|on|in) <label>|<label>|<deal_extra>)
  label: "[a|the|his|her] {label}"
  face: (ones|aces|twos|threes|fours|fives|sixes)

  # One entry of a sentence, with its names first or last.
  entry:
    - <amount> [<label>] {to:ignored} <scorers> [<won_with>] [<result>]
    - "[for] <scorers> [<thats>|<its>] <labelled>"
    - <subject> [<won_it>] {scored:verb} <labelled>
    - <subject> <won_it> [with|by|<thats>|for] <amount>
    - "{order:verb} <amount> [off|away|down] {to:ignored} <scorers> [<result>]"
    - "{order_for:verb} <scorers> [down for] <amount>"
    - "{number:points} [<pts>] {off:sign_after} <scorer>"
    - <subject> {missed:points} [[so] (zero|nothing) [for (him|her|them)]]
    - (<scorer>|{pronoun:player}) {has} <amount>
    - <scorer> <more_named> [both] (have|had|have got) <amount>
    - <scorer> (has|had|'s on|is on|'s got) <amount> <this_round>
    - "{the_rest:others} {scored:verb} <amount>"
    - <scorer> {has_or_is_at:unsure} <amount>
    - "{others} (has|have) <amount>"
    - <label> (by|for|from) <scorer> [<so>] <amount>
    - <subject> {takes:verb} <figures> (from|off) {player:counterpart} [and {player:counterpart}]
    - <subject> {gives:verb} (<figures> to {player:counterpart}|{player:counterpart} <figures>)
    - ({rest} {to:ignored} <scorers>|<subject> [{scored:verb}|has|have] {rest})
    - "{bonus_of:more} [{up_or_down:sign}] <figures> {to:ignored} <scorers>"
    - <subject> [has|{scored:verb}] {bonus_of:more} [{up_or_down:sign}] <figures>
    - <subject> {moon:outcome}
    - <deal_entry>
  won_it: ((won|wins|win|takes|took) (the|that|this) (round|hand|end)|(went|goes) out [first]) [and] [he|she|they]
  later_entry: (<entry>|{likewise:same} (for|to) <named>|[for] <named> {same_after:same}|<deal_sequel>)
  entries: <entry> [<more_entries>]
  more_entries: "[and|then|and then|but|so|{retract}] {next} <later_entry> [<more_entries>]"
  numbers_first: "[{up_or_down:sign}] {number:points} [<pts>] <scorer> [[and] {next} <numbers_first>]"

  round_word: (round|hand|deal|turn|visit|go|end|row)
  a_round:
    - "[the|my|his|her|our|their] [very] {nth:round} [<round_word>|one]"
    - <round_word> [number] {number:round}
    - "[the|my|his|her] {latest:round_back} [<round_word>|one|time]"
    - "{at_first:round}"
    - "[the] ({before:round_back} <round_word>|<round_word> {before:round_back})"
  numbered_round: ([the] [very] {nth:round} <round_word>|<round_word> [number] {number:round})
  next_round: (next|new) (round|hand|deal)
  this_round: "[for|on|in] this (<round_word>|time)"
  lead_in: >-
    (<thats>|<its>|(nice|good) one|(that|which) (makes|leaves)|<this_round>|{new_round}|[for|in|on] <numbered_round>|
    (last|final) <round_word>|end of [the] <round_word>)

intents:
  points:
    whole: true
    say:
      - "[<sorry_no>] [<lead_in> [<lead_in>]] <entries> [(for|in|on) <numbered_round>]"
      - "[<lead_in>|{order:verb}] <numbers_first>"
      - <subject> [{scored:verb}|has] <label>
      - <scorer> (plays|played|lays|laid|puts down|put down|spells|makes|made|with) {anything} [<so>] <figures> {word_played}
      - (<scorer> [{scored:verb}] <figures>|<figures> for <scorer>) (with|for the word) {anything} {word_played}
    examples:
      - twenty points for Tom
      - Tom scores 20
      - minus five for Lili
      - Tom ten, Lili thirty-two
      - take five from Tom and ten from Lili
      - ten for everyone but Maman
      - twenty-eight plus fifty for Lili
      - Lili takes ten points from Tom
      - twenty points Tom
      - ten points for me
      - Lili, large straight
      - Lili plays wagon, thirty-two points
      - Lili thirty-two with wagon
      - capot for Tom

  # For the turn or the blank that the host has named.
  nameless:
    kind: answer
    whole: true
    say: ["[{retract}] [<thats>|<its>|(he|she) {scored:verb}|put|add] <labelled> [for (him|her)]", "[and|plus|with] [the] {belote_word:with_belote}"]
    examples: ["treble twenty, five and one", and the belote]

  also:
    kind: answer
    whole: true
    say: ["({likewise:ignored} (for|to) <named>|[and] [for] <named> {same_after:ignored})"]
    examples: [same for Lili, Lili too]

  double:
    whole: true
    say:
      - <scorer> ['s (score|points)] (are doubled|doubles|is doubled|gets doubled|counts double)
      - "[<can_you>] double [it for] <scorer> ['s] [score|points] [(he|she) (went out|closed|finished|ended it|wasn't (the lowest|lowest)) [too early|too soon|first]]"
      - <scorer> {anything} ((he|she|it|that) doubles|(<its>|<thats>) doubled)
    maybe: ["(<thats>|<its>) doubled"]
    examples: [Tom doubles, double Tom's score, Tom closed too early so he doubles]

  next_round:
    kind: order
    say: ["([on to the|<lets> (play|start) (the|a)] <next_round>|end of [the] (round|hand)|[the] (round|hand) [is] over)"]
    examples: [next round]

  # The answer to the host's question on a number, or on a round.
  number:
    say: ["[{up_or_down:sign}] {number:number} [<pts>]", "[in] [the] ({nth:number} [<round_word>|one]|<round_word> {number:number})"]
    examples: [three hundred and twenty, in the second round]

decoys:
  - "{player} (is|was|turns|will be) {number:other} [years old|today|next week]"
  - "{player} [has|had|owes me] {number:other} (years|euros|pounds|dollars|minutes|seconds|cards|kids|times|tiles)"
  - "{number:other} (euros|pounds|dollars|minutes|seconds|cards|beers|coffees|slices|sugars) for {player}"
  - "{player} (is on|is at|was on|already has|only has|nearly got) {number:other} [<pts>]"
  - (if|why|when|did|yesterday) {player} (scores|score|scored|gets|get|loses) {number:other} [<pts>]
  - (not|why|<thats> worth|nearly|you said|he said) {number:other} [<pts>] for {player}
  - (I need|you need|<its> worth|the ace is worth) {number:other} [more] [<pts>]
  - "{player} {anything} (in|at|on|of|the|by|a|number|since|about) {number:other}"
  - (your turn|your go|draw) {player}
  - (draw (two|four)|belote [and] rebelote)
  # The host's own read-back.
  - "{player} [minus] {number:other} (total|leaving) [minus] {number:other}"
