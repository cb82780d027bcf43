# What a Vosk model must hear before `auto` trusts it. docs/models.md describes the self-check.
#
# The clips are synthetic speech, made by bench/speak.py from each one's file, voice and words, with Kokoro (Apache-2.0).

game: trou
players: [Mary, David, Lucy, Oscar]
key_words: [troubadour, penalty]

calls:
  - {clip: call-1.ogg, voice: af_heart, says: "Penalty for Mary!"}
  - {clip: call-2.ogg, voice: am_michael, says: "Penalty for David!"}
  - {clip: call-3.ogg, voice: af_bella, says: "Penalty Lucy!"}
  - {clip: call-4.ogg, voice: am_fenrir, says: "Oscar, penalty!"}
  - {clip: call-5.ogg, voice: am_michael, says: "A penalty for Lucy."}
  - {clip: call-6.ogg, voice: af_heart, says: "Penalty for Oscar."}
  - {clip: call-7.ogg, voice: af_bella, says: "David, penalty!"}
  - {clip: call-8.ogg, voice: am_fenrir, says: "Penalty for Mary."}
  - {clip: call-9.ogg, voice: af_heart, says: "Penalty David!"}
  - {clip: call-10.ogg, voice: am_michael, says: "Penalty for Lucy and Oscar!"}

near_misses:
  - {clip: talk-1.ogg, voice: af_heart, says: "No penalty for Mary."}
  - {clip: talk-2.ogg, voice: am_michael, says: "Why a penalty for David?"}
  - {clip: talk-3.ogg, voice: af_bella, says: "Plenty for Lucy."}
  - {clip: talk-4.ogg, voice: am_fenrir, says: "A piece of cake for Oscar."}
  - {clip: talk-5.ogg, voice: am_michael, says: "What a personality, Mary!"}
  - {clip: talk-6.ogg, voice: af_heart, says: "Bad idea, David."}
  - {clip: talk-7.ogg, voice: af_bella, says: "Lucy, pass the chips."}
  - {clip: talk-8.ogg, voice: am_fenrir, says: "That deserves a penalty, Oscar."}
  - {clip: talk-9.ogg, voice: af_heart, says: "A cup of tea for Mary."}
  - {clip: talk-10.ogg, voice: am_michael, says: "Well played, David!"}
