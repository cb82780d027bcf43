# Every word of the table page and of `troubadour history`. A missing key is taken from the English file.

shown:
  table: La table
  history: Historique
  join: Scannez pour jouer sur votre téléphone
  offline: Troubadour ne répond plus. Je le cherche…
  too_late: Trop tard, le jeu a avancé.
  failed: Ça n'a pas marché. Réessayez.
  name_too_long: Un prénom fait {most} caractères au plus.
  not_a_name: Il me faut un prénom que je puisse prononcer.
  not_a_number: Il me faut un nombre entre 0 et {most}.
  heard: Entendu
  not_understood: pas compris
  write: Écrire à Troubadour
  send: Envoyer
  field_name: Prénom
  field_number: Nombre
  controls: Commandes
  nobody_yet: Ajoutez les joueurs dans le sens des aiguilles d'une montre.
  group_games: Choisir un jeu
  group_pace: Rythme
  group_reader: Qui lit les cartes ?
  group_rounds: Manches
  group_target: Points pour gagner
  group_holes: Combien de trous ?
  group_value: Combien vaut la carte ?
  group_guess: Qu'est-ce qui est écrit ?

  round: Manche {round} sur {rounds}
  leg: Manche {round}
  card: Carte {card} sur {cards}
  target: Objectif {target} points
  practice: Pour du beurre
  do: À faire
  dont: Interdit

  scores: Scores
  scores_trou: Pénalités
  scores_kartatrou: Points
  scores_jumelles: Cartes
  scores_mes-10: Totaux
  scores_de-0-a-5: Manches gagnées
  players: Joueurs
  judge: Arbitre
  sits_out: Au repos
  turn: À son tour
  red: Carte rouge
  champion: Victoire
  place: "{place}e place"

  right: Bravo !
  wrong: Bien essayé !
  holes: trous
  one_hole: trou
  printed: écrit
  worth: vaut
  no_sum: pas de calcul
  guessed: "Réponse donnée : {guess}"

  no_games: Aucune partie pour l'instant.
  past_games: Dernières parties
  date: Date
  game: Jeu
  won_by: Victoire
  player: Joueur
  games: Parties
  wins: Victoires
  records: Records
  stopped: arrêtée
  unfinished: pas terminée
  chart: Score après chaque manche
  chart_kartatrou: Score après chaque tas

# By screen, or by the phase of a game.
headlines:
  lobby: On joue à quoi ?
  seating: Qui joue ?
  paused: Pause
  winner: Bravo, {players} !
  winners: Bravo, {players} !
  no_winner: Partie terminée
  ready: Prêts ?
  real_cards: "{judge} lit les cartes"
  preparation: Qui a déjà un tas ?
  turn: À toi, {turn} !
  no_turns: Faites des tas de dix !
  threatened: "{turn}, as-tu une verte ?"
  guessing: Je devine chez {holder}
  racing: Partez !
  counting: Comptez vos cartes
  announcing: Ça fait combien ?
  checking: On vérifie
  level: On fait la belle ?

# `label` is on the button. `says` is the sentence that does the same, and becomes the caption.
taps:
  "yes": {label: Oui, says: oui}
  "no": {label: Non, says: non}
  players: {label: "{player}", says: "{player}"}
  number: {label: Répondre, says: "{number}"}
  choose: {label: "{game}", says: "on joue à {game}"}
  rematch: {label: Revanche, says: revanche}
  introduce: {label: Ajouter, says: "moi c'est {name}"}
  leave: {label: Retirer, says: "{player} s'en va"}
  seated: {label: C'est tout, says: c'est tout}
  usual: {label: Comme d'habitude, says: comme d'habitude}
  give_up: {label: Changer de jeu, says: on arrête}
  start: {label: C'est parti, says: c'est parti}
  pause: {label: Pause, says: pause}
  resume: {label: On reprend, says: on reprend}
  undo: {label: Annuler, says: annule}
  redo: {label: Rétablir, says: rétablis}
  end: {label: Arrêter, says: on arrête}

  timed_pace: {label: Automatique, says: mode automatique}
  manual_pace: {label: Carte par carte, says: carte par carte}
  host_reads: {label: Troubadour, says: c'est toi qui lis}
  table_reads: {label: Nous, says: c'est nous qui lisons}
  rounds: {label: "{number}", says: "{number} manches", says_one: 1 manche}
  next: {label: Suivante, says: suivante}
  replay: {label: On la refait, says: on la refait}
  end_round: {label: Fin de la manche, says: fin de la manche}
  faster: {label: Plus vite, says: plus vite}
  slower: {label: Moins vite, says: moins vite}
  penalty: {label: Pénalité, says: "pénalité pour {player}"}
  remove: {label: "−1", says: "enlève la pénalité {player:de}"}

  target: {label: "{number}", says: "on va jusqu'à {number}"}
  pile: {label: Un tas, says: "un tas pour {player}"}
  swap: {label: J'échange, says: j'échange}
  red: {label: Rouge, says: "carte rouge pour {player}"}
  green: {label: Verte, says: "carte verte pour {player}"}
  violet: {label: Violette, says: "violette sur {player}"}
  blue: {label: Je devine, says: "je devine chez {player}"}
  mistake: {label: Y a une erreur, says: y a une erreur}
  holes: {label: "{number}", says: "{number} trous", says_one: 1 trou}
  value: {label: "{number}", says: "elle vaut {number}"}
  plus: {label: "+{number}", says: "plus {number}"}
  minus: {label: "−{number}", says: "moins {number}"}
  no_sum: {label: Pas de calcul, says: pas de calcul}
  hint: {label: Un indice, says: un indice}
  special_card: {label: C'est une spéciale, says: c'est une spéciale}

  finished: {label: Fini, says: "{player} a fini"}
  count: {label: Noter, says: "{player}, {number} cartes"}
  total: {label: Annoncer, says: "{number} en tout"}
  all_good: {label: Tout est bon, says: tout est bon}
  share: {label: On partage la victoire, says: non}
