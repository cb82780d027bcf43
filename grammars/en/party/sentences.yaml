# Rules that every file may use, the answers to the host's questions, and talk. docs/sentences.md has the syntax.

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
  the_scores: the (score[s]|points|standings|results|totals|tally)
  units: (point[s]|penalty|penalties)
  sorry_no: (no|nope|nah|oh no|no wait|wait no|no sorry|sorry no|sorry|oops|my mistake|my bad)
  last_move: (that|it|that one|(the|that|my) last (one|move|call|penalty|pile)|(the|that) (move|call|penalty|pile))
  a_bit: (a bit|a little [bit]|even|much)

lists:
  place:
    1: (first|number one)
    2: (second|number two)
    3: (third|number three)
    4: (fourth|number four)
    5: (fifth|number five)
    6: (sixth|number six)
  last:
    last: last
  other:
    other: other

intents:
  "yes":
    kind: answer
    say:
      - >-
        (yes|yeah|yep|yup|ok|okay|sure|alright|all right|<thats> right|exactly|absolutely|of course|definitely|confirm|
        confirmed|I confirm|go on then)
      - (yes|yeah) (<im> sure|<we_are> sure|do it|go ahead|it is|we do|I do|we are|<lets>)
      - (<we_are> [still|all] here|<im> [still] here|still here)
      - (yes|yeah) {anything}
    examples: ["yes", yeah, that's right, yes I'm sure, we're still here, "yes, we are off to bed"]

  "no":
    kind: answer
    say:
      - >-
        (no|nope|nah|no way|not at all|[no] not (yet|now)|[no] (never mind|forget it|leave it)|no <dont>|no <its> (fine|not)|
        <thats> not it)
      - (no|nope) {anything}
    examples: ["no", never mind, "no, we want to finish"]

  players:
    kind: answer
    say: ["[<is>] [for|to|on] <players>"]
    examples: [Léa, it was Léa and Hugo]

  number:
    kind: answer
    say: ["{0..199:number}"]
    examples: [three]

  ordinal:
    kind: answer
    say: ["[<we_want> (do|take|play)|I (want|pick|choose)] [the] ({place:number}|{last}|{other}) [one|game]"]
    examples: [the first one, the other one]

decoys:
  - (I|you|he|she|we|they) (cancelled|canceled) [the (restaurant|table|meeting|booking)|dinner|that|it]
  - (<dont>|never|why|why did you) (undo|cancel|stop|pause|start|scratch|carry on|end the game) [that|it|yet]
  - ([<im>|<we_are>] (not|nearly|almost) ready [yet]|(are you|is everyone|are we) ready|<lets> not [go|start|stop])
  - "[{player}] [<can_you>] (pass|hand) [me] the (crisps|chips|salt|bread|water|bottle|wine) [{player}]"
  - (well done|well played|nice one|good job|bad luck|thanks|thank you|careful|watch out|hello|hi|come on|go on|<is_not>) {player}
  - (I know|no worries|<is_not> (fair|true)|<you_are> (kidding|joking)|so funny|oh my (god|gosh)|oh dear|dinner's ready|dinner is ready)
  # Or these would be names.
  - >-
    (<im>|<we_are>|this is|he's|she's) [so] (starving|exhausted|knackered|freezing|confused|rubbish|hopeless|useless|ridiculous|
    hilarious|impossible)
