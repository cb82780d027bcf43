page:
  shown:
    scores: Cartes
    counting: Comptez vos cartes
    counted: "{total} cartes sur {pack}"
  taps:
    deck_empty: {label: Fini, says: la pioche est vide}
    lost_cards: {label: Cartes perdues, says: on a perdu des cartes}
    count: {label: Noter, says: "{player}, {number} cartes"}
