lines:
  hello: Hello, Troubadour here!
  which_game: Which will it be, {first} or {second}?
  games: I know {games}. Which one takes your fancy?
  listening: I'm listening.
  not_understood:
    either: [I didn't get that., I missed that., I didn't quite follow.]
  not_now: This isn't the moment for that.
  too_late: Too late, the game has moved on.
  no_set_score: I can't change a score here.
  missed: Sorry, I was miles away. What was that?
  too_long: That's too long for me.
  help_idle: To play, say my name, then something like “let's play {game}”.
  help_seating: Give me one name at a time, then say “that's everyone”.
  help_paused: The game is on hold. When you're back, say “carry on”.
  help_over: That game is behind us. Say “rematch”, or name the game that takes your fancy.
  help_anywhere: You can also ask me to undo, to pause, or for the scores.
  teach_which: I need the name of the game first.
  no_game: There's no game going at the moment.

  ask_names:
    first: Who's playing? Tell me your names in turn, then say “that's everyone”.
    then: Who's playing?
  reprompt_seating: Say “my name is”, and your name.
  reprompt_seated: Give me another name, or say “that's everyone”.
  offer_usual: Who's playing? Still {players}?
  new_table: A new line-up!
  same_players: Shall we keep {players}?
  same_table:
    either: [Perfect!, Very good!, Take your places!]
  welcome:
    either: ["Welcome, {players}!", "Nice to see you, {players}!", "Pull up a chair, {players}!", "Good to have you, {players}!"]
  already_seated: "{player} already has a seat."
  sounds_alike: "{name} sounds too much like {player}. I'll call you {nickname}!"
  hard_name: I'd have trouble catching the name {name}. I'll call you {nickname}!
  say_name_again: Could you say your name again, or spell it?
  name_dropped: Sorry, I've taken {players} off. Say your name again, or spell it.
  reserved_name: “{name}” would confuse me. Give me another name.
  name_taken: The name {name} is taken.
  name_will_not_do: I'd have trouble catching {name}. Find me another name.
  rename_whom: Who should I call {name}?
  renamed: "{new} it is!"
  ask_same_person: Is that the same person as in the earlier games?
  same_person: Their earlier games now go under {new}.
  table_too_large: This game takes {count} at most.
  offer_nickname: I'm having trouble with your name. May I call you {nickname}?
  name_too_long: That name is too long for me.
  no_usual: We haven't met yet. Tell me your names.
  too_few:
    one: I need a name first.
    other: We need at least {count} players for that.
  too_many: The table's full, there's only room for {count}.
  anyone_else: Anyone else? If not, say “that's everyone”.
  table: Time for {game}, with {players}!
  confirm_leave: Are you sure we're going on without {player}?
  goodbye: See you soon, {player}!

  offer_resume: We still have a game of {game} to finish.
  ask_resume: Shall we pick it up?
  nothing_to_resume: There's no game to go back to.
  paused:
    either: [Take your time., I'll be right here., I'm not going anywhere.]
  resumed:
    either: [Welcome back!, Take your places!, Here we are again!]
  already_playing: The game is already on.
  anyone_there: Is anybody still there?
  asleep: I'll keep quiet, but I'm still listening. Say my name to wake me.
  awake: Here I am!
  sound_back: I lost the sound for a moment, but I'm back!
  cannot_save: Just so you know, I can't save the game any more. I'll keep the scores in my head.

  confirm_end: Do you really want to end this game?
  stopped: All right, we'll leave it there.
  confirm_erase: Are you sure you want me to forget your names and all your games?
  erased: There, I've forgotten everything.
  cannot_erase: I couldn't erase everything.
  never_mind:
    either: [As you were., Very good., Forget I asked.]
  say_number: Could you give me the number again?
  which_number: The number escaped me. Once more?

  undone:
    either: ["I've undone {move}.", "I've crossed out {move}."]
  redone: I've restored {move}.
  noted: The last thing I noted was {move}.
  nothing_to_undo: There's nothing to undo.
  nothing_to_redo: There's nothing to put back.
  nothing_noted: I haven't noted anything yet.
  move_join: the seating of {players}
  move_leave: "{player}'s exit"
  move_set_score: "{player}'s new score"
  move_rule: the last setting
  move_stop: the stop
  move_new_game: the new game
  move_rename: "{player}'s change of name"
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

  terse: You'll hardly hear me, I promise.
  chatty: I've found my tongue again!
  all_level: There's nothing in it.
  is_first:
    one: "{players} is in the lead."
    other: "{players} are in the lead."
  is_second: In second place, we have {players}.
  is_third: In third place, we have {players}.
  nobody_there: There's nobody in that place.
  is_last:
    one: "{players} is bringing up the rear."
    other: "{players} are bringing up the rear."
  most_wins:
    one: "{players} leads with {wins}."
    other: "{players} lead with {wins}."
  wins:
    one: one win
    other: "{count} wins"
  no_wins: Nobody has won yet.
  record: The record for {game} is {score}, set by {players}.
  no_record: There's no record to beat yet.
  new_record: And that's a new record, set by {players}!

  # When it is not sure of a sentence, the host asks unsure_INTENT. A game may word its own.
  unsure_move: Shall I note {move}?
  unsure_words: Did I hear “{words}”?
  unsure_introduce: &name "{players}, is that right?"
  unsure_bare_names: *name
  unsure_rename: *name
  unsure_join: Shall I add {players}?
  unsure_rename_player: Shall I change the name to {name}?
  unsure_leave: &leave Are we going on without {player}?
  unsure_unseat: *leave
  unsure_choose: &game Was that a vote for {game}?
  unsure_game_named: *game
  unsure_usual: Shall I seat the last table?
  unsure_seated: Is that everyone?
  unsure_start: Shall I give the signal?
  unsure_undo: &undo Shall I rewind one move?
  unsure_confess: *undo
  unsure_redo: Shall I put the last move back?
  unsure_pause: Would you like a break?
  unsure_resume: Shall we get back to it?
  unsure_rematch: Do you want to start afresh?
  unsure_end: Do you really want to end this game?
  unsure_sleep: Shall I keep quiet?
