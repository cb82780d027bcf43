# Choosing a game, and who plays it.

rules:
  names: "<side> [<rather>] [<more_names>]"
  more_names: "[and|and then|then|against|versus|vs] <side> [<rather>] [<more_names>]"
  rather: "{taken_back} [<its>] {name}"
  the_game: "[a game of|a round of|some|the] {game}"
  headcount: (there are {2..12:ignored} of us|<we_are> {2..12:ignored} [players])
  here_is: >-
    (<its>|<im>|<there_is>|this is|then|next|first|finally|me|on my (left|right)|(my|our) <relative>|the (twins|youngest|eldest|
    kids))
  age: "[and] [who is|who's|<im>|he's|she's|aged] {1..99:ignored} [years old]"
  side: "{name}"  # A game with teams replaces it.
  person: "[<here_is> [<here_is>]] <side> [<rather>] [<age>|{too}|here|<thats> me]"
  people: <person> [[and|plus] <people>]

lists:
  taken_back:
    taken_back: (I mean|or rather|no|sorry|well actually|but call me)
  too:
    too: (too|as well)
  also_seated:
    too: (and|plus|also)

intents:
  choose:
    kind: setup
    say:
      - >-
        ([<we_want>|<can_you>] (play|start|switch to|change to)|<we_want> (do|have|try)|<we_are> playing|we play|
        how about) <the_game> [again] [with <names>]
      - "[<headcount>] (the kids|they|everyone|he|she) (want|wants) to (play|do) <the_game>"
      - <the_game> (with <names>|<person> [and] <people>)
    cues: ["{game} + (play|game of|want|fancy|try) + ...", "{game}"]
    examples: [let's play Kartatrou, let's play Chacun son trou with Zoé and Bob, the kids want to play Kartatrou, Kartatrou with Zoé]

  game_named:
    kind: answer
    say: ["<the_game>"]
    examples: [Chacun son trou]

  games:
    kind: question
    say:
      - ((what|which) (games (do you (know|have)|are there|can we play)|(can|shall|should) we play)|list the games)
      - (<we_want> play (a game|something [else]|a different game)|[<we_want>] (change|switch) [the] game[s]|[a] different game)
    cues: ["games + (what|which|other|list)"]
    examples: [what games do you know, let's play something else]

  introduce:
    kind: setup
    say:
      - "[hi|hello] (my (name is|name's|names)|call me|<its> me) {name} [<rather>] [and (this is|<thats>) <names>]"
      - ((<we_are> playing|playing) with <names>|with {name} <more_names>|the players are <names>)
      - (my (name is|name's)|<headcount>) <people>
    examples: [my name is Bob, "with Zoé, Bob and Nina", my name is Zoé and I'm five]

  # Too close to ordinary talk to be heard except while seating.
  bare_names:
    kind: answer
    say:
      - "[hi|hello] <im> {name} [<rather>] [and (this is|<thats>) <names>]"
      - >-
        [<its>|with|<there_is>|<we_are>|we have|we've got|this is|next [is]|then [<its>]|(he's|she's|he is|she is) [called]|
        (his|her) (name is|name's)|here's|here is] <names> [{too}|here]
      - "[[yes|yeah] {also_seated:too}] <people> [and me]"
    examples: [I'm Zoé, Zoé, Zoé and Bob, there's Zoé and Bob, "there's Zoé who is five, and me, Daddy"]

  unclear_name:
    kind: answer
    say: ["(my (name is|name's)|<im> called) [{anything}]"]
    examples: [my name is the same]

  rename:
    kind: setup
    say:
      - "<sorry_no> [<its>|<im>|my (name is|name's)|I said] {name} [not {player}]"
      - "[<sorry_no>] (not|<is_not>) {player} [but|<its>] {name}"
    examples: ["no, it's Zoé", "not Léa, Zoé"]

  join:
    kind: setup
    say:
      - "[<can_you>|<we_want>] (add <names> [to the game|too|as well]|(deal|count) <names> in)"
      - >-
        <names> ((is|are) (playing (too|as well|with us)|joining [us|in|the game])|(wants|want) to (play|join [us|in]) [too]|
        joins [us|in|the game]|plays too)
    cues: ["(add|join|joining) + {name}"]
    examples: [add Grandma, Zoé is playing too]

  leave:
    kind: setup
    say:
      - >-
        (<player_is> (leaving [us|the game]|going (home|to bed)|dropping out|quitting|not playing (any more|anymore)|
        out of the game)|{player} (leaves|quits|has left|left the game|has to (go|leave)|(<isnt> playing|
        <doesnt> want to play) (any more|anymore)))
      - "[<can_you>] ((remove|drop) {player} from|take {player} (out of|off)) the (game|list|players)"
      - "[<we_want>] (carry on|continue|play [on]) without {player}"
      - "{player} {anything} [<we_want>] (carry on|continue|play [on]) without (him|her)"
    examples: [Hugo is leaving, remove Hugo from the game, carry on without Hugo, "Hugo is tired, carry on without him"]

  # While seating only.
  unseat:
    kind: setup
    say: ["((remove|drop) {player}|{player} <isnt> playing)"]
    examples: [remove Léa]

  seated:
    kind: setup
    say:
      - >-
        (<thats> (everyone|everybody|all [of us]|it|the lot|us)|<we_are> all here|(everyone|everybody) (is|'s) here|(nobody|
        no one) else|[<we_are>|all] done)
    maybe: ["(done|finished|nobody)"]
    cues: ["(everyone|everybody|all of us) + (here|in|<thats>)"]
    examples: [that's everyone]

  usual:
    kind: setup
    say:
      - >-
        ([the] same ([players|people] as (usual|always|last time|before)|players|people)|as usual|the usual [players|crowd|lot]|
        like last time)
    cues: ["(as usual|same (players|people|lot)) + ..."]
    examples: [same as usual]
