title: Chacun son trou
called:
  - (chacun son trou|shakan son true|shack and son true)
  - (each to (their|his|your) own|to each (their|his) own) [hole]
  - (finger game|hole game|(game|one) with the fingers|fingers and holes|find your hole)

rules:
  penalty: (penalty [point|card]|penalties|foul|forfeit|strike)
  one_penalty: (a|one|another|one more|an extra|a big|a little) <penalty>
  a_penalty: (<penalty>|<one_penalty>) [each]
  # « No, penalty » and « no penalty » are the same words, so after « no » a call needs its article.
  no_but: <sorry_no> [<is>] <one_penalty>
  give: ([<can_you>|I|I'll|we|<lets>] give|<im> giving)
  put_down: (<give>|[<can_you>] (add|put|put down|mark|record|count|note))
  takes: (gets|get|takes|take|is getting|'s getting|are getting|receives|earns|picks up)
  take_back: "[<can_you>] (remove|cancel|undo|delete|erase|scratch|scrap|drop|take (back|away|off))"
  for: (for|to|on|against)
  culprits:
    - "[both] {player} [<more_culprits>]"
    - "{everyone} [<except>]"
  except: (but|but not|except [for]|apart from|other than|bar) {player:spared} [<more_spared>]
  more_culprits: "[and|and also|plus] [[one|<a_penalty>] <for>|<penalty>] {player} [<more_culprits>]"
  more_spared: "[and|or] {player:spared} [<more_spared>]"
  he: (he|she|they|you|who)
  was: (<he> (was|were|is|are)|he's|she's|they're|you're|<is>)
  wrong: (wrong (finger|hole)|forbidden hole)
  slow: "[way|far|much] too (slow|late)"
  a_place: >-
    (in|into|on|for|to) (the|his|her|your|their|my) ([wrong|same|own|black|nose|mouse|cheese|key|middle|centre|center] hole|
    middle|centre|center|nose|nostril|keyhole|cheese)
  a_finger: (the|his|her|your|their) [wrong] (finger|hole|thumb|index [finger]|middle finger|little finger|pinky)
  did:
    - >-
      (<didnt>|never|forgot to|hasn't|haven't) (move [<a_finger>]|moved|(change|switch) [hole[s]|finger[s]]|react|listen|
      use the right finger)
    - (used|picked|chose|took|got|put|kept|left) <a_finger> [<a_place>]
    - (used|picked|chose|went for) the wrong one
    - (went|stayed|landed) <a_place>
    - >-
      (cheated|missed [it]|hesitated|moved [too (soon|early|late)]|forgot|froze|stayed put|messed [it] up|got it wrong|
      made a mistake|(came|got there|arrived) last)
  state: >-
    (last [in|one in|there]|the last [one] [in]|<slow>|late|slowest|the slowest|[in|using] the <wrong>|[still] <a_place>|
    not (fast|quick) enough|cheating|asleep)
  verdict:
    - >-
      [has|'s|just] (got (it|that one) wrong|got caught [out]|goofed|fluffed it|muffed it|mucked [it] up|stuffed [it] up|<didnt> (change holes|get a hole|find a hole)|has no hole|stayed (put|in the same hole)|messed [it] up|screwed up|slipped up|blew it|made a mistake|lost|missed|<didnt> move|forgot to move|(came|arrived) last)
    - ((used|picked|chose|went (for|in|to)|(is|'s|was|are|were|'re) in) the <wrong>|(was|were|is|'s|are|'re) <slow>|(was|were) [the] last)
  cry: (<slow>|wrong|missed|<didnt> move|mistake)
  reason:
    - "[for [the]] (<wrong>|wrong one)"
    - (<slow>|last [in|one in]|<didnt> move)
    - (<he> <did>|<was> <state>)
    - >-
      for (not (moving|changing [hole[s]])|being (last|late|slow|<slow>)|(using|picking) <a_finger>|going <a_place>|cheating|
      moving|hesitating)
    - (because|cause|cos|since) (<he> <did>|<was> <state>|{anything})
  # After a whole call, a reason may be in any words.
  any_reason: ((he|she|they) (was|were)|<he> (<didnt>|used|put|went|picked|took|forgot|moved|stayed|left|kept|touched|landed)) {anything}
  why: "[<reason>|<any_reason>] [again|too|as well|this time|on that one|for that [one]|on that card|for sure]"

lists:
  everyone:
    all: (everyone|everybody|all [of (you|us)|players|the players]|you all|the whole table)
  again:
    again: (again|once more)

parsing:
  asides: ["(I saw (you|that|it)|busted|caught you|loser|both of (you|them)|on that (one|card)|ref|stop)"]
  vetoes: ["(careful|watch out|already|going to|gonna|right (hole|finger)|<didnt> do anything|was fine)"]

intents:
  # Before `penalty`, so that « no, a penalty for Hugo » corrects a call when there is one to correct.
  correct:
    say:
      - (<sorry_no> (<is>|I (meant|mean|said)|make (it|that)) [for|on]|<sorry_no> for|<no_but> [<for>]) <players> [<reason>]
      - <sorry_no> <players> [instead]
      - "[<sorry_no>] (not|<is_not>) [for] {player:wrong} [but|<is>|I meant] [for] <players>"
      - "[<sorry_no>] [<is>|I (meant|said)] [[<a_penalty>] for] <players> [and] not [for] {player:wrong}"
      - ((I meant|make that|actually <is>|<is> actually) [for] <players>|[[no] <penalty> for] <players> instead [of {player:wrong}])
    cues: ["not {player:wrong} + (<is>|but|I meant) {player}"]
    examples: ["no, it was Hugo", "no, Hugo", "not Léa, Hugo", "it was Hugo, not Léa", I meant Hugo]

  penalty:
    say:
      - ([<is>|that'll be|<put_down>] <a_penalty>|<no_but>) [<for>] <culprits> <why>
      - "[the] penalty goes to <culprits> <why>"
      - <culprits> [<thats>] <a_penalty> [for (you|him|her)] <why>
      - "[<thats>] <a_penalty> (for|to) you <players> [<reason>]"
      - <give> <culprits> (<one_penalty>|one [more]|another [one]) [each] <why>
      - >-
        ([<thats>] (one [more]|another [one]|a (point|card)|plus one) [each] for|one more to|<put_down> (one [more]|
        another [one]) <for>) <culprits> <why>
      - <culprits> [you|both|each|all] <takes> (<one_penalty>|the penalty|one [more]|another [one]) [each] <why>
      - "{everyone} [<takes>] <a_penalty> <except>"
      - (put|mark) <players> down for (<one_penalty>|one)
      - (you (get|take)|have|take) <one_penalty> <players> [<reason>]
      - "[<can_you>|I] (penalise|penalize) <culprits> <why>"
      - <culprits> [is|'s|are|gets|get|you're] (penalised|penalized) <why>
      - <wrong> [for] <players> [[<thats>] <a_penalty>]
      - <players> <wrong> [[<thats>] <a_penalty>]
      - >-
        <players> (<reason>|<did>|(was|were|is|'s) <state>) [so] ([<thats>] <a_penalty> [for (him|her|them|you)]|(give (him|her|
        them)|<he> <takes>) <one_penalty>)
      - <reason> [so] [<thats>] <a_penalty> [<for>] <culprits>
      - <reason> <players> [<thats>] <a_penalty>
      - <a_penalty> {everyone} (round|around)
      - >-
        ({again} [for] <players>|<players> {again}|{again} <a_penalty> [<for>] <players>|<a_penalty> ({again} [<for>] <players>|
        [<for>] <players> {again}))
      - <a_penalty> <for> <players> not [for] {player:spared}
      - <a_penalty> [<for>] {player:wrong} (no|sorry|no sorry|I mean) [<for>] <players>
      - (<culprits> [<he>|both|all] <verdict> [<reason>]|<he> <verdict> <players>|<is> <players> who <verdict>)
      - (<cry> <players>|<players> <cry>)
    maybe: ["(<players> [<he>] (<did>|(was|were|is|'s|are) <state>)|(<he> <did>|<was> <state>) <players>)"]
    cues:
      - <players> + <penalty>
      - <penalty> <for> <players> + ...
      - <players> + (<verdict>|<cry>|wrong)
      - "{everyone} [<except>] + (<penalty>|<verdict>)"
    examples:
      - penalty for Léa, no, Hugo
      - penalty for Léa
      - penalty Léa, Hugo and Inès
      - penalty for Léa, she didn't move
      - penalty for everyone but Léa
      - the penalty goes to Hugo
      - penalty for Hugo, he used two fingers
      - Léa and Hugo, penalty
      - penalty for you, Léa
      - give Léa a penalty
      - one more for Hugo
      - Léa gets a penalty
      - everyone gets a penalty except Léa
      - put Hugo down for one
      - you get a penalty, Hugo
      - penalise Hugo
      - Léa is penalized
      - wrong finger, Léa
      - Léa, wrong hole
      - Hugo didn't move, penalty
      - too slow, penalty for Hugo
      - you didn't move Léa, that's a penalty
      - penalties all round
      - Hugo again
      - penalty for Léa, not Hugo
      - Hugo got it wrong
      - too slow, Léa

  nameless_penalty:
    kind: answer
    say: ["[<thats> a|a] penalty [for [me|him|her|you]]"]
    examples: [penalty, penalty for me]

  confess:
    say: ["I (<didnt> move|lost|was last|(used|picked) the <wrong>)"]
    examples: [I didn't move]

  # Only in answer to « Who? », which the party's `players` answers too.
  culprits:
    kind: answer
    say: ["[<is>] ({everyone} [<except>]|<players> (<reason>|I think))"]
    examples: [everyone, "Hugo, I think"]

  also:
    kind: answer
    say:
      - (and|and also|also|plus|same|and the same|ditto) [for|one for] <players> [too|as well] [{again}]
      - "[for|you] <players> (too|as well|also|you too)"
      - (you too|so (did|was)) <players>
    examples: [and Hugo, Hugo too, so did Hugo]

  remove:
    say:
      - "[<sorry_no>] <take_back> (<players_own> [and <players_own>] [last] <penalty>|{player} 's [last one])"
      - "[<sorry_no>|<can_you>|I] take <players_own> [and <players_own>] ([[last] (<penalty>|one)] back|[last] <penalty> (away|off))"
      - "[<sorry_no>] <take_back> ((the|a|one|that) [last] <penalty> (for|from|on|off)|(one|that [one]|the one) (for|from)) <players>"
      - "[<can_you>] take ((the|a|one|that) <penalty>|one|that [one]) (off|from|(away|back) from) <players>"
      - (undo|cancel|take (it|that|one) back|one [<penalty>] (less|fewer|off)|one (less|fewer) <penalty>|minus one) for <players>
    cues: ["(remove|take (back|off|away)|cancel) + <players> + (<penalty>|one|point)"]
    examples:
      [remove Léa's penalty, take Léa's back, cancel the penalty for Inès, take one off Hugo, undo for Léa, one less for Léa]

  undo:
    say: ["(<sorry_no>|actually) (he|she) was (fine|right|in the right hole)"]
    examples: ["no, he was fine"]
  # The cards do not wait by themselves, so here the shortest plea is a pause.
  pause:
    say: ["(wait|hang on|hold on|<a_moment>)"]
    examples: [wait, wait wait]

  next:
    kind: order
    say:
      - "[the|on to the|[<can_you>] read the|go to the|give us the] next [card|one]"
      - (another card|new card|[<lets>] move on|moving on)
    cues: ["next (card|one)"]
    examples: [next card, next, another card]
  nobody:
    kind: order
    say:
      - >-
        ([no|<is>|for|penalty for] (nobody|no one|noone) [this time]|(everyone|everybody) (is|'s|was) (fine|safe|right|good)|
        all (clear|safe))
      - (nothing to report|no mistakes|(everyone|everybody) got it right)
    examples: [nobody, nothing to report]
  replay:
    kind: order
    say:
      - >-
        ([<lets>|<can_you>] ((do|play|read|try) (that|this|the) (one|card) again|(replay|redo) (that|this|the) card|read (it|
        that) again)|replay [that [one]|it]|do over|same card again)
    cues: ["(replay|redo) + (card|that one)"]
    examples: [do that one again]
  which_card:
    kind: question
    say:
      - (what was|<whats>) (the|that) [last] card
      - ((what|which) card (was|is) (it|that)|[<can_you>] repeat the [last] card|what did the card say)
    cues: ["(what|which) + the card"]
    examples: [what was the card, repeat the card]
  which_round:
    kind: question
    say: ["((what|which) round (is (it|this)|are we on)|how many rounds are left|<whos> the (judge|referee|ref))"]
    cues: ["(what|which|how many) + round"]
    examples: [what round is it, who's the referee]
  end_round:
    say:
      - >-
        ([<thats> the] end [of] [the] round|[the] round [is|'s] (over|finished|done)|<thats> the round|we've finished the round|
        [<there_is>|there are] no more cards|[<we_are>] out of cards)
    examples: [end of round]

  rounds:
    kind: setup
    say: ["[[<we_want>] (play|do|have)|we play|<we_are> playing|make it] [just|only] {1..30:number} round[s] [only]"]
    cues: ["{1..30:number} rounds"]
    examples: [three rounds]
  host_reads:
    kind: setup
    say: ["([<can_you>|you|you can] (read|call) [out] the cards|you (read|do the reading)|<you_are> reading [the cards])"]
    examples: [you read the cards]
  table_reads:
    kind: setup
    say:
      - >-
        ((we|I|we'll|I'll|we will|I will|{player} [will]) (read|reads|call) the cards [ourselves|myself]|we'll read|(<we_want> (use|play with)|
        <we_are> using) the real cards)
      - "[you|<can_you>] (just|only) (keep [the] score|count the (points|penalties))"
    cues: ["real cards + ..."]
    examples: [we'll read the cards, just keep score]
  with_judge:
    kind: setup
    say: ["[[<we_want>] play] with a (judge|referee|ref)"]
    examples: [with a referee]
  without_judge:
    kind: setup
    say: ["(([[<we_want>] play] without a|no) (judge|referee|ref)|(everyone|everybody) plays)"]
    examples: [no referee]
  manual_pace:
    kind: setup
    say: ["(wait (until we say|for us to say) next|manual (mode|pace)|at our own pace|one card at a time|card by card)"]
    examples: [at our own pace]
  timed_pace:
    kind: setup
    say: ["(keep the cards coming|automatic (mode|pace)|go automatically)"]
    examples: [keep the cards coming]

decoys:
  - "[no] [<there_is>|<is>|there was] (no|not a|never a|zero|no more|without a) <penalty> [[<for>] <culprits>]"
  - <players> ([gets|has|get] no|(<doesnt>|<didnt>|<dont>|shouldn't) (get|deserve) a) <penalty>
  - (<dont>|never) (give <players> (a <penalty>|one)|give a <penalty> to <players>|(penalise|penalize) <players>)
  - <dont> ((remove|cancel) <players_own> <penalty>|take <players_own> back)
  - "[{player}] [you|he|she] (should have|should've|could have|nearly|almost) (had|got|gotten) <one_penalty> [{player}]"
  - >-
    ((that|you) (deserves|deserve)|that (should|could|would|might) (be|have been)|[<is>] (nearly|almost)|
    maybe) <a_penalty> [[<for>] {player}]
  - "{player} (deserves|should get|might get|will get) <one_penalty>"
  - >-
    [{player}] (if (you (move|cheat|do that [again])|(he|she) moves)|otherwise|or else|next time|one more time and) [<its>|
    you get] <a_penalty> [[<for>] {player}]
  - <a_penalty> [<for>] {player} (if (you (move|cheat)|(he|she) moves)|next time|last time|or not|or what|right|really|no|<is_not> fair)
  - "[careful|watch out] [{player}] (<you_are> (going to|gonna)|you'll|(he's|she's) (going to|gonna)) get <one_penalty> [{player}]"
  - (why [<is>|is it|is that]|how come|what do you mean|(is|was) (that|it)|what|if|when) <a_penalty> [[<for>] {player}]
  - (why (did|does)|did|does|should|if) {player} (get|gets) <one_penalty>
  - "{player} [already] (has|has got|'s got|had|got|is on) [already] ({0..12:number} [<penalty>]|a <penalty>) [already]"
  - ((he|she|you|who|they) said|I <didnt> say|you [have to] say|did you say) <a_penalty> [<for>] {player}
  - oh no {player}
  - take <players_own> (bag|coat|hand|seat|place)
  - (a glass [of (red|wine|water)]|a beer|a coffee|a slice|a pizza|plenty|a present|(that|this) one's|wait) for {player}
  - >-
    ((centre|center|middle) hole|(another player's|someone else's) hole|thumb|middle finger|little finger|not the (black hole|
    nostril|keyhole|mouse hole|cheese hole))
