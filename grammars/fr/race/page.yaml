page:
  shown:
    ready: Prêts ?
    racing: Partez !
    practice: Pour du beurre
    group_practice: Combien vaut la carte ?
    holes: trous
    printed: écrit
    worth: vaut
  taps:
    try_it: {label: Un essai, says: on fait un essai}
    practice: {label: "{number}", says: "{number}"}
    finished: {label: Fini, says: "{player} a fini"}
    all_good: {label: Tout est bon, says: tout est bon}
    mistake: {label: Y a une erreur, says: y a une erreur}
