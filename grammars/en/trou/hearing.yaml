# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Troubadour. Wrong finger! No penalty. Penalty for {names}.
  usual:
    - Penalty for {player}.
    - Penalty {player}.
    - "{player}, penalty."
    - Penalty for {player} and {player}.
    - Wrong finger, {player}.
    - No penalty for {player}.
