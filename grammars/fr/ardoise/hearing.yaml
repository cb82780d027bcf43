# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Troubadour. On va jusqu'à. Non, c'était. Il marque, elle perd, moins, enlève. Des points pour {names}.
  usual:
    - "{number:points} [points] pour {player}"
    - "moins {number:points} pour {player}"
    - "{player} [marque] {number:points} [points]"
    - "{player} a {0..99:number} ans"
  answers:
    number: ["{number:number}"]
