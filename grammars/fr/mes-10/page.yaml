page:
  shown:
    scores: Totaux
    whose_total: "{player}, combien en tout ?"
    checking_total: "{player} annonce {total}"
    finished: "{count}e à finir"
    finished_one: En tête
    out: Hors course
  taps:
    correct_total: {label: Corriger le total, says: "{number} en tout"}
    total: {label: Annoncer, says: "{number} en tout"}
