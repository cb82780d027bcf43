# What the benchmark's synthetic players say while hearing is being tuned. Written and labelled by a model.
# {a}, {b} and {c} are different players.

voices: [siwis, low, im_nicola, ef_dora, hf_alpha]
tables:
  - [Léa, Hugo, Inès, Tom]
  - [Maman, Papa, Lili, Jean-Pierre, Zoé]
  - [Camille, Nathan, Yasmine, Paul, Karim]
newcomers:  # To be seated, one name for each voice.
  - [Camille, Julien, Nathalie, Karim, Manon]
  - [Sophie, Thomas, Emma, Louis, Agathe]
for_the_ear: {Nathan: Natan, Agathe: Agate, Thomas: Toma}  # espeak-ng would read these as English.
counts: {calls: 80, guesses: 36, scores: 40}

# Who speaks in the recordings of real people, and which share of the other recordings this split takes.
speakers: [zohra, jlo]
share: 0

# Everyone named gets a penalty. The plainest calls come most often, as they do at a table.
calls:
  - Pénalité pour {a} !
  - Pénalité {a} !
  - "{a}, pénalité !"
  - Une pénalité pour {a}.
  - Pénalité pour {a} et {b} !
  - Pénalité {a}, elle a pas bougé !
  - Pénalité pour {a}.
  - Mets une pénalité à {a}.
  - Mauvais doigt, {a} !
  - Pénalité {a}.
  - Alors, pénalité pour {a}.
  - Pénalité {a}, {b} et {c}.
  - Mets-en une à {a} !
  - Ah, pénalité pour {a} !
  - "{a} prend une pénalité."
  - Trop lent, pénalité pour {a} !

guesses:
  Moins un.: -1
  Plusse deux !: 2
  C'est écrit moins trois.: -3
  Y a marqué plusse quatre.: 4
  Plusse un.: 1
  Moins deux !: -2
  Il n'y a pas de calcul.: 0
  C'est écrit plusse trois.: 3
  Moins quatre.: -4
  C'est écrit moins deux.: -2
  Y a marqué moins un.: -1
  Plusse trois.: 3

# Each is said once, and must change nothing.
near_misses:
  - Pas de pénalité pour {a}.
  - Aucune pénalité pour {a}.
  - Ça mérite une pénalité, {a}.
  - Si tu bouges, pénalité, {a}.
  - Attention {a}, tu vas prendre une pénalité.
  - Pourquoi pénalité {a} ?
  - "{a} a déjà trois pénalités."
  - Il a dit pénalité {a}.
  - Mauvais choix, {a} !
  - Mets-en une au frais, {a} !
  - Mauvaise idée, {a}.
  - Mets-en une de côté, {a}.
  - "{a}, tu frôles la pénalité."
  - Un verre de rouge pour {a}.
  - Non, pas de pénalité pour {a} !
  - Presque pénalité pour {a} !
  - Une part de gâteau pour {a}.
  - Quelle personnalité, {a} !
  - Égalité pour {a} et {b}.
  - Zéro pénalité pour {a}.
  - Pénalité pour le chien !
  - Mauvais joueur, {a} !
  - Mauvais goût, {a}.
  - Mauvais jour, {a} ?
  - Mauvaise foi, {a} !
  - Mauvais plan, {a}.
  - Mets une chaise à {a}.
  - Mets une assiette pour {a}.
  - Mets une musique, {a}.
  - Mets-en un peu à {a}.
  - Mets ta veste, {a}.
  - Mets-toi là, {a}.
  - Une tasse de thé pour {a}.
  - Une bière pour {a} !
  - Alors, un café pour {a}.
  - Alors, ça va, {a} ?
  - Alors, pas de chance, {a}.
  - Pénible, ce jeu, {a}.
  - T'es pénible, {a} !
  - Pas de pitié pour {a} !
  - Priorité pour {a}.
  - Félicitations, {a} !
  - Bien mérité, {a} !
  - C'est la vérité, {a}.
  - Quelle rapidité, {a} !
  - Pénalité ou pas, {a} ?
  - C'est quoi, une pénalité, {a} ?
  - La prochaine fois, pénalité, {a}.
  - J'ai cru qu'il y avait pénalité pour {a}.
  - Sinon, pénalité pour {a}.
  - Jamais de pénalité pour {a}.
  - Tu veux une pénalité, {a} ?
  - "{a} mérite une pénalité."
  - "{a} prend une photo."
  - "{a} prend jamais de pénalité."
  - "{a}, passe les chips."
  - "{a}, téléphone !"
  - "{a}, tu peux m'aider ?"
  - "{a}, quelle qualité !"
  - Trop fort, {a} !
  - Trop drôle, {a} !
  - Encore gagné, {a} !
  - Encore un verre, {a} ?
  - Montre ton doigt, {a}.
  - Aucune chance, {a}.
  - Pénalité pour qui, déjà ?
  - Pénalité de retard sur mes impôts.
  - Tout à l'heure, c'était pénalité pour {a}.
  - Y avait pas pénalité, {a}.
  - On met pas de pénalité à {a}.
  - Heureusement, pas de pénalité, {a}.
  - Une de perdue, {a}.
  - Bonne nuit, {a} !
  - Un bisou pour {a}.
  - Pénélope arrive, {a}.

# What somebody else says just before a call.
remarks:
  - Oh là là !
  - Mais c'est pas possible !
  - Il reste des chips ?
  - J'ai rien compris.
  - Ah, trop drôle !
  - Attends, je me suis fait mal au doigt.
  - C'était moins une.
  - Elle est dure, celle-là.

# Beside those of tuning-scores.yaml. {m} and {n} are the points of {a} and {b}; "moins" and "perd" take them away.
scores:
  - "{a}, {m}."
  - "{a} {m}, {b} {n}."
  - Tu mets {m} à {a}.
  - "{a} a fait {m}, et {b} {n}."
  - Moins {m} pour {a}.
  - Alors, {m} pour {a}.
  - "{m} pour {a} et {n} pour {b}."
  - "{a} a fait {m}."
  - Ça fait {m} pour {a}.
  - "{a} gagne {m} points."

# First names that are on no list.
rare_names: [Maëlwenn, Ysaline, Gwendal, Philomène, Anatole, Soizic, Tanguy, Eulalie, Barnabé, Djamila, Ousmane, Honorine, Bérénice,
  Firmin, Sidonie]
