# What may stand around a clause, in every game. docs/sentences.md explains each key.

rules:
  relative: >-
    (son|daughter|wife|husband|brother|sister|mother|father|friend|cousin|partner|boyfriend|girlfriend|neighbour|nephew|niece|
    grandson|granddaughter)
  determiner: (the|a|an|my|our|your|his|her|their|this|that)

parsing:
  asides:
    - (hahaha|hehe|lol|ouch|phew|ugh|wow|whoa|woah|yay|woohoo|hooray|ta-da|bam|bang|bingo|aw|aww|yo|uh oh|na na na|gotcha|shh)
    - >-
      (damn [it]|dammit|darn [it]|shit|crap|fuck|bloody hell|blimey|crikey|gosh|jeez|geez|oh my [god|gosh|goodness]|for (god's|
      goodness) sake|good grief|bugger)
    - ([you] (guys|lot)|folks|people|kids|lads|mate|dude|man|bro|pal|buddy|[my] (dear|love|darling)|honey|sweetie|sweetheart|kiddo|sir)
    - (<can_you>|<we_want>|(we|you) (need to|have to|should|can)|I (need|want) you to|go ahead and|just)
    - >-
      (excuse me|<im> sorry|hi|hello|by the way|listen|see|you see|I (tell you|swear)|seriously|honestly|also|too|as well|again|
      this time|for now|right (now|away)|quick|quickly|after all|I forgot|there (we|you) go)
    - >-
      (fine|good|great|cool|nice|perfect|awesome|brilliant|lovely|easy|no worries|too bad|bad luck|hard luck|tough|
      serves you right|take that|never mind|<thats> (the (game|rule|rules)|life))
  vetoes:
    - (if|unless|otherwise|or else|when|whenever|in case|imagine|suppose|every time|as soon as|one more time and|whoever|anyone who)
    - >-
      (yesterday|tomorrow|earlier|later|soon|ago|(last|next) (time|week|year|night|month)|the other (day|night)|this morning|
      always|often|usually|never|all the time|used to|remember)
    - (would|should|could|might|nearly|almost|deserves|deserved|maybe|I (bet|hope))
    - (said|told|shouted|asked|(he|she|you|they) (say|says)|thought|apparently)
    - (why|how come|what do you mean|or (not|what)|did|does|is (it|that)|was (it|that))
    - (joking|kidding|joke|not (fair|true)|unfair|no way|nonsense|rubbish)
  retractions: [(no wait|wait no|nope|or rather|no sorry|no actually|oh no)]
  clause_starts:
    - (I|you|he|she|we|they|it|that's|there|let's|because|cause|since|while|someone|somebody)
    - <determiner> {anything} (is|'s|are|has|have|wants|needs)
  step_starts: ["(with|without|up to|to {1..500:ignored}|{1..30:ignored} rounds)"]
  binds_next: >-
    the a an my our your his her their this that no not never any of to for on in at with from by like than i you he she
    we they it is are was were am be been has have had do does did will can gets get s t too very or
  binds_previous: >-
    the a an my our your his her their this of to for on in at with from by about like than up out off over into is are
    was were has s t not me him them us or
  neutral: >-
    i you he she it we they me him her us them my your his its our their the a an this that of to for on in at with and
    is are was were am be has have had got get do s m re ve ll so very too all again also just think guess big one
  negations: not no never nothing nobody none t without
  same: {u: you, ya: you, okay: ok, colour: color}
  endings:
    '(?<=\w\w[^s])s': ""
  articles: the
  word_endings: ing ed ous ful less tion ment able ive
  pet_endings: y ie o s
