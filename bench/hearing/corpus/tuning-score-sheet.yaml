# Games on the score sheet, each to its end. Written and labelled by a model.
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

- kind: highest wins
  players: [Léa, Hugo, Inès, Tom]
  setup: [On joue en trois cents points.]
  moves:
    - ["Léa, vingt points.", {Léa: 20}]
    - [Treize points pour Hugo., {Hugo: 13}]
    - [Inès marque soixante-sept., {Inès: 67}]
    - ["Tom six, Léa dix-neuf.", {Tom: 6, Léa: 19}]
    - [Moins quinze pour Hugo., {Hugo: -15}]
    - [Ajoute cinquante-quatre à Tom., {Tom: 54}]
    - [Cent trente-huit points pour Inès., {Inès: 138}]
    - [Hugo perd trois points., {Hugo: -3}]
    - [Seize pour Léa., {Léa: 16}]
    - [Quatre-vingt-dix-sept points pour Inès., {Inès: 97}]
  winners: [Inès]

- kind: lowest wins
  players: [Camille, Paul, Yasmine, Karim]
  setup: [Le plus petit score gagne., On s'arrête à cent cinquante.]
  moves:
    - [Huit points pour Paul., {Paul: 8}]
    - [Karim prend vingt-neuf points., {Karim: 29}]
    - ["Yasmine, quarante-et-un.", {Yasmine: 41}]
    - [Un point pour Camille., {Camille: 1}]
    - [Moins dix pour Paul., {Paul: -10}]
    - ["Karim trente, Yasmine cinq.", {Karim: 30, Yasmine: 5}]
    - [Camille marque dix-sept points., {Camille: 17}]
    - [Enlève douze points à Yasmine., {Yasmine: -12}]
    - ["Paul, deux points.", {Paul: 2}]
    - [Cent cinq points pour Karim., {Karim: 105}]
  winners: [Paul]

- kind: teams
  players: [les Parents, les Enfants]
  setup: [On va jusqu'à mille.]
  moves:
    - [Cent cinquante points pour les Parents., {les Parents: 150}]
    - [Les Enfants marquent cent douze., {les Enfants: 112}]
    - ["Les Parents, soixante-dix points.", {les Parents: 70}]
    - [Deux cent cinquante pour les Enfants., {les Enfants: 250}]
    - [Moins trente pour les Parents., {les Parents: -30}]
    - ["Les Parents cinquante-deux, les Enfants cent dix.", {les Parents: 52, les Enfants: 110}]
    - [Quatre-vingt-un points pour les Enfants., {les Enfants: 81}]
    - [Les Parents perdent vingt-cinq points., {les Parents: -25}]
    - [Trente-six points pour les Parents., {les Parents: 36}]
    - [Cinq cents points pour les Enfants., {les Enfants: 500}]
  winners: [les Enfants]
