# The scenes of `troubadour demo`, whose clips `troubadour doctor` also plays.
#
# The clips are synthetic speech, made by bench/speak.py from each step's clip, voice and words, with Kokoro (Apache-2.0)
# and its French voice, which comes from the SIWIS data (CC BY 4.0).

- game: trou
  settings: [trou.reader=host, trou.judge=table, trou.rounds=1, trou.pace=1.5, trou.deck=null]
  players: [Léa, Hugo]
  steps:
    - {clip: start.ogg, voice: siwis, says: "C'est parti !"}
    - {clip: penalty-1.ogg, voice: low, says: "Pénalité pour Léa !", after_card: 2}
    - {clip: talk.ogg, voice: child, says: "Attention Hugo, tu vas prendre une pénalité.", after_card: 4}
    - {clip: penalty-2.ogg, voice: child, says: "Hugo, pénalité, il a pas bougé !", after_card: 6}
    - {clip: penalty-3.ogg, voice: child, says: "Une pénalité pour Hugo !", after_card: 9}

- game: kartatrou
  settings: [kartatrou.target=30, kartatrou.turns=true]
  players: [Léa, Hugo]
  steps:
    - {clip: start.ogg, voice: siwis, says: "C'est parti !"}
    - {clip: pile.ogg, voice: child, says: "Je pose cinq, trois et deux."}
    - {clip: guess.ogg, voice: low, says: "Je devine !"}
    - {clip: holes.ogg, voice: low, says: "Il y a trois trous."}
    - {clip: value.ogg, voice: child, says: "Ma carte vaut un."}
    - {clip: answer.ogg, voice: low, says: "C'est écrit moins deux."}

- game: ardoise
  settings: [ardoise.preset=uno, ardoise.target=50]
  players: [Léa, Hugo]
  steps:
    - {clip: points-1.ogg, voice: siwis, says: "Vingt points pour Léa."}
    - {clip: points-2.ogg, voice: low, says: "Trente-cinq points pour Hugo."}
    - {clip: points-3.ogg, voice: child, says: "Léa marque quarante points !"}
    - {clip: over.ogg, voice: siwis, says: "Oui, c'est ça."}
