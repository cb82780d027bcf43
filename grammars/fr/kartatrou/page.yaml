page:
  shown:
    scores: Points
    chart: Score après chaque tas
    target: Objectif {target} points
    preparation: Qui a déjà un tas ?
    turn: À toi, {player} !
    no_turns: Faites des tas de dix !
    threatened: "{player}, as-tu une verte ?"
    guessing: Je devine chez {player}
    red: Rouge
    place: "{count}e"
    place_one: Victoire
    right: Bravo !
    wrong: Bien essayé !
    holes: trous
    holes_one: trou
    printed: écrit
    worth: vaut
    guessed: On a dit {guess}
    guessed_no_sum: On a dit « pas de calcul »
    nothing_printed: rien d'écrit
    group_target: Points pour gagner
    group_blue: Je devine
    group_red: Rouge
    group_violet: Violette
    group_holes: Combien de trous ?
    group_value: Combien vaut la carte ?
    group_guess: Qu'est-ce qui est écrit ?
    group_wrong_card: Corriger
    practice: Pour du beurre
    group_practice: Combien vaut la carte ?
    lesson_goal: Le but
    lesson_layout: La mise en place
    lesson_card_value: Ce que vaut une carte
    card_value: Comptez ses trous, puis faites le calcul écrit dessus, en chiffres ou en doigts. {holes} trous et +{added}, ça vaut {total}.
    goal: Posez des tas de 2 à 5 cartes qui font exactement 10. Le premier à {piles} tas, soit {target} points, a gagné.
    layout: 5 cartes chacun, et le reste en pioche. Posez les tas que vous avez déjà, complétez votre main, puis dites « c'est parti ».
    lesson_turn: À ton tour
    a_turn: Dis « je pose un tas », « j'échange », ou ta carte spéciale et un prénom. Puis pioche, pour avoir 5 cartes.
    lesson_orange: Le joker
    lesson_blue: La bleue, « Je devine »
    lesson_red: La rouge, « Tu ne joues pas »
    lesson_green: La verte, « Si, je joue »
    lesson_violet: La violette
  taps:
    retell_holes: {label: Corriger les trous, says: corrige les trous}
    retell_value: {label: Corriger la valeur, says: corrige la valeur}
    try_it: {label: Un essai, says: on fait un essai}
    practice: {label: "{number}", says: "{number}"}
    target: {label: "{number}", says: "on va jusqu'à {number}"}
    pile: {label: Un tas, says: "un tas pour {player}"}
    swap: {label: J'échange, says: j'échange}
    green: {label: Verte, says: "carte verte pour {player}"}
    blue: {label: "{player}", says: "je devine chez {player}"}
    red: {label: "{player}", says: "carte rouge pour {player}"}
    violet: {label: "{player}", says: "violette sur {player}"}
    mistake: {label: Y a une erreur, says: y a une erreur}
    holes: {label: "{number}", says: "{number} trous", says_one: 1 trou}
    value: {label: "{number}", says: "elle vaut {number}"}
    plus: {label: "+{number}", says: "plus {number}"}
    minus: {label: "−{number}", says: "moins {number}"}
    no_sum: {label: Pas de calcul, says: pas de calcul}
    hint: {label: Un indice, says: un indice}
    give_up_guess: {label: Langue au chat, says: je donne ma langue au chat}
    special_card: {label: C'est une spéciale, says: c'est une spéciale}
