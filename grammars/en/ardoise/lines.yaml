# A player may be a team, such as "The girls", so no verb agrees with a name.
# No line may be a move, or its echo would be one: the read-back is a decoy, and a rule is stated in words of its own.
reserved_names: [playing]  # A phase, which is stored beside the names.

lines:
  # Opening
  offer: I don't know that game, but I can do the sums for it. Shall I?
  ask_names:
    first: Who's playing? Give me your names or your teams, then say "that's everyone".
    then: Who's playing?
  ask_teams: Who's playing against whom?
  which_teams: I need two teams. Who's playing with whom?
  teams_too_late: There are points on the sheet already, so I'm keeping these teams.
  seat_limits: That game takes between {fewest} and {most} players.
  named: The sheet now says {game} at the top.
  how:
    first: Call out each score with a name, and I'll do the adding up.
    then: []
  how_turns:
    first: I'll call each turn, so the number is all I need.
    then: []
  how_belote:
    first: Give me the count for either team, and I'll work out the other's.
    then: []
  how_tarot:
    first: Give me the taker, the contract, the bouts and the count, and I'll work it out.
    then: []
  listening:
    either: [I'm listening!, Enjoy the game!]

  # Rules
  rules_are: "{rules}."
  short_highest: victory goes to the highest total
  short_lowest: victory goes to the lowest total
  short_target: the bar is set at {target} points
  short_start: the opening total is {start}
  short_countdown: victory goes to whoever lands exactly on zero
  short_lives: defeat goes to whoever falls to zero
  short_exactly: victory goes to whoever lands exactly on {target}, overshooting leads back to {back_to}
  short_lead: the margin needed is {count}
  short_rounds: the number of rounds is {count}
  short_misses: elimination comes after {count} misses running
  target_set: The bar is set at {target} points.
  who_wins: Does victory go to the highest total, or to the lowest?
  no_target: You can play for as long as you like.
  bad_number: I need a number between one and {limit}.
  check_rules: If I heard right, {rules}?

  # The read-back
  noted: "{player}, {points}, total {total}."
  noted_down: "{player}, {points}, leaving {total}."
  bust: "{player}, that would go bust with {points}, so it stays at {total}."
  overshot: "{player}, that would overshoot with {points}, so it falls back to {total}."
  is_out: Too many misses have ended it for {player}.
  corrected: That's been put right.
  erased: That's struck from the sheet.
  reset: The sheet is clean.
  same_deal: Yes, that's on the sheet already.
  lapsed: Nothing was noted.
  total: "{player}, the total stands at {total}."
  score: "{player} at {count}"
  scores: "The sheet shows {scores:commas}."
  leads:
    one: The lead is with {players}.
    other: The lead is shared by {players}.
  turn: Over to {player}.
  deals: The deal passes to {player}.

  # Questions and refusals
  for_whom: Who for?
  who_asks: Who's asking?
  how_many: How many points?
  how_many_to_double: How many points, before doubling?
  which_round: In which round?
  which_name: Give me the name again, with the points.
  needs_points: I need the number of points.
  say_it_again: I missed part of that, so nothing is noted. Could I have the whole sentence?
  no_decimals: I don't write decimals, only whole numbers.
  too_many: I can't write more than {limit} points at a time.
  too_few: I can't write anything below {limit}.
  impossible_total: That total isn't possible in this game.
  no_such_round:
    zero: The sheet is still empty.
    one: The sheet has only a single round.
    other: The sheet's last round is number {count}.
  no_such_cell: I can't find that {points} on the sheet, so nothing changes.
  check_entries: Did you say {entries}?
  check_correction: Did you say {entries}, in its place?
  check_replace: For {player}, the sheet says {old} in round {number}. Shall I replace it?
  check_replace_deal: Shall I replace deal number {number}?
  check_double: Shall I double the {points} noted for {player}?
  check_scorers: Usually only a single side scores in a round. Shall I note it anyway?
  check_sum: The sum would be {total} rather than {expected}. Shall I note it anyway?
  check_new_deal: Is that another deal already?
  check_last_deal: Is that for the deal already on the sheet?
  check_poignee: There is one on this deal already. Is it another?
  check_chelem: With that count, the other side must have had a trick. Shall I note it anyway?
  check_totals: That would alter every total. Is that what you want?
  check_reset: Shall I strike out every score?
  unsure_named_game: Do you want me to do the sums for another game?
  offer_start: For {player}, shall I begin with {total}, the worst total?

  # Answers
  round_is: We've come to round {number}.
  round_of: We've come to round {number}, out of {rounds}.
  round_was: "Here is round {number}: {scores:commas}."
  missing: I'm still waiting for a count from {players}.
  none_missing: I have everyone's count.
  no_dealer: Nobody has told me.
  to_go:
    zero: "{player}, the bar has been reached."
    other: "{player}, still short by {count}."

  # The end
  target_reached: The target has been reached by {players}.
  rounds_played: All the rounds have been played.
  is_it_over: Shall I name the winner?
  is_it_over_at_highest: Shall I name the winner, by the highest total?
  draft_dropped: The deal that was begun isn't counted.
  blank_in_round: For {players}, the box of round {number} is blank.
  blanks: For {players}, some boxes are blank.
  blanks_by_round: For {player}, several boxes are blank, so give me the round too.
  ask_zero: Shall I write zero?
  nothing_for: I have nothing written for {players}.
  no_winner: I can't name a winner.
  winners:
    either:
      - {one: "Victory for {players}. Congratulations!", other: "A shared victory for {players}. Congratulations!"}
      - {one: "And the win goes to {players}. Good game!", other: "It's a tie between {players}. Good game!"}

  # Belote and tarot
  belote_limit: A deal is only worth {limit} points, unless every trick is taken.
  one_belote: Only a single team can hold the belote.
  tarot_limit: The whole pack is only worth {limit} points.
  too_many_bouts: The bouts number only {limit}.
  no_partner: A partner is only called at a table of five.
  count_disagrees: That count doesn't give that result, so nothing is noted.
  ask_taker: Who took?
  ask_contract: Which contract?
  ask_bouts: How many bouts?
  ask_points: How many points did the taker make?
  ask_partner: Who was called?
  ask_petit: Who picked up the petit?
  deal: If I sum up, {facts:commas}.
  short_prise: petite
  short_garde: guard
  short_garde_sans: guard without
  short_garde_contre: guard against
  short_taker: by {player}
  short_partner: with {player}
  short_bouts: {zero: no bout, one: one bout, other: "{count} bouts"}
  short_points: {one: one point, other: "{count} points"}
  short_made: {zero: made exactly, other: "made by {count}"}
  short_failed: down by {count}
  short_petit_attack: petit au bout for the attack
  short_petit_defence: petit au bout for the defence
  short_petit_unknown: petit au bout
  short_poignee_simple: handful
  short_poignee_double: double handful
  short_poignee_triple: triple handful
  short_chelem_made: slam
  short_chelem_announced: announced slam
  short_chelem_missed: missed slam
  short_chelem_defence: slam for the defence

  # What undo takes back
  move_gain:
    one: the point noted for {players}
    other: the {count} points noted for {players}
  move_loss:
    one: the point deducted for {players}
    other: the {count} points deducted for {players}
  move_several: the last points noted for {players}
  move_correct: the correction for {players}
  move_deal: what was said of the deal
  move_erase: the striking out of line {number}
  move_reset: the wiping of the sheet
  move_next_round: the change of round
  move_dealer: the choice of {player} as dealer
  move_first: the choice of {player} to open
  move_finish: the end of the game
  move_entry: "{points} for {player}"

  reprompt: Give me a name and a number of points.
  help: Give me a name and the points, up or down. I can also go over a round, or alter a box in it.
  rules:
    - You play any game you like, and I do the sums, round by round.
    - Call out a name and the points, up or down, and I read back the total.
    - Unless you say otherwise, victory goes to the biggest total when you stop.
