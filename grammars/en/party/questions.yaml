# What the host can be asked, in every game.

lists:
  rank:
    first: (winning|ahead|leading|in the lead|in front|first)
    second: (second|in second [place]|the runner-up)
    third: (third|in third [place])
    last: (losing|last|behind)

intents:
  score:
    kind: question
    say:
      - "[<whats>|what are|<tell_us>|remind (me|us) of|can (I|we) (have|get|hear)] <the_scores> [so far|again]"
      - (score[s]|score check|standings|<tell_us> what the score is|<whats> the current score)
      - (where (are we [at]|do we stand)|how are we doing|how do we stand|<whats> everyone (on|got))
      - who (won|has won)
      - how many [<units>] (does {player} have|has {player} [got]|is {player} on|for {player}|(do I have|have I got))
      - <player_has> how many [<units>]
      - ([<whats>] <players_own> (score|total)|<whats> {player} (on|at|got)|<whats> the score for {player}|<whats> my score)
      - "[<tell_us>] <whos> {rank}"
    cues: ["(score|standings|leaderboard|totals)", "how many + {player}", "who + (winning|losing|ahead|leading)"]
    examples:
      [what's the score, scores, where are we, who won, how many does Léa have, Léa has how many, what's Inès's score, who's winning]

  repeat:
    kind: question
    say:
      - "[<can_you>] (repeat [that|it]|say (that|it) again|say again)"
      - (I|we) <didnt> [quite] (hear|catch|get|understand) [that|you|it]
      - (what did you [just] say|what was that|come again|pardon [me]|sorry what)
      - (what|huh|sorry|eh)
    cues: ["(repeat|say)"]
    examples: [say that again, I didn't catch that, what did you say, huh]

  help:
    kind: question
    say:
      - ([<can_you>] help [me|us]|(I|we) need [some] help)
      - what (do|can|should) (I|we) (say|do)
      - (what can you do|what are you for|how do you work|<im> lost)
    cues: ["help"]
    examples: [help, what do I say, what can you do]

  teach:
    kind: question
    say:
      - (how (do|does) (we|you|I|one) play|how to play) [<the_game>|this [game]|it]
      - how does (it|this|the game|this game|<the_game>) work
      - "[what are|<tell_us>|[<can_you>] explain|remind (me|us) of] the rules [(of|for|to) (the game|<the_game>)|again]"
      - >-
        ([<can_you>] (teach (me|us) [[how] to play]|explain the game|explain how to play)|rules|<we_want> (practise|practice)|
        [<we_want> (do|have) a] practice round)
      - ([{player}|I|we|he|she] (<doesnt>|<dont>) know (the rules|how to play)|(<ive>|we've) never played)
    cues: ["(rules|explain|practice)", "how + play"]
    examples: [how do we play, how do you play Kartatrou, how does it work, what are the rules, let's practise, Léa doesn't know the rules]

  explain:
    kind: question
    say:
      - (<whats>|what are|[<can_you>] explain|tell (me|us) about|what do (we|you|I) do (on|with|for)|what happens (on|with)) {topic}
      - (what (does|do) {topic} (do|mean)|how (does|do) {topic} work|(<whats>|what are) {topic} for)
      - "{topic} (<whats> that|what does (it|that) (do|mean))"
      - "{question:topic}"
    cues: ["(what|how|mean|explain|allowed|can I|can we|count) + {topic}"]
    examples: [what's the centre hole, what does the purple card do, "the thumb, what does that mean", how many rounds are there]

  what_was_noted:
    kind: question
    say:
      - >-
        what (did you [just] (record|note [down]|write [down]|put down|count|score|hear)|have you [just] (recorded|noted|
        written [down]|counted))
      - (who was (that|it|that one|the last (one|penalty|pile)) for|who got (that|the last) (one|penalty|pile))
      - what was the last (move|call|penalty)
    examples: [what did you record, who was the last one for, what was the last move]

  last_winner:
    kind: question
    say:
      - (who won|who was the winner) (last time|the last (time|game|one)|the previous game|yesterday|the other day)
    examples: [who won last time]
