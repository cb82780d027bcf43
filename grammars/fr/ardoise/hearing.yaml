# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Troubadour. Elle perd 60. Il marque 8. Moins 70. 12 points pour {names}.
  usual:
    - "{number} points pour {player}."
    - "{number} pour {player}."
    - Moins {number} pour {player}.
    - Moins {number} points pour {player}.
    - "{player}, {number}."
    - "{player}, {number} points."
    - "{player}, moins {number}."
    - "{player} marque {number}."
    - "{player} marque {number} points."
    - "{player} a fait {number}."
    - Tu mets {number} à {player}.
    - Mets {number} à {player}.
    - "{player} prend {number} points."
    - "{player} perd {number} points."
    - "{player} {number}, {player} {number}."
    - "{player} perdent {number} points."
    - "{player} marquent {number}."
    - Non, {number}.
    - Ajoute {number} à {player}.
    - Enlève {number} points à {player}.
    - "{player} a {0..99} ans."
    - Encore {number} pour {player}.
    - "{player}, c'était {number}."
    - C'était pas {number}, c'était {number}.
    - "{player}, {0..99} virgule cinq."
    - "{player} double."
    - Manche suivante.
    - C'est à qui de donner ?
    - Belote pour {player}.
    - Capot pour {player}.
    - "{player} sont dedans."
    - Le reste pour eux.
    - "{player} a pris une garde, {0..3} bouts, {0..91} points."
    - Garde de {player}, chutée de {0..40}.
    - On va jusqu'à {number}.
    - On joue en {number} points.
    - On s'arrête à {number}.
    - C'est le plus petit score qui gagne.
    - "{number}."
  standing: [nameless]
  fallbacks: [tarot]
