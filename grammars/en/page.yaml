# The words of the table page and of `troubadour history`. Other languages take their missing keys from here.
# A game's own words are in the `page` section of its YAML.

shown:
  lobby: What shall we play?
  seating: Who is playing?
  paused: Paused
  winners: "{players} win!"
  winners_one: "{players} wins!"
  many_winners: "{count} winners!"
  no_winner: Game over
  scores: Scores
  by_average: Score, and average

  heard: Heard
  not_understood: not understood
  offline: Troubadour is not answering. Looking for it…
  too_late: Too late, the game has moved on.
  already_done: That is already done.
  just_changed: The screen has just changed, so I did nothing.
  failed: No answer. Try again, it will only count once.
  scan: Scan the code to play
  scan_where: It is in the Menu, on a player's phone or on the television, and on the screen where Troubadour was started.
  name_too_long: A name has {most} characters at most.
  not_a_name: I need a name that I can say.
  not_a_number: I need a whole number from {least} to {most}.
  not_whole: "No decimals: I need a whole number."
  two_numbers: I read several numbers. I need just one.
  field_missing: “{field}” is missing.

  controls: Controls
  undo: Undo
  pause: Pause
  end: End
  help: Help
  menu: Menu
  history: History
  close: Close
  can_be_said: You can say “Troubadour”, then
  on_whom: on whom?
  join: Scan to play on your phone
  write: Write to Troubadour
  send: Send
  field_name: First name
  field_number: Number
  change_sign: Change the sign
  and: and
  players: Players
  nobody_yet: Add the players, going clockwise.
  tap_to_rename: Tap a name to change it.
  table_full: The table is full, as this game takes {count} at most.
  settings: Settings
  rematch_settings: Settings for the rematch
  aside: Games to finish
  group_games: Choose a game
  group_other_games: Another game

  rounds: Rounds
  latest_rounds: Latest rounds
  cell: Round {round}, {player}
  missing: still to count
  write_down: Score

  no_games: No games yet.
  past_games: Latest games
  average: average
  out: out
  left: left
  out_of: "{score} in {played}"
  date: Date
  game: Game
  won_by: Won by
  player: Player
  games: Games
  wins: Wins
  records: Records
  stopped: stopped
  unfinished: unfinished
  chart: Running score

# `label` is on the button. `says` is the sentence that does the same, and becomes the caption.
taps:
  "yes": {label: "Yes", says: "yes"}
  "no": {label: "No", says: "no"}
  players: {label: "{player}", says: "{player}"}
  number: {label: Answer, says: "{number}"}
  choose: {label: "{game}", says: "let's play {game}"}
  resume_game: {label: Resume, says: "resume {name}"}
  drop_game: {label: Drop, says: "drop {name}"}
  rematch: {label: Rematch, says: rematch}
  join: {label: Add, says: "add {name}"}
  rename_player: {label: Rename, says: "rename {player} to {name}"}
  leave: {label: Remove, says: "{player} is leaving"}
  seated: {label: That's everyone, says: that's everyone}
  usual: {label: Same as usual, says: same as usual}
  start: {label: Let's go, says: let's go}
  pause: {label: Pause, says: pause}
  resume: {label: Carry on, says: carry on}
  undo: {label: Undo, says: undo}
  redo: {label: Redo, says: redo}
  erase: {label: Erase everything, says: erase everything}
  end: {label: End, says: end the game}
