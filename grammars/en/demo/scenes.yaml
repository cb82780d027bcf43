# The scenes of `troubadour demo`, whose clips `troubadour doctor` also plays.
#
# The clips are synthetic speech, made by bench/speak.py from each step's clip, voice and words, with Kokoro (Apache-2.0).

- game: trou
  settings: [trou.reader=host, trou.judge=table, trou.rounds=1, trou.pace=1.5, trou.deck=null]
  players: [Lucy, Oscar]
  steps:
    - {clip: start.ogg, voice: af_heart, says: "Let's go!"}
    - {clip: penalty-1.ogg, voice: am_michael, says: "Penalty for Lucy!", after_card: 2}
    - {clip: talk.ogg, voice: af_heart, says: "Careful Oscar, you're going to get a penalty.", after_card: 4}
    - {clip: penalty-2.ogg, voice: af_heart, says: "Penalty for Oscar, he didn't move!", after_card: 6}
    - {clip: penalty-3.ogg, voice: af_heart, says: "That's a penalty for Oscar!", after_card: 9}

- game: kartatrou
  settings: [kartatrou.target=30, kartatrou.turns=true]
  players: [Lucy, Oscar]
  steps:
    - {clip: start.ogg, voice: af_heart, says: "Let's go!"}
    - {clip: pile.ogg, voice: af_heart, says: "I lay five, three and two."}
    - {clip: guess.ogg, voice: am_michael, says: "I guess, on Lucy!"}
    - {clip: holes.ogg, voice: am_michael, says: "There are three holes."}
    - {clip: value.ogg, voice: af_heart, says: "My card is worth one."}
    - {clip: answer.ogg, voice: am_michael, says: "It says minus two."}

- game: ardoise
  settings: [ardoise.preset=uno, ardoise.target=50]
  players: [Lucy, Oscar]
  steps:
    - {clip: points-1.ogg, voice: af_heart, says: "Twenty points for Lucy."}
    - {clip: points-2.ogg, voice: am_michael, says: "Thirty-five points for Oscar."}
    - {clip: points-3.ogg, voice: af_heart, says: "Lucy scores forty points!"}
    - {clip: over.ogg, voice: af_heart, says: "Yes, that's right."}
