page:
  shown:
    scores: Points
    round: Manche {number}
    titled_round: "{title}, manche {number}"
    round_count: En {count} manches
    round_count_one: En une manche
    lead: "{count} points d'écart"
    lead_one: Un point d'écart
    highest_wins: Le plus grand gagne
    lowest_wins: Le plus petit gagne
    target: "Objectif : {number}"
    exactly: Le premier à {number} pile
    deals: donne
    plays: joue
    finished: pile !
    reached: "≥ {number}"
    group_preset: Belote, Uno…
    group_teams: Qui joue avec qui ?
    group_dealer: Qui donne ?
    group_winner: Qui gagne ?
    group_target: Objectif

    # Under a cell
    bust: "{number}, trop"
    back_to: → {number}
    note_belote: belote
    note_prise: prise
    note_garde: garde
    note_garde_sans: sans
    note_garde_contre: contre
    note_partner: appelé

    # The forms: their fields and choices, then how the answers are said
    field_round: Manche
    field_column: Joueur
    field_points: Points
    field_team: Équipe
    field_belote: Belote et rebelote
    field_taker: Preneur
    field_contract: Contrat
    field_partner: Appelé (le preneur, s'il est seul)
    field_bouts: Bouts
    field_petit: Petit au bout
    field_poignee: Poignée
    field_chelem: Chelem
    outcome_capot: Fait capot
    outcome_dedans: Dedans
    contract_prise: Prise
    contract_garde: Garde
    contract_garde_sans: Garde sans
    contract_garde_contre: Garde contre
    petit_attack: Attaque
    petit_defence: Défense
    poignee_simple: Simple
    poignee_double: Double
    poignee_triple: Triple
    poignee_simple_simple: Deux simples
    poignee_simple_double: Simple et double
    poignee_simple_triple: Simple et triple
    poignee_double_double: Deux doubles
    chelem_announced: Annoncé
    chelem_made: Non annoncé
    chelem_missed: Annoncé, raté
    chelem_defence: De la défense

    form_cell: corrige {answers}
    form_erase_cell: efface {answers}
    form_erase_round: efface {answers}
    form_change_deal: à {answers}
    form_belote: "{answers}"
    form_tarot: "{answers}"
    says_round: la manche {value}
    says_column: "{value:de}"
    says_points: ", {value} points"
    says_points_one: ", 1 point"
    says_team: ", {value}"
    says_outcome_capot: fait capot
    says_outcome_dedans: dedans
    says_belote: ", belote pour {value}"
    says_taker: ", {value}"
    says_contract_prise: a pris une petite
    says_contract_garde: a pris une garde
    says_contract_garde_sans: a pris une garde sans
    says_contract_garde_contre: a pris une garde contre
    says_partner: ", a appelé {value}"
    says_bouts: ", {value} bouts"
    says_bouts_one: ", 1 bout"
    says_petit_attack: ", petit au bout pour l'attaque"
    says_petit_defence: ", petit au bout pour la défense"
    says_poignee_simple: ", poignée"
    says_poignee_double: ", double poignée"
    says_poignee_triple: ", triple poignée"
    says_poignee_simple_simple: ", poignée et poignée"
    says_poignee_simple_double: ", poignée et double poignée"
    says_poignee_simple_triple: ", poignée et triple poignée"
    says_poignee_double_double: ", double poignée et double poignée"
    says_chelem_announced: ", chelem annoncé"
    says_chelem_made: ", chelem non annoncé"
    says_chelem_missed: ", chelem annoncé mais raté"
    says_chelem_defence: ", chelem pour la défense"

  # For a form, `says` is the example in the help.
  taps:
    points: {label: Noter, says: "{number} points pour {player}", says_one: "1 point pour {player}", says_negative: "moins {number} pour {player}"}
    belote: {label: Noter une donne, says: 110 pour nous}
    tarot: {label: Noter une donne, says: "… a pris une garde, deux bouts, 49 points"}
    cell: {label: Corriger, says: "corrige la deuxième manche, … quinze"}
    change_deal: {label: Refaire la donne, says: "à la deuxième manche, …"}
    erase_cell: {label: Effacer la case, says: efface le score de …}
    erase_round: {label: Effacer la manche, says: efface la dernière manche}
    next_round: {label: Manche suivante, says: manche suivante}
    pair: {label: "{name} et {player}", says: "{name} joue avec {player}"}
    dealer: {label: "{player}", says: "c'est {player} qui donne"}
    named_game: {label: "{name}", says: "on fait une partie de {name}"}
    target: {label: "{number}", says: "on va jusqu'à {number}"}
    other_target: {label: Autre objectif, says: "on va jusqu'à {number}"}
    no_target: {label: Aucun, says: sans objectif}
    highest_wins: {label: Le plus grand, says: c'est le plus grand score qui gagne}
    lowest_wins: {label: Le plus petit, says: c'est le plus petit score qui gagne}
