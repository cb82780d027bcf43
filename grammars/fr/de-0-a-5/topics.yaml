topics:
  but:
    ask: (comment on gagne|on gagne comment)
    answer: Le premier qui range ses cartes sans se tromper remporte la manche, et on en joue deux.
