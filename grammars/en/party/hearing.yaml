# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Troubadour. Chacun son trou, Kartatrou.
  awaiting:
    new name: Troubadour. I'm Mary. My name is John. Add Sophie. Julian. Anna.
  usual:
  - '{0..10:number}'
  - '{player}'
  - (yes|no|undo|let's go|troubadour)
  answers:
    "yes": [(yes|yeah)]
    "no": ['no']
    number: ["{0..99:number}"]
    players: ["{player}"]
