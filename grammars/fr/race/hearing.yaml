# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Fini, 9 paires, tas, 50 en tout, 4 cartes. {names}.
  usual: ["{player}, fini.", "{player}, {0..40} cartes."]
  answers:
    number: ["{0..40}."]
