# What a Vosk model must hear before `auto` trusts it. docs/models.md describes the self-check.
#
# The clips are synthetic speech, made by bench/speak.py from each one's file, voice and words, with Kokoro (Apache-2.0)
# and its French voice, which comes from the SIWIS data (CC BY 4.0).

game: trou
players: [Marie, Julien, Sophie, Paul]
key_words: [troubadour, pénalité]

calls:
  - {clip: call-1.ogg, voice: siwis, says: "Pénalité pour Marie !"}
  - {clip: call-2.ogg, voice: low, says: "Pénalité pour Julien !"}
  - {clip: call-3.ogg, voice: siwis, says: "Pénalité Sophie !"}
  - {clip: call-4.ogg, voice: low, says: "Paul, pénalité !"}
  - {clip: call-5.ogg, voice: im_nicola, says: "Une pénalité pour Sophie."}
  - {clip: call-6.ogg, voice: ef_dora, says: "Pénalité pour Paul."}
  - {clip: call-7.ogg, voice: siwis, says: "Julien, pénalité !"}
  - {clip: call-8.ogg, voice: low, says: "Pénalité Marie."}
  - {clip: call-9.ogg, voice: ef_dora, says: "Pénalité Julien !"}
  - {clip: call-10.ogg, voice: siwis, says: "Pénalité pour Sophie et Paul !"}

near_misses:
  - {clip: talk-1.ogg, voice: siwis, says: "Pas de pénalité pour Marie."}
  - {clip: talk-2.ogg, voice: low, says: "Pourquoi pénalité Julien ?"}
  - {clip: talk-3.ogg, voice: siwis, says: "Égalité pour Sophie."}
  - {clip: talk-4.ogg, voice: low, says: "Une part de gâteau pour Paul."}
  - {clip: talk-5.ogg, voice: im_nicola, says: "Quelle personnalité, Marie !"}
  - {clip: talk-6.ogg, voice: ef_dora, says: "Mauvaise idée, Julien."}
  - {clip: talk-7.ogg, voice: siwis, says: "Sophie, passe les chips."}
  - {clip: talk-8.ogg, voice: low, says: "Ça mérite une pénalité, Paul."}
  - {clip: talk-9.ogg, voice: ef_dora, says: "Une tasse de thé pour Marie."}
  - {clip: talk-10.ogg, voice: siwis, says: "Bien mérité, Julien !"}
