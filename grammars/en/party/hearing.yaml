# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Troubadour. Chacun son trou, Kartatrou.
  awaiting:
    new name: Troubadour. I'm Mary. My name is John. Add Sophie. Julian. Anna.
  usual: [Undo., Let's go., Carry on., Troubadour.]
  answers:
    "yes": [Yes., Yeah., "Yes, that's right."]
    "no": [No.]
    number: ["{0..99}.", No.]
    players: ["{player}.", No.]
