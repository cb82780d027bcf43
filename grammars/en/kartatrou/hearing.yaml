# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Troubadour. I guess, swap, I lay, holes, red card. A pile for {names}.
  awaiting:
    guess: >-
      Minus one, plus two, minus three, plus four, plus one, minus two, plus three, minus four. No sum. It says. My card is
      worth. Holes.
  usual:
    - A pile for {player}.
    - "{2..3} piles for {player}."
    - "{player} made ten."
    - "{1..4} holes."
    - There are {1..4} holes.
    - My card is worth {0..5}.
    - It says plus {1..5}.
    - It says minus {1..5}.
  answers:
    number: ["{0..5}."]
    guess: ["Plus {1..5}.", "Minus {1..5}.", "It says plus {1..5}.", "It says minus {1..5}.", Plus., Minus., No sum.]
