# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Troubadour. I guess, swap, I lay, holes, red card. A pile for {names}.
  awaiting:
    guess: Minus one, plus two, minus three, plus four, plus one, minus two, plus three, minus four. No sum. It says. My
      card is worth. Holes. I guess.
  usual:
  - '{player} made ten'
  - '{1..4:number} holes'
  - my card is worth {0..5:number}
  - '[it says] plus {1..5:number}'
  - '[it says] minus {1..5:number}'
  answers:
    number: ["{0..5:number}"]
    guess: ["[it says] (plus|minus) {1..5:number}", no sum]
