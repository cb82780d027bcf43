lines:
  hello: Hello, Troubadour here!
  which_game: Which will it be, Chacun son trou or Kartatrou?
  games: I know {games}. Which one takes your fancy?
  listening: Yes?
  hint: Sorry? If you're stuck, just ask me for help.
  pardon: Sorry?
  not_now: This isn't the moment for that.
  too_long: That's too long for me.
  help_idle: To play, say my name, then “let's play Chacun son trou”, or “let's play Kartatrou”.
  help_seating: Give me one name at a time, then say “that's everyone”.
  help_paused: The game is on hold. When you're back, say “carry on”.
  help_over: That game is behind us. Ask me for a rematch, or for a different game.
  help_anywhere: You can also ask me to undo, to pause, or for the scores.
  teach_which: Pick a game first, and I'll explain it.
  no_game: There's no game going at the moment.

  ask_names: Who's playing? Tell me your names, going clockwise, then say “that's everyone”.
  offer_usual: If it's the same crowd, say “same as usual”.
  welcome: Welcome, {players}!
  already_seated: "{player} already has a seat."
  sounds_alike: "{name} sounds too much like {player}. I'll call you {nickname}!"
  hard_name: I'd have trouble catching the name {name}. I'll call you {nickname}!
  say_name_again: What was your name again?
  offer_nickname: I'm having trouble with your name. May I call you {nickname}?
  name_too_long: That name is too long for me.
  no_usual: We haven't met yet. Tell me your names.
  too_few: We need at least {count} players for that.
  too_many: The table's full, there's only room for {count}.
  anyone_else: Anyone else? If not, say “that's everyone”.
  table: Time for {game}, with {players}!
  confirm_leave: Are you sure we're going on without {player}?
  goodbye: See you soon, {player}!

  offer_resume: We still have a game of {game} to finish.
  ask_resume: Shall we pick it up?
  nothing_to_resume: There's no game to go back to.
  paused: Take your time.
  resumed: Welcome back!
  already_playing: The game is already on.
  anyone_there: Is anybody still there?
  asleep: I'll keep quiet. Say my name to wake me.
  awake: Here I am!
  sound_back: I lost the sound for a moment, but I'm back!
  cannot_save: Just so you know, I can't save the game any more. I'll keep the scores in my head.

  confirm_end: Do you really want to end this game?
  stopped: All right, we'll leave it there.
  confirm_erase: Are you sure you want me to forget your names and all your games?
  erased: There, I've forgotten everything.
  cannot_erase: I couldn't erase everything.
  never_mind: As you were.
  which_player: "{first}, or {second}?"
  say_again: I'm not sure I got that. Once more?
  which_number: I'm not sure of the number. Once more?

  undone: I've undone {move}.
  redone: I've restored {move}.
  noted: The last thing I noted was {move}.
  nothing_to_undo: There's nothing to undo.
  nothing_to_redo: There's nothing to put back.
  nothing_noted: I haven't noted anything yet.
  move_join: the seating of {players}
  move_leave: "{player}'s exit"
  move_set_score: "{player}'s new score"
  move_unknown: the last move

  volume: How's this?
  loudest: That's as loud as I go!
  softest: Any quieter and you wouldn't hear me.
  no_pace: In this game, you set the pace.
  last_winner:
    one: The last game of {game} went to {players}.
    other: The last game of {game} was a tie between {players}.
  won_by: The win went to {players}.
  no_last_winner: I haven't seen anyone win a game yet.
