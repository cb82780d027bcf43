page:
  shown:
    ready: Prêts ?
    racing: Partez !
    practice: Pour du beurre
    group_practice: Combien vaut la carte ?
    holes: trous
    printed: écrit
    worth: vaut
    right: Bravo !
    wrong: Bien essayé !
    lesson_goal: Le but
    lesson_layout: La mise en place
    lesson_card_value: Ce que vaut une carte
    card_value: Comptez ses trous, puis faites le calcul écrit dessus, en chiffres ou en doigts. {holes} trous et +{added}, ça vaut {total}.
    lesson_calls: Que dire ?
  taps:
    try_it: {label: Un essai, says: on fait un essai}
    practice: {label: "{number}", says: "{number}"}
    finished: {label: Fini, says: "{player} a fini"}
    all_good: {label: Tout est bon, says: tout est bon}
    mistake: {label: Y a une erreur, says: y a une erreur}
