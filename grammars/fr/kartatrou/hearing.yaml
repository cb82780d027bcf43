# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Troubadour. Je devine chez, j'échange, je pose, trous, carte rouge. Un tas pour {names}.
  awaiting:
    guess: >-
      Moins un, plus deux, moins trois, plus quatre, plus un, moins deux, plus trois, moins quatre. Pas de calcul. Y a marqué,
      c'est écrit. Ma carte vaut. Trous.
  usual:
    - Un tas pour {player}.
    - "{2..3} tas pour {player}."
    - "{player} a fait dix."
    - Je pose un tas.
    - J'échange.
    - Je devine chez {player}.
    - Carte rouge pour {player}.
    - "{1..4} trous."
    - Il y a {1..4} trous.
    - Ma carte vaut {0..5}.
    - Elle vaut {0..5}.
    - C'est écrit plus {1..5}.
    - C'est écrit moins {1..5}.
    - Y a marqué plus {1..5}.
    - Y a marqué moins {1..5}.
    - Plus {1..5}, euh non, moins {1..5}.
    - Plus {1..5}, euh non, plus {1..5}.
    - Moins {1..5}, euh non, plus {1..5}.
    - Moins {1..5}, euh non, moins {1..5}.
  decoys:
    - (un|du) (thé|chat|plat|café|gâteau|tabouret|câlin|bravo) pour {player}
    - (un verre de|du|un petit|un pull|un feutre) (rouge|vert|bleu|violet) pour {player}
  answers:
    number: ["{0..5}."]
    guess:
      - Plus {1..5}.
      - Moins {1..5}.
      - C'est écrit plus {1..5}.
      - C'est écrit moins {1..5}.
      - Y a marqué plus {1..5}.
      - Y a marqué moins {1..5}.
      - "{1..5} de plus."
      - "{1..5} de moins."
      - Plus.
      - Moins.
      - Pas de calcul.
      - Y a pas de calcul.
      - Il n'y a pas de calcul.
