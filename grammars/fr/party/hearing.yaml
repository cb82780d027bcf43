# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Troubadour. Chacun son trou, Kartatrou, les jumelles, mes dix et plus, de zéro à cinq.
  awaiting:
    new name: Troubadour. Je m'appelle Nicolas. Rajoute Sophie. Avec Julien, Anna et Paul. Moi, c'est Marie. Moi, c'est
      Laurent.
  usual: [Annule., C'est parti., On reprend., Troubadour.]
  answers:
    "yes": [Oui., Ouais., C'est ça., "Oui, c'est ça."]
    "no": [Non.]
    seated: [C'est tout., On est au complet.]
    number: ["{0..99}.", Non.]
    players: ["{player}.", Non.]
