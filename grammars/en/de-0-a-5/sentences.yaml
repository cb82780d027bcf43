title: Zero to Five
called: ([from] (zero|nought) to five|[de] zéro à cinq|de 0 à 5)
include: [race]

intents:
  decider:
    kind: order
    say: ["[[<we_want>] (play|do|have)] [a|the] (decider|tiebreak[er]|tie break[er]|deciding (round|leg))", "<lets> break the tie"]
    examples: [let's play a decider, let's break the tie]
