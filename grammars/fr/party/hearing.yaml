# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Troubadour. Chacun son trou, Kartatrou, les jumelles, mes dix et plus, de zéro à cinq.
  awaiting:
    new name: Troubadour. Je m'appelle Nicolas. Rajoute Sophie. Avec Julien, Anna et Paul. Moi, c'est Marie. Moi, c'est
      Laurent.
  usual:
  - '{0..10:number}'
  - '{player}'
  - (oui|non|annule|c'est parti|troubadour)
  answers:
    "yes": [(oui|ouais)]
    "no": [non]
    number: ["{0..99:number}"]
    players: ["{player}"]
