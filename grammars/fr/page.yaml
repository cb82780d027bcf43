# The words of the table page and of `troubadour history`. A missing key is taken from the English file.
# A game's own words are in the `page` section of its YAML.

shown:
  lobby: On joue à quoi ?
  seating: Qui joue ?
  paused: Pause
  winners: Bravo, {players} !
  winners_one: Bravo, {players} !
  many_winners: "{count} gagnants, bravo !"
  no_winner: Partie terminée
  scores: Scores
  by_average: Score, et moyenne

  heard: Entendu
  not_understood: pas compris
  offline: Troubadour ne répond plus. Je le cherche…
  too_late: Trop tard, le jeu a avancé.
  already_done: C'est déjà fait.
  just_changed: L'écran vient de changer, je n'ai rien fait.
  failed: Pas de réponse. Réessayez, ça ne comptera qu'une fois.
  scan: Scannez le code pour jouer
  scan_where: Il est dans le Menu, sur le téléphone d'un joueur ou sur la télévision, et sur l'écran où Troubadour a été lancé.
  name_too_long: Un prénom fait {most} caractères au plus.
  not_a_name: Il me faut un prénom que je puisse prononcer.
  not_a_number: Il me faut un nombre entier entre {least} et {most}.
  not_whole: "Pas de décimales : il me faut un nombre entier."
  two_numbers: Je lis plusieurs nombres. Il m'en faut un seul.
  field_missing: Il manque « {field} ».

  controls: Commandes
  undo: Annuler
  pause: Pause
  end: Arrêter
  help: Aide
  menu: Menu
  history: Historique
  close: Fermer
  can_be_said: Vous pouvez dire « Troubadour », puis
  on_whom: pour qui ?
  join: Scannez pour jouer sur votre téléphone
  write: Écrire à Troubadour
  send: Envoyer
  field_name: Prénom
  field_number: Nombre
  change_sign: Changer de signe
  and: et
  players: Joueurs
  nobody_yet: Ajoutez les joueurs dans le sens des aiguilles d'une montre.
  tap_to_rename: Touchez un prénom pour le changer.
  table_full: La table est complète, ce jeu se joue à {count} au maximum.
  settings: Réglages
  rematch_settings: Réglages de la revanche
  aside: Parties à finir
  group_games: Choisir un jeu
  group_other_games: Autre jeu

  rounds: Manches
  latest_rounds: Dernières manches
  cell: Manche {round}, {player}
  missing: à compter
  write_down: Noter

  no_games: Aucune partie pour l'instant.
  past_games: Dernières parties
  average: moyenne
  out: hors jeu
  left: a quitté
  out_of: "{score} sur {played}"
  date: Date
  game: Jeu
  won_by: Victoire
  player: Joueur
  games: Parties
  wins: Victoires
  records: Records
  stopped: arrêtée
  unfinished: pas terminée
  chart: Évolution du score

# `label` is on the button. `says` is the sentence that does the same, and becomes the caption.
taps:
  "yes": {label: Oui, says: oui}
  "no": {label: Non, says: non}
  players: {label: "{player}", says: "{player}"}
  number: {label: Répondre, says: "{number}"}
  choose: {label: "{game}", says: "on joue à {game}"}
  resume_game: {label: Reprendre, says: "on reprend {name}"}
  drop_game: {label: Abandonner, says: "abandonne {name}"}
  rematch: {label: Revanche, says: revanche}
  join: {label: Ajouter, says: "ajoute {name}"}
  rename_player: {label: Renommer, says: "{player} s'appelle {name}"}
  leave: {label: Retirer, says: "{player} s'en va"}
  seated: {label: C'est tout, says: c'est tout}
  usual: {label: Comme d'habitude, says: comme d'habitude}
  start: {label: C'est parti, says: c'est parti}
  pause: {label: Pause, says: pause}
  resume: {label: On reprend, says: on reprend}
  undo: {label: Annuler, says: annule}
  redo: {label: Rétablir, says: rétablis}
  erase: {label: Tout effacer, says: efface tout}
  end: {label: Arrêter, says: on arrête}
