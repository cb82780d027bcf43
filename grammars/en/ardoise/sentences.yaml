# host/games/ardoise/amounts.py says how the slots of `points` are read.
title: The score sheet
called: "(score sheet|scoresheet|score pad|scoreboard|ardoise)"

rules:
  pts: (points|point|pts)
  scorer: "[the|team] {player}"
  scorers:
    - <scorer> [<more_scorers>]
    - "{everyone} [(but|except|apart from) [for] {player:spared} [and {player:spared}]]"
  more_scorers: "[and] [for|to] <scorer> [<more_scorers>]"
  figure: ({number:points} [<pts>] [{sign_after}] [each]|{no_points:points})
  amount: "[another] [{up_or_down:sign}] (<figure>|{number:points} more <pts>)"
  # One entry of a sentence, with its names first or last.
  entry:
    - <amount> {to} <scorers>
    - "[for] <scorers> [<thats>|<its>] <amount>"
    - <scorers> [he|she|they|you|just|each] {scored:verb} <amount>
    - "{order:verb} <amount> [off|away|down] {to} <scorers>"
    - "{order_for:verb} <scorers> <amount>"
    - "{number:points} [<pts>] {off:sign_after} <scorer>"
  entries: <entry> [[and|then|and then] <entries>]
  lead_in: (<thats>|<its>|that makes|this round|for this round|this hand|this time|this turn)
  trailer: (this round|for this round|this hand|this time|this turn|bonus)
  rather: (<is>|I said|I meant|I mean|make (that|it)|actually [<is>])
  goal: "{number:target} [<pts>]"
  lowest: "[the] ((lowest|smallest|low|lower) [score|total]|[whoever has the|the one with the] (fewest|least) [points])"
  highest: "[the] ((highest|biggest|high|higher|top) [score|total]|[whoever has the|the one with the] most [points])"
  wins: (wins|is the winner|is best)
  loses: (loses|is the loser)
  # It replaces the party's, so that a team can be seated wherever a name can.
  side: ({name}|{team:name}|(the|team) {name})

lists:
  no_points:
    0: no points
  up_or_down:
    minus: (minus|negative)
    plus: plus
  everyone:
    all: (everyone|everybody|all of (us|you))
  sign_after:
    minus: (less|fewer)
    plus: (more|extra)
  "off":
    minus: "off [for]"
  to:
    to: (for|to|from|off|on)
  scored:
    plus: >-
      (scores|score|scored|gets|get|got|wins|win|won|makes|made|takes|took|gains|earns|earned|(picks|picked) up|(has|
      have) (scored|made|won))
    minus: (loses|lose|lost|drops|dropped|(has|have) lost)
  order:
    plus: "[<can_you>] (add|give|put|score|mark|write|note|award)"
    minus: "[<can_you>] (take|subtract|remove|deduct|knock|dock)"
  order_for:
    plus: "[<can_you>] (give|award)"
    minus: "[<can_you>] dock"
  team:
    The girls: "[the] girls"
    The boys: "[the] boys"
    The women: "[the] women"
    The men: "[the] men"
    The parents: "[the] parents"
    The kids: "[the] kids"
    The children: "[the] children"
    The adults: "[the] adults"
    The grown-ups: "[the] grown-ups"
    The cousins: "[the] cousins"
    The reds: "[the] reds"
    The blues: "[the] blues"
    The greens: "[the] greens"
    The yellows: "[the] yellows"
    Red team: "[the] red team"
    Blue team: "[the] blue team"
    Green team: "[the] green team"
    Yellow team: "[the] yellow team"
    Team red: team red
    Team blue: team blue
    Team A: team A
    Team B: team B
    Team one: team one
    Team two: team two
    Team three: team three
  us:
    Us: us
  them:
    Them: them
  sheet:
    ardoise:
      - "[<can_you>|<lets>] [just] (keep [the|our] (score|scores)|(count|keep track of) (the|our) (points|scores|score))"
      - "[<can_you>] (get out|take|open) (the|a|your) score sheet"
  known_game:
    card_or_board: >-
      (Uno|rummy|gin rummy|Scrabble|Skyjo|Yahtzee|Monopoly|poker|bridge|canasta|hearts|spades|whist|cribbage|euchre|belote|tarot|
      dominoes|darts|pool|snooker|table tennis|ping-pong|Boggle|Farkle|Phase Ten|Trivial Pursuit|Pictionary|charades|Rummikub|Qwirkle|
      Catan|Carcassonne|Dixit|crazy eights|dice|chess|quiz|bowling)

intents:
  # Before `points`, so that "no, thirty for Léa" corrects a move when there is one to correct.
  correct:
    say:
      - >-
        (<sorry_no> [<rather>]|I said|I meant|make (that|it)|actually <is>|correction) (<amount>|
        <entries>) [not {number:mistaken}] [instead]
      - >-
        ([<sorry_no>] (not|<is_not>) {number:mistaken} [<pts>] [but|<rather>] <amount>|[<is>] <amount> not {number:mistaken}|
        (it|that) was <amount>)
      - (<sorry_no> [<rather>]|I said|I meant|actually <is>) [for|to] <scorer> [<more_scorers>]
      - >-
        ([<sorry_no>] (not|<is_not>) [for] {player:wrong} [but|<rather>] [for] <scorer>|
        [<sorry_no>] [<is>] [for] <scorer> not [for] {player:wrong})
    examples: ["no, thirty", "no, Tom thirty", "not twenty, thirty", "no, it was Lili", "not Tom, Lili"]

  points:
    say:
      - "[<sorry_no>] [<lead_in>] <entries> [<trailer>]"
      - ([{up_or_down:sign}] {number:points} <pts>|{order:verb} {number:points} [<pts>]) <scorer>
      - (<amount> (for|to) me|I {scored:verb} {number:points} <pts>)
    maybe:
      - <scorer> (has|have|has got) [{up_or_down:sign}] {number:points} <pts>
    cues: ["{player} + [{up_or_down:sign}] {number:points} <pts> [{sign_after}]"]
    examples:
      - twenty points for Tom
      - Tom scores 20
      - Tom, twenty points
      - minus five for Lili
      - Tom ten, Lili thirty-two
      - take five from Tom and ten from Lili
      - ten for everyone but Maman
      - twenty points Tom
      - ten points for me

  also:
    kind: answer
    say:
      - ([the] same (for|to) <scorer> [<more_scorers>]|[and] [for] <scorer> [<more_scorers>] (too|as well|the same))
    examples: [same for Lili, Lili too]

  set_score:
    say:
      - >-
        [<can_you>] (set|put|change|reset|correct) <scorer> [['s] (score|total)] [back] (to|at|
        on) [{up_or_down:sign}] {number:number} [<pts>]
      - >-
        (<scorer> (has|have|is on|are on) [{up_or_down:sign}] {number:number} [<pts>] (in total|altogether)|
        <scorer> ['s] (score|total) should be [{up_or_down:sign}] {number:number} [<pts>])
    examples: [set Tom to three hundred, set Lili to minus ten, Tom has two hundred in total]

  # The answer when a number was not clearly heard.
  number:
    say: ["[{up_or_down:sign}] {number:number} [<pts>]"]
    examples: [three hundred and twenty]

  target:
    kind: setup
    say:
      - ([<we_want>|we] (play|go) [up]|<we_are> (playing|going) [up]|up|[a] game) (to|until) <goal>
      - ([<we_want>|we] stop|the game (ends|stops)) at <goal>
      - "[<its>] [the] first [one|player|team] to [reach] <goal> [<wins>|<loses>]"
      - ([set|change] [the] (target|goal|limit) [is|to|of|at] <goal>|[you need] <goal> to win)
    examples: [play to five hundred, we stop at a hundred, first to 100 wins, the target is 500]
  no_target:
    kind: setup
    say: ["([play with] no|[play] without a|(remove|drop|clear) the) (target|limit)"]
    examples: [no target]
  which_target:
    kind: question
    say:
      - (what are we playing [up] to|<whats> the (target|goal|limit)|how many [points] to win)
      - how many [more] [points] (does|do) <scorer> need [to win]
    examples: [what are we playing to, how many does Tom need]
  lowest_wins:
    kind: setup
    say:
      - "[<its>] (<lowest> [that] <wins>|<highest> [that] <loses>)"
      - ((you|we) (want|need)|the winner (is|has)|the aim is) <lowest>
    examples: [lowest score wins, the winner has the fewest points]
  highest_wins:
    kind: setup
    say:
      - "[<its>] (<highest> [that] <wins>|<lowest> [that] <loses>)"
      - ((you|we) (want|need)|the winner (is|has)|the aim is) <highest>
    examples: [highest score wins, the winner has the most points]

  bare_names:
    say: ["({us:name} (against|and|versus) {them:name}|{them:name} (against|and|versus) {us:name}|(two|three|four) teams <names>)"]
    examples: [us against them, "two teams, the girls and the boys"]

  choose:
    anywhere: true
    say: ["{sheet:game} [(for|of|in) [our|a game of] {known_game}] [for us|(with|for) <names>]"]
    examples: [just keep score, get out the score sheet]
  other_game:
    kind: setup
    anywhere: true
    say:
      - ([<we_want>|<can_you>] play|<we_want> (do|have)|<we_are> playing|how about|do you know) [a game of|a round of|some|a] {known_game}
      - "[a game of|a round of] {known_game}"
      - (<we_want> play|<we_are> playing) [a game of] {name}
    examples: [let's play Uno, a game of rummy, let's play Azul]

decoys:
  - "{player} (is|was|turns|will be) {number:other} [years old|today|next week]"
  - "{player} [has|had|owes me] {number:other} (years|euros|pounds|dollars|minutes|seconds|cards|kids|times)"
  - "{number:other} (euros|pounds|dollars|minutes|seconds|cards|beers|coffees|slices|sugars) for {player}"
  - "{player} (is on|is at|was on|had|already has|only has|nearly got) {number:other} [<pts>]"
  - (if|why|when|did|yesterday) {player} (scores|score|scored|gets|get|loses) {number:other} [<pts>]
  - (not|why|<thats> worth|nearly|you said|he said) {number:other} [<pts>] for {player}
  - (I need|you need|<its> worth|the ace is worth) {number:other} [more] [<pts>]
  - (your turn|your deal|your go|draw) {player}
  - (plus|draw) (two|four)
