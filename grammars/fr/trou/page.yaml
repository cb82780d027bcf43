page:
  shown:
    scores: Pénalités
    by_average: Classés aux pénalités par carte
    chart: Score après chaque manche
    ready: Prêts ?
    real_cards: "{judge} lit les cartes"
    practice: Pour du beurre
    round: "Manche {round}/{rounds}"
    card: "Carte {card}/{cards}"
    do: À faire
    dont: Interdit
    judge: Arbitre
    sits_out: Au repos
    group_pace: Rythme
    group_reader: Qui lit les cartes ?
    group_rounds: Manches
  taps:
    timed_pace: {label: Automatique, says: mode automatique}
    manual_pace: {label: Carte par carte, says: carte par carte}
    host_reads: {label: Troubadour, says: c'est toi qui lis}
    table_reads: {label: Nous, says: c'est nous qui lisons}
    rounds: {label: "{number}", says: "{number} manches", says_one: 1 manche}
    teach: {label: Un essai, says: on joue comment}
    next: {label: Suivante, says: suivante}
    replay: {label: On la refait, says: on la refait}
    end_round: {label: Fin de la manche, says: fin de la manche}
    faster: {label: Plus vite, says: plus vite}
    slower: {label: Moins vite, says: moins vite}
    penalty: {label: Pénalité, says: "pénalité pour {player}"}
    remove: {label: "−1", says: "enlève la pénalité {player:de}"}
