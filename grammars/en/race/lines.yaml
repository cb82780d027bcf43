lines:
  ready: Tell me when you're ready.
  on_your_marks: On your marks…
  go: And they're off!
  goes_on: The race is still on!
  unsure_finished: Shall I note the finish for {players}?
  unsure_all_good: Shall I count it?
  unsure_mistake: Did you find a slip in {player}'s cards?
  who: Who was that?
  already_noted: Already noted.
  scores: The board shows {scores:commas}.
  winners:
    zero: There's no winner this time.
    one: The win goes to {players}. Congratulations!
    other: "{players} share the win. Congratulations!"
  move_finished: the finish for {players}
  move_check: the check on {player}'s cards
