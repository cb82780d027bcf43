topics:
  but:
    ask: (comment on gagne|on gagne comment)
    answer: Le premier qui pose toutes ses cartes et annonce son total sans se tromper a gagné.
