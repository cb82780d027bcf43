title: Kartatrou
called: >-
  (kartatrou|karta trou|cartatrou|carte à trou[s]|karta true|carta true|hole cards|holey cards|cheese game|(game|
  one) with the (mice|mouse|cheese|sums))

rules:
  he_or_she: (he|she)
  lays: >-
    [just] (lays [down]|laid [down]|puts down|put down|plays|played|makes|made|(is|'s) (laying|putting) down|(has|'s) (made|
    laid [down]))
  i_lay: >-
    ((I|<i_will>) (lay [down]|put down|play)|(I|<ive>) (laid [down]|put down)|<im> (laying [down]|putting down|playing)|
    <he_or_she> (lays [down]|puts down))
  i_play: >-
    ((I|<i_will>) (play|put [down]|lay [down]|use|give)|I played|<im> (playing|putting|using|giving)|<he_or_she> plays|play|put|
    playing)
  plays: (plays|played|puts|put|lays|uses|used|gives|(is|'s) playing)
  pile: (pile[s]|stack[s]|set[s])
  a_pile: >-
    (((a|one|another|one more|a new|(a|my|his|her|the) (first|second|third|last)|my|his|her) <pile>|
    {2..5:count} <pile>) [of ten]|(a|another) ten|{2..5:count} tens)
  at: (for|on|to|against|in front of)
  holes: hole[s]
  fingers: finger[s]
  plus: (plus|add)
  minus: (minus|take away|subtract|negative)

  # Cards, as people say them.
  card:
    - ({0..20:value}|(a|the|another|a card worth) {0..20:worth}) [point[s]]
    - one {0..20:after_one}  # One card, or two: the game decides.
    - <product>
    - "{2..5:copies} cards worth {0..20:worth}"
    - "{0..5:slip} (no|sorry|no sorry|I mean) {0..20:value}"
    - "[a|a card with] {0..9:holes} <holes> [(<plus> {0..9:add}|<minus> {0..9:subtract}) [<fingers>]|with no sum]"
    - "[a|the|my|his|her] {joker} [[as|as a|at|for|worth|counting as] {0..9:joker_value}]"
  cards: <card> [[and|then|and then|with] <cards>]
  product: "{1..5:copies} times {0..20:worth}"
  added: ({0..20:value}|<product>) plus ({0..20:value}|<product>|<added>)
  pile_cards: ({2..2:copies} {5..5:worth}|<cards>|<added>) [([that|which] makes|equals|<thats>|is|make) ten]
  running_sum: (and|plus) {0..5:value} [is|makes|<thats>] (ten|{1..9:ignored} <running_sum>)
  summed: >-
    ({0..5:value} <running_sum>|<card> [<card> [<card>]] (and|plus) (<cards>|<added>)|{2..5:value} <card> [<cards>]|
    {2..5:copies} times {0..20:worth})
  sum: (<cards>|{0..100:value} <more_terms>)
  more_terms: ((<plus>|and) {0..100:add}|<minus> {0..100:subtract}) [<more_terms>]

  red: red [card|one]
  violet: (purple|violet) [card|one]
  blue: (blue [card|one]|(I guess|guess|guessing) card)
  green: green [card|one]
  a: (a|the|my|his|her)
  dont_play: you (<dont> play|<cant> play|(miss|skip|lose) (a|your) [next] (turn|go))
  from_hand: (from {player}|(from|in|out of) {player} 's (hand|cards))
  a_card: (a card|one)

  # « I guess »
  written: ((it|the card|your card) (says|said|reads)|<its> (written|marked)|the (sum|calculation) is)
  i_think: (I (think|reckon|guess|say|bet)|I'd say|my guess is|maybe|it must be|is it)
  operation:
    - (<plus> {0..9:add}|<minus> {0..9:subtract}) [<fingers>]
    - ({0..9:add} (more [<fingers>]|<fingers> more)|{0..9:subtract} ((less|fewer) [<fingers>]|<fingers> (less|fewer)))
    - (you [have to] (add {0..9:add}|(take away|subtract) {0..9:subtract})|[you] take ({0..9:subtract} (away|off)|off {0..9:subtract}))
    - "[you|I] ((fold|put) ({0..9:subtract} [<fingers>] down|down {0..9:subtract})|(put|lift) ({0..9:add} [<fingers>] up|up {0..9:add}))"
    - ({0..9:subtract} [<fingers>] [went] down|{0..9:add} [<fingers>] [went] up)
    - "{no_sum}"
  has_holes: (<there_is>|there are|I (see|can see|count)|(it|my card|the card) has|it's got|<i_have>)
  item:
    - "[<has_holes>|<its>|with] [just|only] {0..9:holes} [little] <holes>"
    - ((<there_is>|there are|I (see|can see|count)) [just|only] {0..9:holes}|(just|only) {1..1:holes})
    - >-
      (((my|the|his|her|this) card (is|'s)|<its>) worth|(my|the) card (is [a]|makes)|(it|that) (makes|comes to|
      equals)) {0..20:value} [point[s]]
    - ([the|its] value [is|of]|worth) {0..20:value}
    - "{0..20:value} point[s]"
    - "[<i_think>] [<written>|<its> [a]] <operation> [I think]"
    - "[<i_think>] (<written> {0..9:size} [<fingers>]|{0..9:size} <fingers>)"
    - "[<i_think>] [<its> [a]] {0..20:bare}"
  items: "[{rather}] <item> [[and] <items>]"

lists:
  joker:
    joker: (joker|wild card|wildcard)
  draw:
    draw: (draw|draws|drew|drawing|(pick|picks|picking) up) [a card|one|another [one]]
  stuck:
    stuck: (<i_have> (nothing|no (pile|ten))|I <cant> (go|play|do anything|make ten)|<im> stuck)
  card_item:
    holes: the [right] (holes|number of holes)
    value: the [right] value
  aloud:
    aloud: "[<i_have>]"
  no_sum:
    none:
      - ([<there_is>|it has] no|there <isnt> (a|any)|without a|it <doesnt> have a) (sum[s]|calculation|math[s]|operation) [on it]
      - ([<there_is>] nothing [written [on it]|on it|at all]|blank)
      - ([you|I] leave them [be|alone]|none [of them] [moved]|no change)
  rather:
    rather: (no|nope|sorry|wait|no wait|wait no|oh no|I mean|no I mean|or rather|actually)
  sign:
    plus: plus
    minus: (minus|take away)
  finger_sign:
    plus: "[[you|I] (put|lift) (some|them)|they went] up"
    minus: "[[you|I] (fold|put) (some|them)|they went] down"

parsing:
  # A turn ends with a draw, and with a word to the next player.
  asides: ["(I draw [a card]|your (turn|go) [{player}]|over to (you|{player})|[<its>] my (turn|go)|I did it)"]
  vetoes: ["((can|shall) I|I need|next turn|you (can|need))"]

intents:
  pile:
    say:
      - "[<thats>|add|put down|count|record] <a_pile> (for|to) ({player}|me)"
      - ({player} [<lays>]|<player_has>|give {player}) <a_pile>
      - ({player} (<lays>|scores|scored|gets) ten [points]|<player_has> ten)
      - ([<thats>] ten [more] [points] (for|to) {player}|(pile|stack) for {player}|give {player} ten points)
      - <a_pile> {player}
      - ((<i_lay>|(I|<ive>) [just] made|I make) (<a_pile>|ten [points])|<i_have> (<a_pile>|ten))
      - <i_lay> <pile_cards> [for {player}]
      - "{player} (lays [down]|laid [down]|puts down|put down|plays|<i_lay>) <pile_cards>"
      - ((that|it) makes ten|<thats> ten|[<thats>] <a_pile>)
      - "{aloud} <summed> [([that|which] makes|equals|<thats>|is|make) ten]"
    maybe: ["ten"]
    cues: ["(<a_pile>|ten) + (lay|made) + {player}"]
    examples:
      - a pile for Tom
      - two piles for Maman
      - Tom lays down a pile
      - Tom made ten
      - ten points for Lili
      - one pile, Tom
      - I've got ten
      - I lay five, three and two
      - I put down three holes plus two, a four and the joker as one
      - Lili lays five and five
      - that makes ten
      - four plus four plus two
  mistake:
    say:
      - "[<sorry_no>] (<there_is>|<thats>|(<he_or_she>|you) made) (a mistake|an error) [in (the|that) pile]"
      - >-
        [<sorry_no>] (<is_not> ten|(that|it) <doesnt> (make ten|add up [to ten])|(the|that) pile (is|'s) wrong|wrong pile|
        <thats> wrong|(<thats>|(that|it) makes) [only] (eight|nine|eleven|twelve)|(<he_or_she>|{player}) got it wrong|
        (<he_or_she>|you|{player}) miscounted)
    cues: ["(mistake|error|miscounted|not ten)"]
    examples: [there's a mistake, that's not ten]
  correct:
    say:
      - ((<sorry_no>|actually) <is>|[<sorry_no>] I meant) [for|on] {player} ['s [pile]] [not {player:wrong}]
      - "[<sorry_no>] (not|<is_not>) [for|on] {player:wrong} [but|<is>] [for|on] {player}"
      - <is> [for|on] {player} not [for|on] {player:wrong}
    examples: ["no, it was Lili", "not Tom, Lili", "it was Lili, not Tom"]
  swap:
    say:
      - >-
        ([I|<i_will>|I want to|a] (swap|exchange)|[<im>] swapping|<im> exchanging|<he_or_she> (swaps|exchanges)|(he's|
        she's) swapping) [<a_card>|my card|this [one|card]|cards]
      - ((I|<i_will>) (change|trade|switch|discard) (<a_card>|my card|cards))
      - ([I|<i_will>] pass [my (turn|go)]|[I|<i_will>] skip my (turn|go)|<im> passing|<he_or_she> passes)
      - >-
        {player} ((swaps|swapped|exchanges|(is|'s) swapping) [<a_card>|cards]|(changes|changed|trades|discards) a card|passes|
        passed|(is|'s) passing)
      - "[{stuck} [so]] (I|<i_will>|<im>|<he_or_she>|{player}) {draw}"
      - (I|<i_will>) (discard|throw away|change) (<a_card>|this one|that one) and (draw|take|pick up) [another [one]|<a_card>]
    maybe: ["I <cant> (go|play|do anything)"]
    examples: [swap, I'll swap a card, I change a card, pass, Tom swaps, I draw, I throw away this one and take another]
  red:
    say:
      - "[<i_play>|{player:actor} <plays>] [<a>] <red> <at> {player}"
      - ((<i_play>|{player:actor} <plays>) <a> <red>|[a] red card [{player}])
      - ({player} (red card|<dont_play>|[you] (get|gets) <a> <red>|(miss|misses|skips) a (turn|go))|<dont_play> {player})
      - ([I|<i_will>] give|<im> giving|{player:actor} gives) {player} <a> <red>
      - I (block|skip) {player}
    cues: ["<a> <red> + {player}"]
    examples: [red card for Tom, red on Tom, I play the red, "Tom, you don't play", I give Tom a red card, I block Tom]
  green:
    say:
      - >-
        [{player}] (yes I [do] play|I do play|[a] green card|(<i_play>|<i_have>|I (counter|
        block) [it] with) <a> <green>) [green card|yes I do play]
      - ([<a>] <green> (for|from) {player}|({player} (<plays>|(counters|blocks) [it] with)|<player_has>) <a> <green>)
    cues: ["<a> <green> + (I|play)"]
    examples: [yes I do play, green card, Tom plays his green]
  # Only while the host waits for a green.
  has_one:
    say: ["(<i_have> one|I (counter|block) [it]|[<a>] <green>)"]
    examples: [I have one]
  violet:
    say:
      - "[<i_play>|{player:actor} <plays>] [<a>] <violet> <at> {player}"
      - ((<i_play>|{player:actor} <plays>) <a> <violet>|[a] (purple|violet) card [{player}])
      - "[{player}] ((I|<i_will>) (take|draw|pick|steal)|<im> taking) (<a_card> from (your hand|you)|one of your cards) [{player}]"
      - >-
        ((I|<i_will>) (take|draw|pick|steal)|<im> taking|{player:actor} (takes|draws|picks|steals)) (a card <from_hand>|
        one of {player} 's cards)
    cues: ["<a> <violet> + {player}"]
    examples: [purple on Tom, purple card, "I take a card from your hand, Tom", I steal a card from Tom]
  blue:
    say:
      # Items only after « on Tom »: « I guess minus two » is an answer, not a new card.
      - >-
        ((I|<i_will>) guess|<im> guessing|({player:actor}|<he_or_she>) guesses) [([a card] (on|with|against|for|from) {player}|
        [one of] {player} 's card[s]|[your card] {player}) [<items>]]
      - ({player} (I|<i_will>) guess your card|guess on {player})
      - "[<i_play>|{player:actor} <plays>] [<a>] <blue> <at> {player}"
      - ((<i_play>|{player:actor} <plays>) <a> <blue>|[a] blue card [{player}])
    cues: ["<a> <blue> + {player}"]
    examples: [I guess, "I guess, on Tom", "Tom, I'll guess your card", the blue on Maman, blue card]

  objection:
    say:
      - "[<sorry_no>] (actually|in fact|really|on the card) [<written>|<is>] <operation>"
      - "[<sorry_no>] ((it|the card) (really|actually) (says|said|reads)|<is> (really|actually)) <operation>"
      - (<sorry_no>|but) <written> <operation>
      - <written> <operation> (actually|in fact|really|on the card)
    examples: [actually it says minus one, it really says minus one, "no, it says plus two", it says plus one on the card]
  # Before `guess`, which takes the same words until the card is turned over.
  read_out:
    say: [<written> <operation>]
    examples: [it says minus two]
  guess:
    say:
      - <items>
      - "[<written>|<its>] {sign}"
      - "{finger_sign:sign}"
    cues: ["{0..9:holes} holes", "worth {0..20:value}", "(<plus> {0..9:add}|<minus> {0..9:subtract})"]
    examples:
      [three holes, there are three, just one, three, my card is worth one, it's worth four, that makes five,
       it says minus two, plus one, I guess plus three, two less, take away two, plus two fingers, there is no sum,
       no calculation, nothing written, "minus one, um no, minus two", minus, fold some down, put two up]
  retell:
    say: ["[<sorry_no>] ([<can_you>] (change|correct|fix)|<is_not>) {card_item:item}"]
    examples: [change the value, that's not the right number of holes]
  special_card:
    say:
      - >-
        (<is>|I (picked|got)|you picked) (a special [card|one]|a (red|green|blue|purple|violet) (card|one)|an orange (card|one)|
        (a|the) (joker|wild card))
    examples: [it's a special, it's a joker]
  only_specials:
    say:
      - >-
        ((I only have|<ive> only got|<i_have> (only|nothing but)|<he_or_she> only has|(they're|they are) all|only) (specials|
        special (cards|ones))|all my cards are special[s])
    examples: [I only have specials]
  hint:
    kind: question
    say:
      - "[([<can_you>] give (me|us)|can (I|we) (have|get)|I (need|want)) a|a] [little] (hint|clue)"
      - >-
        (I <dont> know|[I] dunno|[<ive>] no (idea|clue)|<im> (stuck|not sure)|(<its>|<thats>) too (hard|difficult)|
        I <cant> do it|how do I work it out|help me)
    cues: ["(hint|clue)"]
    examples: [hint, I don't know]

  sum:
    kind: question
    anywhere: true
    say:
      - (<whats>|how much is|how many is|calculate|add up|work out) <sum>
      - >-
        (what (does|do) <sum> (make|equal|come to|add up to)|<sum> ((is|makes|equals) (what|how much|how many)|<whats> that|
        how much is that|what does that make))
    cues: ["(what|how (much|many)) + {0..100:value} [holes] <more_terms>"]
    examples: [what's three holes plus two, what do five and three make]

  whose_turn:
    kind: question
    say: ["((whose|who's) (turn|go) [is it]|<whos> (next|up|to play)|who (plays|goes) [next|first]|who starts|is it (my (turn|go)|me))"]
    cues: ["(who|whose) + (turn|go)"]
    examples: [whose turn is it]
  give_turn:
    say: ["[<sorry_no>] ([<its>] <players_own> (turn|go)|[<its>] {player} to play|over to {player}|[<its>] your (turn|go) {player})"]
    examples: [it's Tom's turn]
  empty_deck:
    kind: question
    say:
      - >-
        (([<there_is>|there are|we have] no (more cards|cards left)|(<we_are>|we've run|we ran) out of cards) [in the deck|
        to draw]|the (deck|draw pile|pack) ((is|'s) (empty|finished|gone)|has run out|ran out))
    examples: [the deck is empty]
  starter:
    kind: setup
    say:
      - >-
        ({player} (starts|begins|(goes|plays) first|will (start|go first)|(is|'s) (starting|going first|the youngest))|
        [<lets>] start with {player})
    cues: ["{player} + (start|first|youngest)"]
    examples: [Lili starts]
  target:
    kind: setup
    say: ["(([<we_want>|we] (play|go)|[<we_are>] playing) [up] to|up to|first to|[set] the target (to|is)) {0..199:number} [points]"]
    examples: [play to forty]
  points_only:
    kind: setup
    say:
      - >-
        ([you|<can_you>] (just|only) (keep [the] score|count the points)|points only|([[<we_want>] play] without|no) turns|
        <dont> (announce|call|track) [the] turns)
    examples: [just keep score]
  keep_turns:
    kind: setup
    say: ["([<can_you>] (announce|call|track|keep track of)|[[<we_want>] play] with) [the] turns"]
    examples: [announce the turns]

decoys:
  - "{0..10:number} (and|plus) {0..10:number} [is|makes|make|equals|<thats>] ({6..9:number}|{11..20:number})"
  - (I|<ive>|<im>|{player} [has|'s]|<thats>) (nearly|almost|never) [have|has|got|made|at] (ten|a pile)
  - (I (<dont> have|haven't got|<cant> make|<didnt> make|need)|{player} (<didnt> make|<doesnt> have|needs)) (ten|a pile)
  - (<im>|<player_is>) ten [years old]
  - <its> (five|ten|twenty) past {1..12:number}
  - (<i_have>|<player_has>) ten (points|minutes|fingers|pounds|dollars)
  - >-
    (if|what if|why did|when|should|can|shall|maybe) (I|you) (play|put|lay|make) (<a> (<red>|<violet>|<blue>|
    <green>) [<at> {player}]|a pile|ten)
  - (no|not a|why a|is (it|that) a|nearly a|almost a|<he_or_she> said [a]) pile for {player}
  - (did|has|if|when) {player} (make|made|makes) ten
  - (no|not a|why [a]|careful) (<red>|<violet>|<blue>) <at> {player}
  - (no|I <dont> have a|<i_have> no) <green>
  - "[<there_is>] a pile of (laundry|washing|dishes|things|stuff)"
  - a glass of red [wine] for {player}
  - ({player} already (has|made)|{player} (has|'s) already (got|made)) (ten|{0..10:number} (<pile>|points))
  - (I (<dont>|won't|<cant>|might)|should I|shall I|can I|if I|<dont>|no) (swap|pass|guess)
  - (I guess (so|not|<its> fine)|(yeah|yes|well|maybe) I guess)
