# What the benchmark's synthetic players say for the reported figures. Written and labelled by a model.
# Tune nothing on this file. It has the form of tuning.yaml, and shares no name, voice or near miss with it,
# though `child` is the voice `siwis`, shifted.

voices: [child, pf_dora, hm_omega, if_sara, em_alex]
tables:
  - [Clara, Maxime, Océane, Bastien]
  - [Mamie, Arthur, Jade, Mohamed, Élise]
  - [Anne-Laure, Théo, Margot, Samir, Victor]
  - [Juliette, Romain, Nour, Antoine]
newcomers:
  - [Chloé, Nicolas, Sarah, Pierre, Mathilde]
  - [Alice, Vincent, Pauline, Mathis, Céline]
  - [Laura, Guillaume, Charlotte, Olivier, Lucie]
for_the_ear: {Mohamed: Mo-amède, Mathis: Matisse, Nicolas: Nicola, Arthur: Artur, Mathilde: Matilde, Sarah: Sara, Théo: Téo}
counts: {calls: 100, guesses: 50, scores: 40}

speakers: [childsplay, artikulate]
share: 1

calls:
  - Pénalité pour {a} !
  - Pénalité {a} !
  - "{a}, pénalité !"
  - Une pénalité pour {a} !
  - Pénalité pour {a}.
  - Pénalité {a} et {b} !
  - Pénalité pour {a}, il a pas bougé.
  - Donne une pénalité à {a}.
  - Pénalité {a}.
  - Mauvais doigt, {a} !
  - Bon, pénalité pour {a}.
  - Pénalité pour {a}, {b} et {c} !
  - Mets-en une à {a}.
  - Pénalité pour {a} !
  - Allez, pénalité {a} !
  - "{a}, une pénalité."
  - Pénalité {a}, mauvais trou !
  - Encore une pénalité pour {a}.
  - Pénalité pour {a}, s'il te plaît.
  - Une pénalité à {a}.

guesses:
  Moins un !: -1
  Plusse deux.: 2
  Y a marqué moins trois.: -3
  C'est écrit plusse quatre.: 4
  Plusse un !: 1
  Moins deux.: -2
  Y a pas de calcul.: 0
  Plusse trois !: 3
  C'est écrit moins quatre.: -4
  Y a marqué moins deux.: -2
  C'est écrit plusse un.: 1
  Moins trois.: -3
  Plusse quatre.: 4

near_misses:
  - Mauvais perdant, {a} !
  - Mauvais calcul, {a}.
  - Mauvais signe, {a}.
  - Mauvais endroit, {a}.
  - Mauvais temps demain, {a}.
  - Mauvais souvenir, {a} !
  - Mauvaise pioche, {a} !
  - Mauvaise nouvelle, {a}.
  - Mauvais verre, {a} !
  - Mauvaise blague, {a}.
  - Mets-en une au four, {a}.
  - Mets-en une dans le sac, {a} !
  - Mets-en moins à {a}.
  - Mets-en une sur la table, {a}.
  - Mets une serviette à {a}.
  - Mets une bûche, {a}.
  - Mets un bonnet à {a}.
  - Mets la lumière, {a}.
  - Mets une olive pour {a}.
  - Donne une fourchette à {a}.
  - Donne la télécommande à {a}.
  - Rajoute un coussin pour {a}.
  - Une tisane pour {a}.
  - Une minute pour {a}.
  - Une petite pensée pour {a}.
  - Une spécialité pour {a} !
  - Une médaille pour {a} !
  - Une limonade pour {a}.
  - Un peu de pâté pour {a}.
  - Alors, à la santé de {a} !
  - Alors, pas de dessert pour {a}.
  - Alors, t'en penses quoi, {a} ?
  - Aucune idée, {a}.
  - Aucune excuse pour {a}.
  - Aucune faute pour {a} !
  - Pas de panique, {a}.
  - Pas de bol pour {a}.
  - Pas une seule pénalité pour {a} !
  - Pas encore de pénalité pour {a}.
  - Mais non, pas pénalité {a} !
  - Toujours pas de pénalité pour {a}.
  - Y a pas de pénalité pour {a}.
  - C'était pas une pénalité pour {a}.
  - Sans pénalité pour {a}.
  - Ne mets pas de pénalité à {a}.
  - Si tu triches, pénalité pour {a}.
  - Si ça continue, pénalité {a}.
  - Si elle rigole, pénalité pour {a}.
  - Encore un mot et c'est pénalité, {a}.
  - Bientôt une pénalité pour {a}.
  - Gare à la pénalité, {a} !
  - Fais gaffe à la pénalité, {a}.
  - Ça sent la pénalité, {a}.
  - Ça valait une pénalité, {a}.
  - On aurait pu mettre une pénalité à {a}.
  - J'ai failli dire pénalité {a}.
  - Qui a dit pénalité pour {a} ?
  - Elle a crié pénalité {a}.
  - Comment ça, pénalité pour {a} ?
  - Pourquoi une pénalité pour {a} ?
  - Combien de pénalités pour {a} ?
  - Hier, il y a eu pénalité pour {a}.
  - Il suffit de dire pénalité {a}.
  - Quand tu te trompes, c'est pénalité, {a}.
  - "{a} déteste les pénalités."
  - "{a} a évité la pénalité."
  - "{a} risque une pénalité."
  - "{a} prend une part de tarte."
  - "{a} n'a aucune pénalité."
  - "{a}, t'as échappé à la pénalité !"
  - "{a}, viens à côté."
  - "{a}, un peu de thé ?"
  - "{a}, quelle mentalité !"
  - "{a}, t'as fini ton dîner ?"
  - "{a}, pas de pénalité."
  - "{a}, à toi de jouer !"
  - Pénalité pour l'arbitre !
  - Pénalité pour la France, au rugby.
  - Pénalité, c'est un grand mot, {a}.
  - Pénalité pour personne, {a}.
  - Peinard, {a} !
  - Peine perdue, {a}.
  - Pas mal, {a} !
  - Publicité pour {a} !
  - Liberté pour {a} !
  - Immunité pour {a} !
  - Difficulté pour {a}.
  - Finalement, c'est pour {a}.
  - Quelle agilité, {a} !
  - Un peu de dignité, {a}.
  - Bien essayé, {a} !
  - Joyeux anniversaire, {a} !
  - Trop rapide, {a} !
  - Trop mignon, {a}.
  - Encore bravo, {a} !
  - Encore du fromage, {a} ?
  - Une de plus et j'arrête, {a}.
  - Joli doigt, {a} !
  - C'est mon doigt, {a} !
  - Dernier morceau pour {a}.

remarks:
  - Oh non !
  - Mais n'importe quoi !
  - Quelqu'un veut du café ?
  - J'en peux plus.
  - Ah, bien vu !
  - Doucement, tu vas renverser mon verre.
  - Ça va beaucoup trop vite.
  - Je l'avais pas vue venir.

scores:
  - Mets {m} points à {a}.
  - "{a} {m}."
  - "{a}, {m}, {b}, {n}."
  - "{a} marque {m} et {b} {n}."
  - "{a}, moins {m}."
  - Bon, {m} points pour {a}.
  - "{m} pour {a}, {n} pour {b}."
  - "{a} a marqué {m} points."
  - Pour {a}, {m}.
  - "{a} perd {m} points."

rare_names: [Aurèle, Bleuenn, Cassandre, Domitille, Évariste, Fantine, Gontran, Hortense, Idriss, Josiane, Kélian, Ludivine, Médéric,
  Noéline, Octave, Prune, Rozenn, Sékou, Tiphaine, Zéphyrin]
