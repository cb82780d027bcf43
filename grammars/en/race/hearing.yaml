# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Troubadour. Done, 9 pairs, piles, 50 in all, 4 cards. {names}.
  usual: ["{player}, done.", "{player}, {0..40} cards."]
  answers:
    number: ["{0..40}."]
