# Three games on the score sheet, each to its end. Written and labelled by a model. Tune nothing on this file.
# A move is what is said, and the points that it gives. The last move reaches the target.

- kind: highest wins
  players: [Clara, Maxime, Victor]
  setup: [On va jusqu'à deux cents.]
  moves:
    - [Vingt points pour Clara., {Clara: 20}]
    - [Maxime marque trente-cinq., {Maxime: 35}]
    - ["Victor, douze points.", {Victor: 12}]
    - [Quarante-huit points pour Maxime., {Maxime: 48}]
    - [Moins cinq pour Victor., {Victor: -5}]
    - ["Clara dix, Victor trente-deux.", {Clara: 10, Victor: 32}]
    - [Soixante-quinze points pour Clara., {Clara: 75}]
    - [Sept points pour Victor., {Victor: 7}]
    - ["Maxime, cinquante points.", {Maxime: 50}]
    - [Cent dix points pour Clara., {Clara: 110}]
  winners: [Clara]

- kind: lowest wins
  players: [Juliette, Romain, Antoine]
  setup: [C'est le plus petit score qui gagne., On va jusqu'à cent.]
  moves:
    - [Quinze points pour Romain., {Romain: 15}]
    - ["Juliette, quatre points.", {Juliette: 4}]
    - [Antoine marque vingt-trois., {Antoine: 23}]
    - [Dix-huit points pour Antoine., {Antoine: 18}]
    - [Moins deux pour Juliette., {Juliette: -2}]
    - ["Romain, trente points.", {Romain: 30}]
    - ["Juliette onze, Antoine neuf.", {Juliette: 11, Antoine: 9}]
    - [Vingt-six points pour Romain., {Romain: 26}]
    - [Juliette marque quatorze., {Juliette: 14}]
    - [Quarante points pour Romain., {Romain: 40}]
  winners: [Juliette]

- kind: teams
  players: [les Rouges, les Bleus]
  setup: [On va jusqu'à cinq cents.]
  moves:
    - [Quatre-vingt-dix points pour les Rouges., {les Rouges: 90}]
    - [Soixante-douze points pour les Bleus., {les Bleus: 72}]
    - ["Les Bleus, cent vingt points.", {les Bleus: 120}]
    - [Quarante-deux points pour les Rouges., {les Rouges: 42}]
    - [Les Rouges marquent quatre-vingts., {les Rouges: 80}]
    - [Quatre-vingt-deux points pour les Bleus., {les Bleus: 82}]
    - [Moins vingt pour les Rouges., {les Rouges: -20}]
    - [Cent soixante points pour les Bleus., {les Bleus: 160}]
    - ["Les Rouges, soixante points.", {les Rouges: 60}]
    - [Cent points pour les Bleus., {les Bleus: 100}]
  winners: [les Bleus]
