# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Troubadour. She loses 60. He scores 8. Minus 70. 12 points for {names}.
  usual:
    - "{number} points for {player}."
    - "{number} for {player}."
    - Minus {number} for {player}.
    - "{player}, {number}."
    - "{player}, {number} points."
    - "{player} scores {number}."
    - "{player} loses {number}."
    - "{player} is {0..99} years old."
    - No, {number}.
    - Play to {number}.
    - "{number}."
  standing: [nameless]
  fallbacks: [tarot]
