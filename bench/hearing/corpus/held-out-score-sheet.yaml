# Games on the score sheet, each to its end. Written and labelled by a model.
# A move is what is said, and the points that it gives. The last move reaches the target.

- kind: highest wins
  players: [Camille, Nicolas, Sophie]
  setup: [On va jusqu'à cent cinquante.]
  moves:
    - [Vingt-sept points pour Sophie., {Sophie: 27}]
    - [Nicolas marque dix-neuf points., {Nicolas: 19}]
    - ["Camille, quarante-quatre points.", {Camille: 44}]
    - ["Sophie seize, Nicolas trente et un.", {Sophie: 16, Nicolas: 31}]
    - [Moins huit pour Camille., {Camille: -8}]
    - ["Alors, cinquante-trois pour Nicolas.", {Nicolas: 53}]
    - [Sophie prend six points., {Sophie: 6}]
    - [Soixante-deux points pour Camille., {Camille: 62}]
    - ["Sophie, trente-huit.", {Sophie: 38}]
    - [Nicolas marque cinquante-cinq., {Nicolas: 55}]
  winners: [Nicolas]

- kind: highest wins
  players: [Amandine, Olivier, Pauline, Étienne]
  setup: [On joue jusqu'à trois cents.]
  moves:
    - ["Olivier, soixante-cinq points.", {Olivier: 65}]
    - [Quatre-vingt-quatre points pour Amandine., {Amandine: 84}]
    - [Pauline a fait quarante-sept points., {Pauline: 47}]
    - [Cent cinq points pour Étienne., {Étienne: 105}]
    - ["Vingt-deux pour Pauline et treize pour Olivier.", {Pauline: 22, Olivier: 13}]
    - ["Étienne, moins quinze.", {Étienne: -15}]
    - [Amandine marque cent vingt-huit., {Amandine: 128}]
    - [Mets trente-six points à Olivier., {Olivier: 36}]
    - ["Pauline soixante et onze, Étienne vingt-quatre.", {Pauline: 71, Étienne: 24}]
    - [Quatre-vingt-treize points pour Amandine., {Amandine: 93}]
  winners: [Amandine]

- kind: lowest wins
  players: [Élodie, Guillaume, Charlotte]
  setup: [C'est le plus petit score qui gagne., On va jusqu'à cent vingt.]
  moves:
    - [Guillaume prend vingt-huit points., {Guillaume: 28}]
    - [Trois points pour Élodie., {Élodie: 3}]
    - ["Charlotte, dix-sept points.", {Charlotte: 17}]
    - ["Élodie douze, Guillaume trente-quatre.", {Élodie: 12, Guillaume: 34}]
    - [Moins quatre pour Charlotte., {Charlotte: -4}]
    - [Vingt et un points pour Guillaume., {Guillaume: 21}]
    - [Élodie marque vingt-neuf., {Élodie: 29}]
    - ["Bon, neuf points pour Charlotte.", {Charlotte: 9}]
    - ["Élodie, un point.", {Élodie: 1}]
    - ["Guillaume, quarante-six points.", {Guillaume: 46}]
  winners: [Charlotte]

- kind: lowest wins
  players: [Sébastien, Margot, Aurélie, Vincent]
  setup: [Le plus petit score gagne., On va jusqu'à deux cents.]
  moves:
    - [Cinquante-huit points pour Margot., {Margot: 58}]
    - ["Sébastien, vingt-cinq points.", {Sébastien: 25}]
    - ["Aurélie quarante et un, Vincent quatorze.", {Aurélie: 41, Vincent: 14}]
    - [Margot prend soixante-dix-sept., {Margot: 77}]
    - [Moins dix points pour Vincent., {Vincent: -10}]
    - [Trente-trois pour Aurélie., {Aurélie: 33}]
    - [Vincent marque quarante-neuf points., {Vincent: 49}]
    - ["Onze points pour Sébastien, deux points pour Aurélie.", {Sébastien: 11, Aurélie: 2}]
    - [Enlève cinq points à Sébastien., {Sébastien: -5}]
    - [Soixante-huit points pour Margot., {Margot: 68}]
  winners: [Sébastien]

- kind: teams
  players: [les Filles, les Garçons]
  setup: [On va jusqu'à quatre cents.]
  moves:
    - [Quatre-vingt-six points pour les Filles., {les Filles: 86}]
    - [Les Garçons marquent soixante-seize., {les Garçons: 76}]
    - ["Les Filles, cent douze points.", {les Filles: 112}]
    - [Cinquante pour les Garçons., {les Garçons: 50}]
    - ["Les Filles soixante-quatre, les Garçons quatre-vingt-dix-huit.", {les Filles: 64, les Garçons: 98}]
    - [Moins trente pour les Garçons., {les Garçons: -30}]
    - [Les Filles ont fait quarante-cinq points., {les Filles: 45}]
    - [Cent dix-sept points pour les Garçons., {les Garçons: 117}]
    - ["Les Garçons, vingt points.", {les Garçons: 20}]
    - [Les Filles marquent cent quarante-deux points., {les Filles: 142}]
  winners: [les Filles]

- kind: teams
  players: [les Parents, les Enfants]
  setup: [On va jusqu'à sept cents points.]
  moves:
    - ["Les Enfants, cent trente points.", {les Enfants: 130}]
    - [Trente-deux points pour les Parents., {les Parents: 32}]
    - [Les Parents marquent cent soixante-deux., {les Parents: 162}]
    - [Deux cent cinquante points pour les Enfants., {les Enfants: 250}]
    - ["Les Parents quatre-vingt-huit, les Enfants soixante-quatorze.", {les Parents: 88, les Enfants: 74}]
    - ["Les Parents, moins quarante.", {les Parents: -40}]
    - [Les Enfants prennent quatre-vingt-onze points., {les Enfants: 91}]
    - ["Du coup, soixante-dix points pour les Parents.", {les Parents: 70}]
    - [Ajoute cent huit points pour les Parents., {les Parents: 108}]
    - [Cent quatre-vingts points pour les Enfants., {les Enfants: 180}]
  winners: [les Enfants]
