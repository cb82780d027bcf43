# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Troubadour. Wrong finger! No penalty. Penalty for {names}.
  usual:
  - penalty for {player}
  - penalty {player}
  - '{player} penalty'
  - no penalty for {player}
