# A player may be a team, such as "The girls", so no verb agrees with a name.
# A name is never followed straight by a number: that would be a move.
reserved_names: [playing]  # A phase, which is stored beside the names.

lines:
  offer: I don't know that game, but I can do the sums for it. Shall I?
  ask_names:
    first: Who's playing? Give me your names or your teams, then say "that's everyone".
    then: Who's playing?
  how:
    first: Call out each score with a name, and I'll do the adding up.
    then: []
  listening:
    either: [I'm listening!, My chalk is ready!, Enjoy the game!]

  opens:
    either:
      - "{player}, starting at {total}."
      - "{player}, off the mark with {total}."
      - "{player}, opening with {total}."
  up:
    either:
      - "{player}, here's {points} more, making {total}."
      - "{player}, I've added {points}, which makes {total}."
      - "{player}, I've chalked up {points}, so that's {total}."
      - "{player}, up by {points}, so that's {total}."
      - "{player}, I've put in {points}, for {total} in all."
  down:
    either:
      - "{player}, I've rubbed out {points}, which leaves {total}."
      - "{player}, I've knocked off {points}, so that's {total}."
      - "{player}, down by {points}, which leaves {total}."
  unchanged:
    either: ["{player}, staying at {total}.", "{player}, still at {total}."]
  corrected:
    either: [Let me fix that., Rubbing that out.]
  back_to: "{player}, back at {total}."
  total: "{player}, the total stands at {total}."
  score: "{player} at {count}"
  scores: "The sheet shows {scores:commas}."
  for_whom: Who for?
  which_name: Give me the name again, with the points.
  too_many: I can't write more than {limit} points at a time.

  new_leader:
    either: ["That puts {players} in front!", "A new name at the top: {players}!"]
  tied_lead:
    either: ["It's a tie at the top, with {players}!", "{players}, neck and neck!"]

  target_set: "{target} points it is."
  target_is: The bar is set at {target} points.
  no_target: You can play for as long as you like.
  bad_target: I need a number between one and {limit}.
  to_go:
    zero: "{player}, the bar has been reached."
    other: "{player}, still short by {count}."
  highest_wins: It's the biggest total that takes the prize.
  lowest_wins: It's the smallest total that takes the prize.
  target_reached: Target reached for {players}!
  is_it_over: Is that the end of the game?
  nothing_for: I have nothing written for {players}.
  no_winner: I can't name a winner.
  winners:
    either:
      - {one: "Victory for {players}. Congratulations!", other: "A shared victory for {players}. Congratulations!"}
      - {one: "And the win goes to {players}. Good game!", other: "It's a tie between {players}. Good game!"}

  move_gain:
    one: the point noted for {players}
    other: the {count} points noted for {players}
  move_loss:
    one: the point deducted for {players}
    other: the {count} points deducted for {players}
  move_several: the last points noted for {players}
  move_correct: the correction for {players}
  move_finish: the end of the game
  move_entry: "{points} for {player}"
  check_entries: Did you say {entries}?
  unsure_target: Is the bar at {target} points?
  unsure_lowest_wins: Does victory go to the smallest total?
  unsure_highest_wins: Does victory go to the biggest total?
  unsure_other_game: Do you want me to do the sums for another game?

  reprompt: Give me a name and a number of points.
  help: Give me a name and the points, up or down. You can also set a score to reach.
  rules:
    - You play any game you like, and I do the sums.
    - Call out a name and the points, up or down, and I read back the total.
    - Unless you say otherwise, victory goes to the biggest total when you stop.
