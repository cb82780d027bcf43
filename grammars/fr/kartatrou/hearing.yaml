# For the recognisers. docs/hearing.md explains each key.

hearing:
  hint: Troubadour. Je devine chez, j'échange, je pose, trous, carte rouge. Un tas pour {names}.
  awaiting:
    guess: Moins un, plus deux, moins trois, plus quatre, plus un, moins deux, plus trois, moins quatre. Pas de calcul.
      Y a marqué, c'est écrit. Ma carte vaut. Trous. Je devine.
  usual:
  - un tas pour {player}
  - '{1..4:number} trous'
  - ma carte vaut {0..5:number}
  - '[c''est écrit] plus {1..5:number}'
  - '[c''est écrit] moins {1..5:number}'
  decoys:
  - (un|du) (thé|chat|plat|café|gâteau|tabouret|câlin|bravo) pour {player}
  - (un verre de|du|un petit|un pull|un feutre) (rouge|vert|bleu|violet) pour {player}
  answers:
    number: ["{0..5:number}"]
    guess: ["[c'est écrit] (plus|moins) {1..5:number}", "[il n'y a|y a] pas de calcul"]
