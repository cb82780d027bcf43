page:
  shown:
    ready: Prêts ?
    racing: Partez !
    checking: On vérifie
  taps:
    finished: {label: Fini, says: "{player} a fini"}
    all_good: {label: Tout est bon, says: tout est bon}
    mistake: {label: Y a une erreur, says: y a une erreur}
