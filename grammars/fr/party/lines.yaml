lines:
  hello: Bonjour, ici Troubadour !
  which_game: On joue à Chacun son trou, ou à Kartatrou ?
  games: Je connais {games}. Lequel vous tente ?
  listening: Oui ?
  hint: Pardon ? Au besoin, demandez-moi de l'aide.
  pardon: Pardon ?
  not_now: Pas pour l'instant.
  too_long: C'est trop long pour moi.
  help_idle: Pour jouer, dites mon nom, puis « on joue à Chacun son trou », ou « on fait un Kartatrou ».
  help_seating: Dites chacun « je m'appelle » et votre prénom, puis « c'est tout ».
  help_paused: Le jeu est en pause. Pour continuer, dites « on reprend ».
  help_over: Cette partie est derrière nous. Demandez-moi une revanche, ou un autre jeu.
  help_anywhere: Vous pouvez aussi me demander d'annuler, de faire une pause, ou de donner les scores.
  teach_which: Choisissez d'abord un jeu, et je vous l'explique.
  no_game: Il n'y a pas de partie en cours.

  ask_names: Qui joue ? Dans le sens des aiguilles d'une montre, dites chacun « je m'appelle » et votre prénom. Terminez par « c'est tout ».
  offer_usual: Si ce sont les mêmes joueurs, dites « comme d'habitude ».
  welcome: Bienvenue, {players} !
  already_seated: "{player} est déjà à table."
  sounds_alike: "{name} ressemble trop à {player}. Je t'appellerai {nickname} !"
  hard_name: J'aurai du mal à reconnaître {name}. Je t'appellerai {nickname} !
  say_name_again: Tu peux me redire ton prénom ?
  offer_nickname: J'ai du mal avec ton prénom. Je peux t'appeler {nickname} ?
  name_too_long: Ce prénom est trop long pour moi.
  no_usual: Je ne vous connais pas encore. Dites-moi vos prénoms.
  too_few: Il faut au moins {count} joueurs.
  too_many: La table est pleine, on joue à {count} au maximum.
  anyone_else: Quelqu'un d'autre ? Sinon, dites « c'est tout ».
  table: "{game}, avec {players} !"
  confirm_leave: On continue sans {player}, c'est sûr ?
  goodbye: À bientôt, {player} !

  offer_resume: Il nous reste une partie {game:de} à finir.
  ask_resume: On la reprend ?
  nothing_to_resume: Il n'y a pas de partie à reprendre.
  paused: Je vous attends.
  resumed: Nous revoilà !
  already_playing: Le jeu est en cours.
  anyone_there: Vous êtes toujours là ?
  asleep: Je me tais. Appelez-moi par mon nom pour me réveiller.
  awake: Me voilà !
  sound_back: J'avais perdu le son. Me revoilà !
  cannot_save: Attention, je n'arrive plus à enregistrer la partie. Je garde les scores en tête.

  confirm_end: Vous voulez vraiment arrêter cette partie ?
  stopped: D'accord, on en reste là.
  confirm_erase: J'efface vos prénoms et toutes vos parties, c'est sûr ?
  erased: C'est fait, j'ai tout oublié.
  cannot_erase: Je n'ai pas réussi à tout effacer.
  never_mind: Entendu.
  which_player: "{first}, ou {second} ?"
  say_again: Je ne suis pas sûr d'avoir compris. Tu peux répéter ?
  which_number: Je ne suis pas sûr du nombre. Tu peux répéter ?

  undone: Oublions {move}.
  redone: Revoilà {move}.
  noted: En dernier, j'ai noté {move}.
  nothing_to_undo: Il n'y a rien à annuler.
  nothing_to_redo: Il n'y a rien à rétablir.
  nothing_noted: Je n'ai encore rien noté.
  move_join: l'arrivée {players:de}
  move_leave: le départ {player:de}
  move_set_score: le nouveau score {player:de}
  move_unknown: le dernier coup

  volume: Comme ça ?
  loudest: Je suis à fond !
  softest: Plus bas, vous ne m'entendriez plus.
  no_pace: Ici, c'est vous qui donnez le rythme.
  last_winner:
    one: La dernière partie {game:de} a été gagnée par {players}.
    other: La dernière partie {game:de} a été gagnée par {players}, à égalité.
  won_by: La victoire est revenue à {players}.
  no_last_winner: Je n'ai pas encore vu de partie gagnée.
