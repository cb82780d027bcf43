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
    group_judge: Qui arbitre ?
    out_of: "{score} sur {played} cartes"
    out_of_one: "{score} sur 1 carte"
    lesson_goal: Le but
    goal: À chaque carte, mettez vite votre index dans le bon trou. Celui qui prend le moins de pénalités gagne.
    lesson_layout: La mise en place
    lesson_layout_for: La mise en place, à {count} doigts
    any_layout: Une carte Trou devant chacun, l'index dedans. Celles qui restent s'empilent au milieu.
    rule_milieu: Tous au milieu ! Seul le dernier arrivé perd.
    rule_autres: Allez dans le trou d'un autre joueur, jamais au milieu. Si vous y étiez déjà, changez.
    rule_chacun: Rentrez dans votre trou. Si vous y êtes déjà, ne bougez pas.
    rule_doigt: Changez de trou avec le doigt annoncé, pour cette carte seulement.
    rule_not_one: Changez de trou, en évitant celui qui est nommé.
    rule_not_two: Changez de trou, en évitant les deux qui sont nommés.
    lesson_penalty: Les pénalités
    lesson_calls: Que dire ?
    calls: « C'est parti » lance la manche. Sur une faute, dites « pénalité pour » et le prénom, ou touchez son bouton.
    calls_real_cards: Dites « c'est parti », puis « pénalité pour » et un prénom à chaque faute, et enfin « fin de la manche ».
  taps:
    name_judge: {label: "{player}", says: "c'est {player} qui arbitre"}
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
