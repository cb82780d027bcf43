# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Troubadour. Done, cards, pairs, piles, in all. {names}.
  answers:
    number: ["{0..40:number}"]
