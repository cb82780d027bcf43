# Every word of the table page and of `troubadour history`. Other languages take their missing keys from here.

shown:
  table: Table
  history: History
  join: Scan to play on your phone
  offline: Troubadour is not answering. Looking for it…
  too_late: Too late, the game has moved on.
  failed: That didn't work. Try again.
  name_too_long: A name has {most} characters at most.
  not_a_name: I need a name that I can say.
  not_a_number: I need a number from 0 to {most}.
  heard: Heard
  not_understood: not understood
  write: Write to Troubadour
  send: Send
  field_name: First name
  field_number: Number
  controls: Controls
  nobody_yet: Add the players, going clockwise.
  group_games: Choose a game
  group_pace: Pace
  group_reader: Who reads the cards?
  group_rounds: Rounds
  group_target: Points to win
  group_holes: How many holes?
  group_value: What is the card worth?
  group_guess: What does it say?

  round: Round {round} of {rounds}
  leg: Round {round}
  card: Card {card} of {cards}
  target: First to {target} points
  practice: Just for practice
  do: Do
  dont: Don't

  scores: Scores
  scores_trou: Penalties
  scores_kartatrou: Points
  scores_jumelles: Cards
  scores_mes-10: Totals
  scores_de-0-a-5: Rounds won
  players: Players
  judge: Referee
  sits_out: Sitting out
  turn: To play
  red: Red card
  champion: Winner
  place: Place {place}

  right: Well done!
  wrong: Good try!
  holes: holes
  one_hole: hole
  printed: printed
  worth: worth
  no_sum: no sum
  guessed: "The guess: {guess}"

  no_games: No games yet.
  past_games: Latest games
  date: Date
  game: Game
  won_by: Won by
  player: Player
  games: Games
  wins: Wins
  records: Records
  stopped: stopped
  unfinished: unfinished
  chart: Score after each round
  chart_kartatrou: Score after each pile

# By screen, or by the phase of a game.
headlines:
  lobby: What shall we play?
  seating: Who is playing?
  paused: Paused
  winner: "{players} wins!"
  winners: "{players} win!"
  no_winner: Game over
  ready: Ready?
  real_cards: "{judge} reads the cards"
  preparation: Who already has a pile?
  turn: Your turn, {turn}!
  no_turns: Make piles of ten!
  threatened: "{turn}, have you got a green?"
  guessing: Guess {holder}'s card
  racing: Go!
  counting: Count your cards
  announcing: What is the total?
  checking: Let's check
  level: Play a decider?

# `label` is on the button. `says` is the sentence that does the same, and becomes the caption.
taps:
  "yes": {label: "Yes", says: "yes"}
  "no": {label: "No", says: "no"}
  players: {label: "{player}", says: "{player}"}
  number: {label: Answer, says: "{number}"}
  choose: {label: "{game}", says: "let's play {game}"}
  rematch: {label: Rematch, says: rematch}
  introduce: {label: Add, says: "my name is {name}"}
  leave: {label: Remove, says: "{player} is leaving"}
  seated: {label: That's everyone, says: that's everyone}
  usual: {label: Same as usual, says: same as usual}
  give_up: {label: Another game, says: end the game}
  start: {label: Let's go, says: let's go}
  pause: {label: Pause, says: pause}
  resume: {label: Carry on, says: carry on}
  undo: {label: Undo, says: undo}
  redo: {label: Redo, says: redo}
  end: {label: End the game, says: end the game}

  timed_pace: {label: Automatic, says: automatic mode}
  manual_pace: {label: Card by card, says: card by card}
  host_reads: {label: Troubadour, says: you read the cards}
  table_reads: {label: We do, says: we read the cards}
  rounds: {label: "{number}", says: "{number} rounds", says_one: 1 round}
  next: {label: Next card, says: next card}
  replay: {label: Replay, says: replay the card}
  end_round: {label: End of round, says: end of round}
  faster: {label: Faster, says: faster}
  slower: {label: Slower, says: slower}
  penalty: {label: Penalty, says: "penalty for {player}"}
  remove: {label: "−1", says: "take {player}'s back"}

  target: {label: "{number}", says: "play to {number}"}
  pile: {label: A pile, says: "a pile for {player}"}
  swap: {label: Swap, says: swap}
  red: {label: Red, says: "red card for {player}"}
  green: {label: Green, says: "green card for {player}"}
  violet: {label: Purple, says: "purple on {player}"}
  blue: {label: I guess, says: "I guess, on {player}"}
  mistake: {label: There's a mistake, says: there's a mistake}
  holes: {label: "{number}", says: "{number} holes", says_one: 1 hole}
  value: {label: "{number}", says: "my card is worth {number}"}
  plus: {label: "+{number}", says: "plus {number}"}
  minus: {label: "−{number}", says: "minus {number}"}
  no_sum: {label: No sum, says: there is no sum}
  hint: {label: A hint, says: hint}
  special_card: {label: It's a special, says: it's a special}

  finished: {label: Done, says: "{player}, done"}
  count: {label: Note, says: "{player} has {number} cards"}
  total: {label: Announce, says: "{number} in all"}
  all_good: {label: All correct, says: all correct}
  share: {label: Share the win, says: "no"}
