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
    guessed: "Réponse : {guess}"
    guessed_no_sum: "Réponse : pas de calcul"
    group_target: Points pour gagner
    group_blue: Je devine
    group_red: Rouge
    group_violet: Violette
    group_holes: Combien de trous ?
    group_value: Combien vaut la carte ?
    group_guess: Qu'est-ce qui est écrit ?
    group_correct_holes: Corriger les trous
    group_correct_value: Corriger la valeur
    practice: Pour du beurre
    group_practice: Combien vaut la carte ?
  taps:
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
