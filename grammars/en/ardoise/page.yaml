page:
  shown:
    scores: Points
    round: Round {number}
    titled_round: "{title}, round {number}"
    round_count: "{count} rounds"
    round_count_one: One round
    lead: Win by {count}
    lead_one: Win by one
    highest_wins: Highest wins
    lowest_wins: Lowest wins
    target: "Target: {number}"
    exactly: First to exactly {number}
    deals: deals
    plays: plays
    finished: done!
    reached: "≥ {number}"
    group_preset: Hearts, Uno…
    group_teams: Who plays with whom?
    group_dealer: Who deals?
    group_winner: Who wins?
    group_target: Target

    # Under a cell
    bust: "{number}, bust"
    back_to: → {number}
    note_belote: belote
    note_prise: small
    note_garde: guard
    note_garde_sans: without
    note_garde_contre: against
    note_partner: called

    # The forms: their fields and choices, then how the answers are said
    field_round: Round
    field_column: Player
    field_points: Points
    field_team: Team
    field_belote: Belote and rebelote
    field_taker: Taker
    field_contract: Contract
    field_partner: Partner (the taker, if alone)
    field_bouts: Bouts
    field_petit: Petit au bout
    field_poignee: Handful
    field_chelem: Slam
    outcome_capot: Made capot
    outcome_dedans: Went down
    contract_prise: Small
    contract_garde: Guard
    contract_garde_sans: Guard without
    contract_garde_contre: Guard against
    petit_attack: Attack
    petit_defence: Defence
    poignee_simple: Single
    poignee_double: Double
    poignee_triple: Triple
    poignee_simple_simple: Two singles
    poignee_simple_double: Single and double
    poignee_simple_triple: Single and triple
    poignee_double_double: Two doubles
    chelem_announced: Announced
    chelem_made: Unannounced
    chelem_missed: Announced, missed
    chelem_defence: By the defence

    form_cell: correct {answers}
    form_erase_cell: erase {answers}
    form_erase_round: erase {answers}
    form_change_deal: in {answers}
    form_belote: "{answers}"
    form_tarot: "{answers}"
    says_round: round {value}
    says_column: for {value}
    says_points: ", {value} points"
    says_points_one: ", 1 point"
    says_team: ", {value}"
    says_outcome_capot: made capot
    says_outcome_dedans: went down
    says_belote: ", belote for {value}"
    says_taker: ", {value}"
    says_contract_prise: bid a small
    says_contract_garde: bid a guard
    says_contract_garde_sans: bid a guard without
    says_contract_garde_contre: bid a guard against
    says_partner: ", called {value}"
    says_bouts: ", {value} bouts"
    says_bouts_one: ", 1 bout"
    says_petit_attack: ", petit au bout for the attack"
    says_petit_defence: ", petit au bout for the defence"
    says_poignee_simple: ", handful"
    says_poignee_double: ", double handful"
    says_poignee_triple: ", triple handful"
    says_poignee_simple_simple: ", handful and handful"
    says_poignee_simple_double: ", handful and double handful"
    says_poignee_simple_triple: ", handful and triple handful"
    says_poignee_double_double: ", double handful and double handful"
    says_chelem_announced: ", slam announced"
    says_chelem_made: ", unannounced slam"
    says_chelem_missed: ", slam announced but missed"
    says_chelem_defence: ", slam for the defence"

  # For a form, `says` is the example in the help.
  taps:
    points: {label: Score, says: "{number} points for {player}", says_one: "1 point for {player}", says_negative: "minus {number} for {player}"}
    belote: {label: Score a deal, says: 110 for us}
    tarot: {label: Score a deal, says: "… took a guard, two bouts, 49 points"}
    cell: {label: Correct, says: "correct the second round, … fifteen"}
    change_deal: {label: Redo the deal, says: "in the second round, …"}
    erase_cell: {label: Erase the cell, says: "erase …'s score"}
    erase_round: {label: Erase the round, says: erase the last round}
    next_round: {label: Next round, says: next round}
    pair: {label: "{name} and {player}", says: "{name} plays with {player}"}
    dealer: {label: "{player}", says: "{player} deals"}
    named_game: {label: "{name}", says: "let's play {name}"}
    target: {label: "{number}", says: "play to {number}"}
    other_target: {label: Other target, says: "play to {number}"}
    no_target: {label: None, says: no target}
    highest_wins: {label: Highest, says: highest score wins}
    lowest_wins: {label: Lowest, says: lowest score wins}
