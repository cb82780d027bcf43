# What the benchmark's synthetic players say. Written and labelled by a model, not recorded from players.
# {a}, {b} and {c} are different players. Thresholds are tuned on `tuning` alone; figures are reported on `held-out`.

splits:
  tuning:
    voices: [siwis, low, im_nicola, ef_dora, hf_alpha]
    tables:
      - [Léa, Hugo, Inès, Tom]
      - [Maman, Papa, Lili, Jean-Pierre, Zoé]
      - [Camille, Nathan, Yasmine, Paul, Maëlwenn]
    counts: {calls: 135, guesses: 45, near misses: 80, commands: 50}
  held-out:
    voices: [child, pf_dora, hm_omega, if_sara, em_alex]
    tables:
      - [Chloé, Lucas, Manon, Gabriel]
      - [Mamie, Arthur, Jade, Mohamed, Élise]
      - [Anne-Sophie, Théo, Margaux, Karim, Louis]
      - [Juliette, Baptiste, Nour, Antoine]
    counts: {calls: 200, guesses: 60, near misses: 100, commands: 50}

# Everyone named gets a penalty. The plainest calls are listed twice, as they are the most common.
calls:
  - Pénalité pour {a} !
  - Pénalité {a} !
  - "{a}, pénalité !"
  - Une pénalité pour {a}.
  - Pénalité pour {a}.
  - Pénalité pour {a} et {b} !
  - Pénalité {a}, elle a pas bougé !
  - Mets une pénalité à {a}.
  - Pénalité {a}.
  - Mauvais doigt, {a} !
  - Alors, pénalité pour {a}.
  - Pénalité {a}, {b} et {c}.
  - Mets-en une à {a} !

# Spelt for the ear: espeak-ng drops the s of « plus ».
guess forms: ["{}.", "C'est écrit {}.", "{} !", "Y a marqué {}."]
guesses:
  moins un: -1
  moins deux: -2
  moins trois: -3
  moins quatre: -4
  plusse un: 1
  plusse deux: 2
  plusse trois: 3
  plusse quatre: 4
  Il n'y a pas de calcul.: 0

near misses:
  - Pas de pénalité pour {a}.
  - Aucune pénalité pour {a}.
  - T'aurais dû avoir une pénalité.
  - Ça mérite une pénalité, {a}.
  - Si tu bouges, pénalité, {a}.
  - Attention {a}, tu vas prendre une pénalité.
  - Pourquoi pénalité {a} ?
  - "{a} a déjà trois pénalités."
  - Il a dit pénalité {a}.
  - "{a}, passe les chips."
  - Un verre de rouge pour {a}.
  - Non, pas de pénalité pour {a} !
  - C'est pas une pénalité, {a}.
  - Presque pénalité pour {a} !
  - Une part de gâteau pour {a}.
  - Quelle personnalité, {a} !
  - Égalité pour {a} et {b}.
  - Pas pénalité, {a}.
  - Zéro pénalité pour {a}.
  - Pénalité pour le chien !
  - C'est la réalité, {a}.
  - Bien joué, {a} !
  - J'ai annulé le resto.

# Each must do what the same words do when typed, in this game, after these typed lines.
commands:
  C'est parti !: [trou]
  Oui.: [trou, c'est parti, on arrête]
  Non.: [trou, c'est parti, on arrête]
  Annule.: [trou, c'est parti, "pénalité {a}"]
  Quel est le score ?: [trou, c'est parti]
  Pause.: [trou, c'est parti]
  Suivante.: [trou, c'est parti]
  Répète.: [trou, c'est parti]
  Troubadour, on arrête.: [trou, c'est parti]
  Troubadour, mets {a} à trois.: [trou, c'est parti]
  Enlève la pénalité de {a}.: [trou, c'est parti, "pénalité {a}"]
  Pénalité pour tout le monde sauf {a}.: [trou, c'est parti]
  Carte suivante.: [trou, c'est parti]
  On reprend.: [trou, c'est parti, pause]
  Un tas pour {a}.: [kartatrou, c'est parti]
  Carte rouge pour {a}.: [kartatrou, "{b} commence", c'est parti]
  Je devine chez {a}.: [kartatrou, "{b} commence", c'est parti]
  Trois trous.: [kartatrou, "{b} commence", c'est parti, "je devine chez {a}"]
  Ma carte vaut quatre.: [kartatrou, "{b} commence", c'est parti, "je devine chez {a}", deux trous]
  Trois.: [kartatrou, "{b} commence", c'est parti, "je devine chez {a}"]
  Je pose cinq, trois et deux.: [kartatrou, c'est parti]
  J'échange.: [kartatrou, c'est parti]
  "{a}.": [trou, c'est parti, pénalité]
