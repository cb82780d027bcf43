title: Zéro à cinq
called: "[de] zéro à cinq"
include: [race]

intents:
  correct:
    say: ["(<sorry_no>|en fait) <is> {player}"]
    examples: ["non, c'était Lili"]
  decider:
    say: ["[on fait|on joue] (la|une) belle"]
    examples: [on fait la belle]
