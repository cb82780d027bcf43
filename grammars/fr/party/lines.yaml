lines:
  hello: Bonjour, ici Troubadour !
  which_game: On joue à {first}, ou à {second} ?
  games: Je connais {games}. Lequel vous tente ?
  listening: Je vous écoute.
  not_understood:
    either: [Je n'ai pas compris., Ça m'a échappé., Je n'ai pas bien saisi.]
  not_now: Ce n'est pas le moment.
  too_late: Trop tard, le jeu a avancé.
  no_set_score: Ici, je ne peux pas changer un score.
  missed: Pardon, j'étais distrait. Vous pouvez répéter ?
  too_long: Je me perds dans une si longue phrase.
  help_idle: Pour jouer, dites mon nom, puis par exemple « on joue à {game} ».
  help_seating: Dites chacun « je m'appelle » et votre prénom, puis « c'est tout ».
  help_paused: Le jeu est en pause. Pour continuer, dites « on reprend ».
  help_over: Cette partie est derrière nous. Dites « revanche », ou le nom du jeu qui vous tente.
  help_anywhere: Vous pouvez aussi me demander d'annuler, de faire une pause, ou de donner les scores.
  teach_which: Il me faut d'abord le nom du jeu.
  no_game: Il n'y a pas de partie en cours.

  ask_names:
    first: Qui joue ? À tour de rôle, dites « je m'appelle » et votre prénom, puis « c'est tout ».
    then: Qui joue ?
  reprompt_seating: Dis « je m'appelle », et ton prénom.
  reprompt_seated: Donnez-moi un autre prénom, ou dites « c'est tout ».
  offer_usual: Qui joue ? Toujours {players} ?
  new_table: On change d'équipe !
  same_players: On garde {players} ?
  same_table:
    either: [Parfait !, Très bien !, En place !]
  welcome:
    either: ["Bienvenue, {players} !", "Une place pour {players} !", "Quel plaisir de voir {players} !", "Enchanté, {players} !"]
  already_seated: "{player} est déjà à table."
  sounds_alike: "{name} ressemble trop à {player}. Je t'appellerai {nickname} !"
  hard_name: J'aurai du mal à reconnaître {name}. Je t'appellerai {nickname} !
  say_name_again: Tu peux me redire ton prénom, ou l'épeler ?
  name_dropped: Pardon, j'enlève {players}. Redis-moi ton prénom, ou épelle-le.
  reserved_name: « {name} », je risque de confondre. Donne-moi un autre nom.
  name_taken: Le nom {name:de} est déjà pris.
  name_will_not_do: J'aurais du mal à reconnaître {name}. Trouve-moi un autre nom.
  rename_whom: Qui dois-je appeler {name} ?
  renamed: Va pour {new} !
  ask_same_person: C'est la même personne que dans les parties d'avant ?
  same_person: Ses anciennes parties passent au nom {new:de}.
  table_too_large: Ce jeu se joue à {count} au maximum.
  offer_nickname: J'ai du mal avec ton prénom. Je peux t'appeler {nickname} ?
  name_too_long: Ce prénom est trop long pour moi.
  no_usual: Je ne vous connais pas encore. Dites-moi vos prénoms.
  too_few:
    one: Il me faut au moins un nom.
    other: Il faut au moins {count} joueurs.
  too_many: La table est pleine, on joue à {count} au maximum.
  anyone_else: Quelqu'un d'autre ? Sinon, dites « c'est tout ».
  table: "{players}, voici {game} !"
  confirm_leave: Je libère la place {player:de}, c'est sûr ?
  goodbye: À bientôt, {player} !

  offer_resume: Il nous reste une partie {game:de} à finir.
  ask_resume: Envie de vous y remettre ?
  nothing_to_resume: Il n'y a pas de partie à reprendre.
  paused:
    either: [Je vous attends., Prenez votre temps., Je ne bouge pas.]
  resumed:
    either: [À nous !, En place !, Content de vous retrouver !]
  already_playing: Le jeu est en cours.
  anyone_there: Vous êtes toujours là ?
  asleep: Je me tais, mais j'écoute encore. Dites mon nom pour me réveiller.
  awake: Me voilà !
  sound_back: J'avais perdu le son, mais tout est réparé.
  cannot_save: Attention, je n'arrive plus à enregistrer la partie. Je garde les scores en tête.

  confirm_end: Cette partie s'achève ici, c'est sûr ?
  stopped: D'accord, je range mon carnet.
  confirm_erase: J'efface vos prénoms et toutes vos parties, c'est sûr ?
  erased: C'est fait, j'ai tout oublié.
  cannot_erase: Je n'ai pas réussi à tout effacer.
  never_mind:
    either: [Entendu., Très bien., Je n'ai rien dit.]
  say_number: Tu peux me redire le nombre ?
  which_number: Je ne suis pas sûr du nombre. Tu peux répéter ?

  undone:
    either: ["Oublions {move}.", "Un coup d'éponge sur {move}."]
  redone: Revoilà {move}.
  noted: En dernier, j'ai noté {move}.
  nothing_to_undo: Il n'y a rien à annuler.
  nothing_to_redo: Il n'y a rien à rétablir.
  nothing_noted: Je n'ai encore rien noté.
  move_join: l'arrivée {players:de}
  move_leave: le départ {player:de}
  move_set_score: le nouveau score {player:de}
  move_rule: le dernier réglage
  move_stop: l'arrêt de la partie
  move_new_game: le changement de partie
  move_rename: le changement de nom {player:de}
  move_unknown: le dernier coup

  volume: Comme ça ?
  loudest: Je suis à fond !
  softest: Je chuchote déjà !
  no_pace: Ici, c'est vous qui donnez le rythme.
  last_winner:
    one: La dernière partie {game:de} a été gagnée par {players}.
    other: La dernière partie {game:de} a été gagnée par {players}, à égalité.
  won_by: Victoire pour {players} !
  no_last_winner: Je n'ai pas encore vu de partie gagnée.

  terse: Promis, je m'en tiens à l'essentiel.
  chatty: Je retrouve ma langue !
  all_level: Personne ne se détache.
  is_first: En tête, nous avons {players}.
  is_second: En deuxième position, nous avons {players}.
  is_third: En troisième position, nous avons {players}.
  nobody_there: Cette place n'est prise par personne.
  is_last: Pour fermer la marche, nous avons {players}.
  most_wins:
    one: "{players} mène avec {wins}."
    other: "{players} mènent avec {wins}."
  wins:
    one: une victoire
    other: "{count:f} victoires"
  no_wins: Personne n'a encore gagné.
  record: "Le record {game:de} est de {score}, signé {players}."
  no_record: Il n'y a pas encore de record à battre.
  new_record: Et c'est un nouveau record, signé {players} !

  # When it is not sure of a sentence, the host asks unsure_INTENT. A game may word its own.
  unsure_move: Je note {move} ?
  unsure_words: Tu as dit « {words} » ?
  unsure_introduce: &name Tu as dit {players} ?
  unsure_bare_names: *name
  unsure_rename: *name
  unsure_join: J'ajoute {players} ?
  unsure_rename_player: Je change son nom en {name} ?
  unsure_leave: &leave Je libère la place {player:de} ?
  unsure_unseat: *leave
  unsure_choose: &game Tu as dit {game} ?
  unsure_game_named: *game
  unsure_usual: Je reprends la dernière table ?
  unsure_seated: J'ai bien tous les prénoms ?
  unsure_start: Tu as dit que c'était parti ?
  unsure_undo: &undo Je reviens en arrière ?
  unsure_confess: *undo
  unsure_redo: Je rétablis le dernier coup ?
  unsure_pause: Vous voulez une pause ?
  unsure_resume: La récré est finie ?
  unsure_rematch: Vous voulez tout reprendre du début ?
  unsure_end: Cette partie s'achève ici, c'est sûr ?
  unsure_sleep: Je me tais ?
