title: Zéro à cinq
called: "[de] zéro à cinq"
include: [race]

intents:
  decider:
    kind: order
    say: ["([on fait|on joue|faire] ((la|une) belle|une (dernière|troisième) [manche]|une manche décisive)|on se départage)"]
    examples: [on fait la belle]
