# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Troubadour. Fini, cartes, paires, tas, en tout. {names}.
  answers:
    number: ["{0..40:number}"]
