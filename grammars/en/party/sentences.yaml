# What is said in every game, and between games. Templates are hassil's; docs/extending.md explains them.

rules:
  # Contractions: as said, as typed in a hurry, and written out.
  thats: (that's|thats|that is)
  its: (it's|its|it is)
  is: (<thats>|<its>|that was|it was)
  isnt: (isn't|isnt|is not)
  is_not: (<is> not|(that|it) (<isnt>|wasn't|wasnt))
  whats: (what's|whats|what is)
  whos: (who's|whos|who is)
  there_is: (there's|theres|there is)
  im: (I'm|im|I am)
  we_are: (we're|we are)
  you_are: (you're|youre|you are)
  ive: (I've|ive|I have)
  i_have: (I have|<ive> got|I got)
  i_will: (I'll|I will|<im> (going to|gonna))
  lets: (let's|lets|let us)
  dont: (don't|dont|do not)
  doesnt: (doesn't|doesnt|does not)
  didnt: (didn't|didnt|did not)
  cant: (can't|cant|cannot|can not)
  player_is: "{player} (is|'s)"
  player_has: "{player} (has|has got|'s got|got)"
  players_own: "{player} ['s]"  # « James' » has no second s.

  can_you: (can|could|would|will) you
  we_want: (<lets>|(we|I) (want to|wanna)|(we'd|I'd|we would|I would) like to|(can|could|shall) we|we'll|<we_are> (going to|gonna))
  tell_us: "[<can_you>] (tell|give|read) (me|us)"
  players: "{player} [<more_players>]"
  more_players: "[and|and also|then] {player} [<more_players>]"
  names: "{name} [<more_names>]"
  more_names: "[and|and then|then] {name} [<more_names>]"
  the_game: "[a game of|a round of|some|the] {game}"
  the_scores: the (score[s]|points|standings|results|totals|tally)
  units: (point[s]|penalty|penalties)
  sorry_no: (no|nope|nah|oh no|no wait|wait no|no sorry|sorry no|sorry|oops|my mistake|my bad)
  last_move: (that|it|that one|(the|that|my) last (one|move|call|penalty|pile)|(the|that) (move|call|penalty|pile))
  a_bit: (a bit|a little [bit]|even|much)

lists:
  oneself:
    me: <im>

intents:
  start:
    say:
      - (<lets> (go|start|begin|play|do this|do it|get started|get going|roll)|here we go|off we go|off you go|go|go ahead|go for it|game on)
      - "[<we_are> [all]|{oneself}|(everyone|everybody) (is|'s)|all] ready [to (go|start|play)|<lets> go|when you are]"
      - (ready (steady|set) go|on your marks get set go|[<we_are>] (all set|good to go))
      - "[<can_you>|you can|we can] (start|begin) [the (game|round|race)|playing]"
      - "[<lets> (start|play) the|start the|on to the] (next|new) (round|leg)"
    examples: [let's go, ready, we're ready, "ready, steady, go", start the game, next round]

  score:
    say:
      - "[<whats>|what are|<tell_us>|remind (me|us) of|can (I|we) (have|get|hear)] <the_scores> [so far|again]"
      - (score[s]|score check|standings|<tell_us> what the score is|<whats> the current score)
      - (where (are we [at]|do we stand)|how are we doing|how do we stand|<whats> everyone (on|got))
      - (<whos> (winning|losing|ahead|leading|in the lead|in front|first|last)|who (won|has won))
      - how many [<units>] (does {player} have|has {player} [got]|is {player} on|for {player}|(do I have|have I got))
      - <player_has> how many [<units>]
      - ([<whats>] <players_own> (score|total)|<whats> {player} (on|at|got)|<whats> the score for {player}|<whats> my score)
    examples:
      [what's the score, scores, where are we, who's winning, how many does Léa have, Léa has how many, what's Inès's score]

  undo:
    say:
      - "[<sorry_no>|never mind|<can_you>|<lets>] (undo|cancel) [<last_move>]"
      - "[<sorry_no>|<can_you>] (scratch|scrap|strike|delete|remove|erase|ignore|take back) <last_move>"
      - "[<sorry_no>|<can_you>|I] take <last_move> back"
      - (my mistake|my bad|I made a mistake|I got (it|that) wrong|I messed up) [undo [that]]
      - go back [one|a step|a move|one step|one move]
    examples: [undo, "no, undo that", scratch that, take that back, my mistake, go back]

  redo:
    say:
      - "[<can_you>] (redo|restore) [<last_move>]"
      - "[<sorry_no>|<can_you>] (put <last_move> back|undo the undo)"
    examples: [redo, put it back]

  pause:
    say:
      - "[<can_you>|<we_want>|quick|press|hit] pause [the game|it|for a (second|sec|moment|minute|bit)]"
      - (time out|timeout|stop|hold it|break time|[<we_want>] (take|have) a [quick|short] break|put (it|the game) on (pause|hold))
      - (hold on|hang on|wait|give (me|us)) (a|one) (second|sec|moment|minute)
    examples: [pause, time out, hang on a second]

  resume:
    say:
      - "[<can_you>|<we_want>|you can|we can] (carry on|continue|resume|unpause|keep going|keep playing) [playing|[with] the game]"
      - (<we_are> back|back to the game|play on|<lets> get back to (it|the game)|[the] break (is|'s) over)
    examples: [carry on, we're back]

  repeat:
    say:
      - "[<can_you>] (repeat [that|it]|say (that|it) again|say again)"
      - (I|we) <didnt> [quite] (hear|catch|get|understand) [that|you|it]
      - (what did you [just] say|what was that|come again|pardon [me]|sorry what)
    examples: [say that again, I didn't catch that, what did you say]

  help:
    say:
      - ([<can_you>] help [me|us]|(I|we) need [some] help)
      - what (do|can|should) (I|we) (say|do)
    examples: [help, what do I say]

  teach:
    say:
      - (how (do|does) (we|you|I|one) play|how to play) [<the_game>|this [game]|it]
      - how does (it|this|the game|this game|<the_game>) work
      - "[what are|<tell_us>|[<can_you>] explain|remind (me|us) of] the rules [(of|for|to) (the game|<the_game>)|again]"
      - ([<can_you>] (teach (me|us) [[how] to play]|explain the game|explain how to play)|rules|<we_want> (practise|practice)|[<we_want> (do|have) a] practice round)
    examples: [how do we play, how do you play Kartatrou, how does it work, what are the rules, let's practise]

  explain:
    say:
      - (<whats>|what are|[<can_you>] explain|tell (me|us) about|what do (we|you|I) do (on|with|for)|what happens (on|with)) {topic}
      - (what (does|do) {topic} (do|mean)|how (does|do) {topic} work|(<whats>|what are) {topic} for)
      - "{topic} (<whats> that|what does (it|that) (do|mean))"
      - "{question:topic}"
    examples: [what's the centre hole, what does the purple card do, "the thumb, what does that mean", how many rounds are there]

  sum:
    say:
      - (<whats>|how much is|how many is|calculate|add up|work out) <sum>
      - (what (does|do) <sum> (make|equal|come to|add up to)|<sum> ((is|makes|equals) (what|how much|how many)|<whats> that|how much is that|what does that make))
    examples: [what's three holes plus two, what do five and three make]

  set_score:
    say:
      - "[<can_you>] (set|put|change|reset|correct) ({player}|<players_own> (score|total|points|penalties)) [back] (to|at|on) {0..199:number} [<units>]"
      - "[<can_you>] (set|change) the score (for|of) {player} to {0..199:number} [<units>]"
      - (make <players_own> score|<players_own> score should be|{player} should be (on|at)) {0..199:number} [<units>]
    examples: [set Léa to three, change Inès's score to 12, set the score for Hugo to one hundred and ten, Léa should be on two]

  what_was_noted:
    say:
      - what (did you [just] (record|note [down]|write [down]|put down|count|score|hear)|have you [just] (recorded|noted|written [down]|counted))
      - (who was (that|it|that one|the last (one|penalty|pile)) for|who got (that|the last) (one|penalty|pile))
      - what was the last (move|call|penalty)
    examples: [what did you record, who was the last one for, what was the last move]

  last_winner:
    say:
      - (who won|who was the winner) (last time|the last (time|game|one)|the previous game|yesterday|the other day)
    examples: [who won last time]

  louder:
    say:
      - "[[<can_you>] (speak|talk|be)] [<a_bit>] louder"
      - ([<can_you>] (speak up|turn (it|the (volume|sound)) up|turn up the (volume|sound)) [<a_bit>]|volume up|(I|we) <cant> hear you|[<you_are>|<its>] too quiet)
    examples: [louder, turn it up]
  softer:
    say:
      - "[[<can_you>] (speak|talk|be)] [<a_bit>] (quieter|softer|more (quietly|softly))"
      - ([<can_you>] (turn (it|the (volume|sound)) down|(turn down|lower) the (volume|sound)) [<a_bit>]|volume down|not so loud|[<you_are>|<its>|<thats>] too loud)
    examples: [quieter, turn it down]
  faster:
    say: ["([[<can_you>|<we_want>] (go|read)] [<a_bit>] (faster|quicker)|[<can_you>] speed [it] up [<a_bit>]|(<its>|you're going) too slow)"]
    examples: [faster]
  slower:
    say:
      - "([[<can_you>|<we_want>] (go|read)] [<a_bit>] (slower|more slowly)|[<can_you>] slow [it] down [<a_bit>]|not so fast|[<its>|<thats>|<you_are> going] too fast)"
    examples: [slower]

  "yes":
    say:
      - (yes|yeah|yep|yup|ok|okay|sure|alright|all right|<thats> right|exactly|absolutely|of course|definitely|confirm|confirmed|I confirm|go on then)
      - (yes|yeah) (<im> sure|<we_are> sure|do it|go ahead|it is|we do|I do|we are|<lets>)
      - (<we_are> [still|all] here|<im> [still] here|still here)
    examples: ["yes", yeah, that's right, yes I'm sure, we're still here]
  "no":
    say: ["(no|nope|nah|no way|not at all|[no] not (yet|now)|[no] (never mind|forget it|leave it)|no <dont>|no <its> (fine|not)|<thats> not it)"]
    examples: ["no", never mind]

  end:
    say:
      - "[<can_you>|<we_want>] ((end|stop|quit|finish|abandon) (the|this) game|end game|stop (playing|here|there)|quit)"
      - (<we_want> stop|game over|end of [the] game|the game (is|'s) (over|finished)|<we_are> done playing|<lets> call it a (day|night)|we give up)
    examples: [end the game, let's stop]
  rematch:
    say:
      - ([<we_want>] play (again|another [game|one])|<we_want> (go again|start (again|over))|start (again|over)|(another|one more|[start] [a] new) game|same again)
      - "[<we_want> (have|do|play) a|(I|we) want a|how about a|time for a] rematch"
    examples: [play again, rematch]
  sleep:
    say: ["([<can_you>] (stop listening|be quiet|go to sleep)|shut up|hush|silence|sleep|good night|goodnight|goodbye|bye)"]
    examples: [stop listening]
  wake:
    say: ["(wake up|hello|hi|good (morning|afternoon|evening)|are you (there|awake|listening)|can you hear (me|us)|start listening)"]
    examples: [wake up]
  erase:
    say: ["[<can_you>] (forget [about] (us|everything)|(forget|erase|delete|clear|wipe) (everything|(the|our) history|[all] our (games|names|data)|all the games))"]
    examples: [forget us]

  choose:
    say:
      - ([<we_want>|<can_you>] (play|start|switch to|change to)|<we_want> (do|have|try)|<we_are> playing|we play|how about) <the_game> [again] [with <names>]
    examples: [let's play Kartatrou, let's play Chacun son trou with Zoé and Bob]
  game_named:
    say: ["<the_game>"]
    examples: [Chacun son trou]
  games:
    say:
      - ((what|which) (games (do you (know|have)|are there|can we play)|(can|shall|should) we play)|list the games)
      - (<we_want> play (a game|something [else]|a different game)|[<we_want>] (change|switch) [the] game[s]|[a] different game)
    examples: [what games do you know, let's play something else]

  introduce:
    say:
      - "[hi|hello] (my (name is|name's|names)|call me|<its> me) {name} [and (this is|<thats>) <names>]"
      - ((<we_are> playing|playing) with <names>|with {name} <more_names>|the players are <names>)
    examples: [my name is Bob, "with Zoé, Bob and Nina"]
  # Too close to ordinary talk to be heard except while seating.
  bare_names:
    say:
      - "[hi|hello] <im> {name} [and (this is|<thats>) <names>]"
      - "[<its>|with|<there_is>|<we_are>|we have|we've got|this is|next [is]|then [<its>]|(he's|she's|he is|she is) [called]|(his|her) (name is|name's)|here's|here is] <names> [too|as well|here]"
    examples: [I'm Zoé, Zoé, Zoé and Bob, there's Zoé and Bob]
  unclear_name:
    say: ["(my (name is|name's)|<im> called) [{anything}]"]
    examples: [my name is the same]
  rename:
    say: ["<sorry_no> [<its>|<im>|my (name is|name's)|I said] {name} [not {player}]"]
    examples: ["no, it's Zoé"]
  join:
    say:
      - "[<can_you>|<we_want>] (add <names> [to the game|too|as well]|(deal|count) <names> in)"
      - <names> ((is|are) (playing (too|as well|with us)|joining [us|in|the game])|(wants|want) to (play|join [us|in]) [too]|joins [us|in|the game]|plays too)
    examples: [add Grandma, Zoé is playing too]
  leave:
    say:
      - (<player_is> (leaving [us|the game]|going (home|to bed)|dropping out|quitting|not playing (any more|anymore)|out of the game)|{player} (leaves|quits|has left|left the game|has to (go|leave)|(<isnt> playing|<doesnt> want to play) (any more|anymore)))
      - "[<can_you>] ((remove|drop) {player} from|take {player} (out of|off)) the (game|list|players)"
      - "[<we_want>] (carry on|continue|play [on]) without {player}"
    examples: [Hugo is leaving, remove Hugo from the game, carry on without Hugo]
  # While seating only.
  unseat:
    say: ["((remove|drop) {player}|{player} <isnt> playing)"]
    examples: [remove Léa]
  seated:
    say: ["(<thats> (everyone|everybody|all [of us]|it|the lot|us)|<we_are> all here|(everyone|everybody) (is|'s) here|(nobody|no one) else|[<we_are>|all] done)"]
    examples: [that's everyone]
  usual:
    say: ["([the] same ([players|people] as (usual|always|last time|before)|players|people)|as usual|the usual [players|crowd|lot]|like last time)"]
    examples: [same as usual]

  # Answers to the host's questions.
  players:
    say: ["[<is>] [for|to|on] <players>"]
    examples: [Léa, it was Léa and Hugo]
  number:
    say: ["{0..199:number}"]
    examples: [three]

decoys:
  - (I|you|he|she|we|they) (cancelled|canceled) [the (restaurant|table|meeting|booking)|dinner|that|it]
  - (<dont>|never|why|why did you) (undo|cancel|stop|pause|start|scratch|carry on|end the game) [that|it|yet]
  - ([<im>|<we_are>] (not|nearly|almost) ready [yet]|(are you|is everyone|are we) ready|<lets> not [go|start|stop])
  - "[{player}] [<can_you>] (pass|hand) [me] the (crisps|chips|salt|bread|water|bottle|wine) [{player}]"
  - (well done|well played|nice one|good job|bad luck|thanks|thank you|careful|watch out|hello|hi|come on|go on|<is_not>) {player}
  - (I know|no worries|<is_not> (fair|true)|<you_are> (kidding|joking)|so funny|oh my (god|gosh)|oh dear|dinner's ready|dinner is ready)
  # Or these would be names.
  - (<im>|<we_are>|this is|he's|she's) [so] (starving|exhausted|knackered|freezing|confused|rubbish|hopeless|useless|ridiculous|hilarious|impossible)
