# Opening a sheet, its rules, and its teams.
title: The score sheet
called: "(score sheet|scoresheet|score pad|scoreboard|ardoise)"

rules:
  goal: "{number:target} [<pts>]"
  lowest: "[the] ((lowest|smallest|low|lower) [score|total]|[whoever has the|the one with the] (fewest|least) [points])"
  highest: "[the] ((highest|biggest|high|higher|top) [score|total]|[whoever has the|the one with the] most [points])"
  wins: (wins|is the winner|is best)
  loses: (loses|is the loser|is out)
  we_play: ([<we_want>|we] (play|go|do|say|make it|stop after)|<we_are> (playing|going)|[a] game)
  rule:
    - (<we_play> [up]|up) (to|until) <goal>
    - ([<we_want>|we] stop|the game (ends|stops)) at <goal>
    - ([<its>|make it] [the] first [one|player|team] to [reach]|whoever (reaches|gets to|passes)) <goal> [exactly] [{first_to}]
    - ([set|change] [the] (target|goal|limit) [is|to|of|at] <goal>|[you need] <goal> {to_win:first_to})
    - "{no_target}"
    - "{winner}"
    - "[<we_play>] [in|over|for] {number:rounds} (rounds|hands|deals|turns|visits) [each|in all|max]"
    - (([you (must|have to)] win|winning) by {number:lead} [clear] [<pts>]|[with|by] [a] {number:lead} (clear <pts>|point lead))
    - "[we|everyone|<lets>] (start|starts|starting) (from|at|on|with) {number:start} [<pts>] [each] [[and] {down}]"
  more_rules: "[and|but] <rule> [<more_rules>]"

  entrant: ({name}|{team:name}|(the|team) {name})
  partners: "{name} [{name}] (and|with) {name}"
  two_teams: >-
    (<partners> {against} (<partners>|{name})|{name} {against} <partners>|{us:name} ({against}|and) {them:name}|
    {them:name} ({against}|and) {us:name})
  entrants: <entrant> [[and|{against}] <entrants>]
  # These replace the party's, so that a team can be seated wherever a name can.
  side: <entrant>
  more_names: "[and|and then|then|{against}] <side> [<rather>] [<more_names>]"
  people: <person> [[and|plus|{against}] <people>]
  the_named_game: ({title}|{other_title})

lists:
  first_to:
    wins: <wins>
    loses: <loses>
  to_win:
    wins: to win
  no_target:
    "yes": ([play with] no|[play] without a|(remove|drop|clear) the) (target|limit)
  winner:
    lowest:
      - "[<its>] (<lowest> [that] <wins>|<highest> [that] <loses>)"
      - ((you|we) (want|need)|the winner (is|has)|the aim is) <lowest>
    highest:
      - "[<its>] (<highest> [that] <wins>|<lowest> [that] <loses>)"
      - ((you|we) (want|need)|the winner (is|has)|the aim is) <highest>
  which_end:
    lowest: <lowest>
    highest: <highest>
  down:
    said: ([we] count|counting) down
  against:
    said: (against|versus|vs)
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
  # The games of host/games/ardoise/presets.yaml. The user's own, and those of stored sheets, are added to them.
  title:
    Skyjo: Skyjo
    6 nimmt: (six nimmt|take six|six qui prend)
    Hearts: hearts
    Rummy: rummy
    Uno: Uno
    Pétanque: (pétanque|boules)
    Scrabble: Scrabble
    Yahtzee: (Yahtzee|Yams)
    Mölkky: (Mölkky|Finnish skittles)
    "301": "[darts] (three hundred [and] one|three oh one)"
    "501": "[darts] (five hundred [and] one|five oh one)"
    Coinche: coinche
    Belote: belote
    Tarot: "[French] tarot"
  # Games with no preset, so that the recogniser can hear their names.
  other_title:
    Gin rummy: Gin rummy
    Monopoly: Monopoly
    Poker: Poker
    Bridge: Bridge
    Canasta: Canasta
    Spades: Spades
    Whist: Whist
    Cribbage: Cribbage
    Euchre: Euchre
    Dominoes: Dominoes
    Darts: Darts
    Pool: Pool
    Snooker: Snooker
    Table tennis: Table tennis
    Ping-pong: Ping-pong
    Boggle: Boggle
    Farkle: Farkle
    Phase Ten: Phase Ten
    Trivial Pursuit: Trivial Pursuit
    Pictionary: Pictionary
    Charades: Charades
    Rummikub: Rummikub
    Qwirkle: Qwirkle
    Catan: Catan
    Carcassonne: Carcassonne
    Dixit: Dixit
    Crazy eights: Crazy eights
    Dice: Dice
    Chess: Chess
    Quiz: Quiz
    Bowling: Bowling

intents:
  rules:
    kind: setup
    whole: true
    say: ["<rule> [<more_rules>]"]
    examples:
      - play to five hundred
      - first to sixty-six loses
      - lowest score wins
      - play to eleven, win by two
      - we start from five hundred and one
      - ten rounds
      - no target
  # The answer when the host asks who wins.
  winner:
    kind: answer
    say: ["[<its>] {which_end:winner}"]
    examples: [the lowest]
  dealer:
    kind: setup
    say: ["({player} (deals|(is|'s) (dealing|the dealer)|to deal) [first]|[<its>] {player} 's deal|your deal {player})"]
    examples: [Tom deals]
  first:
    kind: setup
    say: ["{player} (starts|opens|leads off|(goes|plays|throws|is|'s|is going|'s going|is up|'s up|to go|to throw) first)"]
    examples: [Tom starts]

  teams:
    kind: setup
    say: ["[<its>|the teams are|two teams] <two_teams>"]
    examples: [Grandpa and Granny against Julien and Camille, us against them]
  pair:
    kind: setup
    say: ["({player} (plays|is [playing]) with {player}|{player} and {player} (together|are partners|are a team))"]
    examples: [Tom plays with Lili]
  bare_names:
    say: ["(two|three|four) teams <names>"]
    examples: ["two teams, the girls and the boys"]

  choose:
    anywhere: true
    say: ["{sheet:game} [(for|of|in) [our|a game of] <the_named_game>] [for us|(with|for) (<two_teams>|<entrants>)]"]
    examples: [just keep score, get out the score sheet]
  named_game:
    kind: setup
    anywhere: true
    say:
      - >-
        (([<we_want>|<can_you>] play|<we_want> (do|have)|<we_are> playing|how about|do you know) [a game of|a round of|some|a]|a game of|a round of)
        <the_named_game> [[with] <two_teams>|with <entrants>|<entrant> [and|{against}] <entrants>]
      - (<we_want> play|<we_are> playing) [a game of] {name}
    examples: [let's play Uno, a game of rummy, let's play Azul]
  # Amid other words, a game's name is only talk.
  title_alone:
    kind: answer
    anywhere: true
    say: ["[<its>] <the_named_game>"]
    examples: [tarot]
