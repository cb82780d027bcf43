page:
  shown:
    scores: Totals
    whose_total: "{player}, what is your total?"
    checking_total: "{player} claims {total}"
    finished: "No. {count}"
    finished_one: First
    out: Out
  taps:
    correct_total: {label: Change the total, says: "{number} in all"}
    total: {label: Announce, says: "{number} in all"}
