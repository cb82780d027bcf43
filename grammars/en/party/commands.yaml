# What the host can be told to do, in every game.

rules:
  i_erred: (my mistake|my bad|I made a mistake|I got (it|that) wrong|I (messed|screwed) up)
  other_table: "[but] (without <players> [[and|but] with <names>]|with <names> [too] [[and|but] without <players>])"
  a_moment: ([just] (a|one) (second|sec|moment|minute)|(two|five) (seconds|secs|minutes))
  break_reason: >-
    ((<there_is> someone|someone's) at the door|<thats> the (door|doorbell|phone)|I need (the (loo|toilet|bathroom)|
    to {anything})|<i_will> be right back)

lists:
  oneself:
    me: <im>

intents:
  start:
    kind: order
    say:
      - >-
        (<lets> (go|start|begin|play|do this|do it|get started|get going|roll)|here we go|off we go|off you go|go|go ahead|
        go for it|game on)
      - "[<we_are> [all]|{oneself}|(everyone|everybody) (is|'s)|all] ready [to (go|start|play)|<lets> go|when you are]"
      - (ready (steady|set) go|on your marks get set go|[<we_are>] (all set|good to go))
      - "[<can_you>|you can|we can] (start|begin) [the (game|round|race)|playing]"
      - "[<lets> (start|play) the|start the|on to the] (next|new) (round|leg)"
      - (three two one go|take it away|hit it|fire away|(read|give us|deal) the first card|<we_are> (all in place|seated))
    cues: ["(start|begin|ready)"]
    examples: [let's go, ready, we're ready, "ready, steady, go", start the game, next round, three two one go]

  undo:
    kind: order
    say:
      - "[<sorry_no>|never mind|<can_you>|<lets>] (undo|cancel) [<last_move>]"
      - "[<sorry_no>|<can_you>] (scratch|scrap|strike|delete|remove|erase|ignore|take back) <last_move>"
      - "[<sorry_no>|<can_you>|I] take <last_move> back"
      - <i_erred> undo [that]
      - go back [one|a step|a move|one step|one move]
      - ((that|it|that one) (<doesnt>|<didnt>) count|<dont> count (that|it)|false alarm|<is> a mistake)
    cues: ["(undo|cancel)"]
    examples: [undo, "no, undo that", scratch that, take that back, "my mistake, undo", go back, that doesn't count]

  # A game may take it for a player's own fault. Otherwise it undoes.
  confess:
    say: ["[<sorry_no>] <i_erred>"]
    examples: [I made a mistake]

  redo:
    kind: order
    say:
      - "[<can_you>] (redo|restore) [<last_move>]"
      - "[<sorry_no>|<can_you>] (put <last_move> back|undo the undo)"
    examples: [redo, put it back]

  pause:
    kind: order
    say:
      - "[<can_you>|<we_want>|quick|press|hit] pause [the game|it|for a (second|sec|moment|minute|bit)]"
      - (time out|timeout|stop|hold it|break time|[<we_want>] (take|have) a [quick|short] break|put (it|the game) on (pause|hold))
      - (hold on|hang on|wait|give (me|us)) (a|one) (second|sec|moment|minute)
      - (wait|hang on|hold on|<a_moment>) <break_reason>
    maybe: ["(wait wait|<a_moment>)"]
    cues: ["(pause|break)"]
    examples: [pause, time out, hang on a second, "hang on, there's someone at the door"]

  resume:
    kind: order
    say:
      - "[<can_you>|<we_want>|you can|we can] (carry on|continue|resume|unpause|keep going|keep playing) [playing|[with] the game]"
      - (<we_are> back|back to the game|play on|<lets> get back to (it|the game)|[the] break (is|'s) over)
    cues: ["(resume|continue|carry on)"]
    examples: [carry on, we're back]

  louder:
    kind: order
    say:
      - "[[<can_you>] (speak|talk|be)] [<a_bit>] louder"
      - >-
        ([<can_you>] (speak up|turn (it|the (volume|sound)) up|turn up the (volume|sound)) [<a_bit>]|volume up|(I|
        we) <cant> hear you|[<you_are>|<its>] too quiet)
    cues: ["(louder|volume up)"]
    examples: [louder, turn it up]

  softer:
    kind: order
    say:
      - "[[<can_you>] (speak|talk|be)] [<a_bit>] (quieter|softer|more (quietly|softly))"
      - >-
        ([<can_you>] (turn (it|the (volume|sound)) down|(turn down|lower) the (volume|sound)) [<a_bit>]|volume down|not so loud|
        [<you_are>|<its>|<thats>] too loud)
    cues: ["(quieter|too loud)"]
    examples: [quieter, turn it down]

  faster:
    kind: order
    say:
      - >-
        ([[<can_you>|<we_want>] (go|read|talk|speak)] [<a_bit>] (faster|quicker)|[<can_you>] speed [it] up [<a_bit>]|(<its>|
        you're going) too slow)
    cues: ["(faster|speed up)"]
    examples: [faster]

  slower:
    kind: order
    say:
      - >-
        ([[<can_you>|<we_want>] (go|read|talk|speak)] [<a_bit>] (slower|more slowly)|[<can_you>] slow [it] down [<a_bit>]|
        not so fast|[<its>|<thats>|<you_are> going] too fast)
      - ((I|we) <cant> keep up|give us more time|easy does it)
    cues: ["(slower|slow down|too fast)"]
    examples: [slower, we can't keep up]

  set_score:
    say:
      - >-
        [<can_you>] (set|put|change|reset|correct) ({player}|<players_own> (score|total|points|penalties)) [back] (to|at|
        on) {0..199:number} [<units>]
      - "[<can_you>] (set|change) the score (for|of) {player} to {0..199:number} [<units>]"
      - (make <players_own> score|<players_own> score should be|{player} should be (on|at)) {0..199:number} [<units>]
    examples: [set Léa to three, change Inès's score to 12, set the score for Hugo to one hundred and ten, Léa should be on two]

  end:
    kind: order
    say:
      - "[<can_you>|<we_want>] ((end|stop|quit|finish|abandon) (the|this) game|end game|stop (playing|here|there)|quit)"
      - >-
        (<we_want> stop|game over|end of [the] game|the game (is|'s) (over|finished)|<we_are> done playing|
        <lets> call it a (day|night)|we give up)
      - <thats> (it|enough|all) for (tonight|today)
    cues: ["(stop|end|quit) + (game|playing)"]
    examples: [end the game, let's stop, that's enough for tonight]

  rematch:
    kind: order
    say:
      - >-
        ([<we_want>] play (again|another [game|one])|<we_want> (go again|start (again|over))|start (again|over)|(another|
        one more|[start] [a] new) game|same again)
      - "[<we_want> (have|do|play) a|(I|we) want a|how about a|time for a] rematch [<other_table>]"
      - "[<we_want>] play again <other_table>"
    cues: ["(rematch|play again)"]
    examples: [play again, rematch, rematch without Hugo, play again with Zoé]

  sleep:
    kind: order
    say:
      - "([<can_you>] (stop listening|be quiet|go to sleep)|shut up|hush|silence|sleep|good night|goodnight|goodbye|bye)"
      - (turn|switch) [yourself] off
    cues: ["(good night|goodbye|go to sleep|stop listening) + ..."]
    examples: [stop listening, switch off]

  wake:
    say: ["(wake up|hello|hi|good (morning|afternoon|evening)|are you (there|awake|listening)|can you hear (me|us)|start listening)"]
    examples: [wake up]

  erase:
    kind: order
    say:
      - >-
        [<can_you>] (forget [about] (us|everything)|(forget|erase|delete|clear|wipe) (everything|(the|our) history|
        [all] our (games|names|data)|all the games))
    examples: [forget us]
