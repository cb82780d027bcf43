topics:
  rouge:
    about: "[la|une|les] [carte[s]] (rouge[s]|tu [ne] joues pas)"
    answer: La rouge fait sauter son prochain tour au joueur de ton choix, sauf s'il répond par une verte.
  verte:
    about: "[la|une|les] [carte[s]] (verte[s]|si je joue)"
    answer: La verte annule une rouge posée devant toi, tout de suite, même si ce n'est pas ton tour.
  violette:
    about: "[la|une|les] [carte[s]] (violette[s]|mauve)"
    ask: "[est-ce qu'|est-ce que] (on peut|je peux) (mettre|poser|jouer) <a> <violet> sur <a> <red>"
    answer: La violette te laisse prendre une carte dans la main d'un adversaire, sauf s'il a une rouge devant lui.
  bleue:
    about: "[la|une|les|le] [carte[s]] (bleue[s]|je devine|point d'interrogation)"
    answer: Avec la bleue, tu choisis une carte chez un autre, il te dit ce qu'elle vaut, et tu la gagnes si tu devines son calcul.
  joker:
    about: "[le|un|les|la] [carte[s]] (joker[s]|orange)"
    ask: (combien vaut (le|un) joker|(le|un) joker [il|ça] vaut combien|(il|ça) vaut combien (le|un) joker|[est-ce que] le trou du joker [il] compte)
    answer: Le joker vaut un des deux chiffres écrits dessus, au choix, et son trou ne compte pas.
  speciale:
    about: (une|les) [carte[s]] spéciale[s]
    answer: Une carte est spéciale si elle est rouge, verte, bleue, violette ou orange, et on n'en joue qu'une par tour.
  tas:
    about: (un|les) tas
    ask:
      - ([il] faut|on met|<there_is>) combien de cartes (dans|pour|par) [un] tas
      - "[est-ce qu'|est-ce que] (on peut|je peux) poser (deux|plusieurs) tas"
    answer: Quand deux à cinq cartes font exactement dix, elles forment un tas, et la limite est d'un par tour.
  valeur:
    about: (le calcul|les calculs|les trous|les doigts|une carte sans calcul)
    ask: (comment on (compte|calcule) (une carte|les points|les cartes)|combien vaut une carte|une carte [ça|elle] vaut combien)
    answer: On compte les trous, puis on fait le calcul écrit sur la carte, en chiffres ou en doigts.
  main:
    ask: ((on a|on doit avoir|on prend|on distribue|[il] faut|je dois avoir|j'ai droit à) combien de cartes [en main|chacun]|combien de cartes (en main|chacun|on distribue))
    answer: Chacun a toujours cinq cartes en main à la fin de son tour.
  tour:
    about: (un tour|un échange|échanger)
    ask: (je peux|on peut) faire quoi (à|pendant) (mon|son) tour
    answer: À ton tour, tu poses un tas de dix, ou tu échanges une carte avec la pioche, ou tu joues une spéciale.
  but:
    about: le but [du jeu]
    ask: (comment on gagne|on gagne comment|[il] faut combien de (points|tas) [pour gagner])
    answer: Le premier qui atteint le score convenu a gagné, en général trente points, soit trois tas.
