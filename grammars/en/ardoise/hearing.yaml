# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Troubadour. Play to. No, it was. Scores, loses, minus, take off. Points for {names}.
  usual:
    - "{number:points} [points] for {player}"
    - "minus {number:points} for {player}"
    - "{player} [scores] {number:points} [points]"
    - "{player} is {0..99:number} years old"
  answers:
    number: ["{number:number}"]
