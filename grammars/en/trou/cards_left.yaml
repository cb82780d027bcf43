intents:
  cards_left:
    kind: question
    say:
      - how many [more] [cards] ([are [there]|do we have|have we got] (left|to go)|remain) [in (this|the) round]
      - (how many more [cards]|(are there|is there) many [cards] left|(is it|are we) nearly (over|done|there)|what card are we on)
    examples: [how many cards are left, how many more]
