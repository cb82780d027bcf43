page:
  shown:
    scores: Points
    highest_wins: Le plus grand score gagne
    lowest_wins: Le plus petit score gagne
    target: "Objectif : {number}"
    reached: Objectif
    group_winner: Qui gagne ?
    group_target: Objectif
  taps:
    points: {label: Noter, says: "{number} points pour {player}", says_one: "1 point pour {player}", says_negative: "moins {number} pour {player}"}
    target: {label: "{number}", says: "on va jusqu'à {number}"}
    other_target: {label: Autre objectif, says: "on va jusqu'à {number}"}
    no_target: {label: Aucun, says: sans objectif}
    highest_wins: {label: Le plus grand gagne, says: c'est le plus grand score qui gagne}
    lowest_wins: {label: Le plus petit gagne, says: c'est le plus petit score qui gagne}
