lines:
  ask_names:
    first: Qui joue ? Le plus jeune d'abord, puis dans le sens des aiguilles d'une montre, dites « je m'appelle » et votre prénom. Terminez par « c'est tout ».
    then: Qui joue ? Le plus jeune d'abord.
  prepare:
    first:
      - Cinq cartes chacun, et il faudra atteindre {target} points.
      - Si vous avez déjà des tas de dix, annoncez-les. Ensuite, dites-moi quand c'est parti !
    then: Il faudra {target} points. Des tas à annoncer ?
  go:
    first: La chasse aux trous est ouverte !
    then: Bonne chasse !
  turn:
    either: ["Place à {player} !", "{player}, tu as la main !", "{player}, on t'écoute !"]
  same_player: Et c'est son tour !
  nudge:
    either: ["Prends ton temps, {player}. Dis-moi quand tu as joué.", "{player}, c'est toujours ton tour. Prends tout ton temps !"]
  starter: "{player} jouera en premier."
  target: Il faudra {target} points.
  bad_target: On peut aller de trente à cent, de dix en dix.
  target_reached: Quelqu'un y est déjà arrivé.
  points_only: Je m'occupe seulement des points et des devinettes.
  with_turns: J'annoncerai les tours.
  not_started: Patience ! Dites-moi d'abord quand c'est parti.
  empty_deck: Remélangez les tas déjà posés, ils serviront de pioche. Les scores, je m'en souviens.
  who: Pour qui ?
  on_whom: Sur qui ?
  at_whose: Chez qui ?

  pile:
    either:
      - "{player} monte à {score}, et pioche."
      - "{player} grimpe à {score} ! Refais ta main."
      - "{player} arrive à {score}, et repioche."
      - "{player}, te voilà à {score} ! Complète ton jeu."
  exactly_ten:
    either: [Le compte est bon !, Bien compté !, Joli calcul !]
  joker_makes_ten: Grâce au joker, ça tombe juste avec {value} !
  wrong_pile:
    either:
      - Je trouve {total}, pas dix. {player} reprend ses cartes.
      - Bien tenté, mais je trouve {total}. {player} reprend ses cartes.
  whose_pile: Pour {first}, ou pour {second} ?
  pile_removed: "{player} reprend ses cartes, et revient à {score}."
  score_set: "{player} se retrouve à {score}."
  confirm_again: Un deuxième de suite pour {player}, c'est sûr ?
  confirm_win: Avec ce tas, {player} termine. Vous confirmez ?
  wins: "{player} arrive à {score} et gagne la partie. Bravo !"
  places: "{player} arrive à {score} à son tour. Bravo !"
  play_for_places: Les autres continuent pour le podium.
  result:
    one: La victoire est pour {players} !
    other: "Dans l'ordre d'arrivée : {players} !"
  score: "{count} chez {player}"
  scores: "Au compteur : {scores:commas}."
  sum: J'arrive à {total}.
  as_noted: C'est bien {player} que j'avais noté.

  first_pile:
    either: [Le compteur est lancé !, Joli début !]
  takes_the_lead:
    either: [Tu prends la tête !, C'est toi qui mènes la danse !]
  takes_the_lead_near_end: Tu prends la tête, tout près du but !
  draws_level:
    either: ["Tu rattrapes {second} !", "Égalité avec {second} !"]
  one_pile_left:
    either: [Le dernier n'est pas loin !, Le prochain sera le bon !, Le but est tout proche !]
  streak: "{player}, {count:f} devinettes de suite, quel flair !"

  bad_holes: Une carte a entre un et quatre trous.
  bad_value: Les valeurs vont de zéro à cinq.
  bad_joker: Un joker vaut un, deux ou trois.
  bad_card_count: Il faut entre deux et cinq cartes dans un tas.
  bad_score: Les scores vont de dix en dix, jusqu'à {target}.
  bad_guess: Les calculs ne dépassent jamais cinq.
  joker_value: Tu le comptes pour combien, le joker ?
  too_many_piles: Pour l'instant, la limite est de deux tas chacun. Dites-moi quand c'est parti.
  one_pile_a_turn: On ne pose qu'un tas par tour.
  finished: "{player} a déjà terminé sa partie."
  not_on_self: On ne se vise pas soi-même, {player}.
  red_on_red: La rouge {player:de} compte encore.
  violet_on_red: Pas de violette sur {player}, sa rouge est encore là.
  no_red: Il n'y a aucune rouge à contrer.
  no_red_on: "{player} n'a pas de rouge à contrer."

  swap:
    either: ["{player} se sert, et son tour s'achève.", "Tour terminé pour {player}.", "{player} tente sa chance, et cède la place."]
  draw_or_swap: "{player}, c'était ton échange ?"
  red:
    first: Aïe, {target} devra sauter son tour ! Refais ta main, {player}.
    then: "{target} devra sauter son tour. {player} se sert."
  any_green:
    first: "{player}, annonce ta verte si tu en as une."
    then: "{player}, tu as la parade ?"
  skipped:
    either: ["{player} se repose ce tour-ci.", "{player} attendra le prochain tour."]
  green:
    either: ["{player} reste dans le jeu, et se sert.", "{player} a trouvé la parade, et se sert."]
  violet: "{player} se sert chez {target}, qui repioche."

  # When a move was not heard for sure.
  unsure_pile: Je note le tas {player:de} ?
  unsure_swap: Je note l'échange {player:de} ?
  unsure_red: La rouge, elle vise bien {player} ?
  unsure_violet: La violette, elle vise bien {player} ?
  unsure_green: "{player}, tu as la parade ?"
  unsure_has_one: "{player}, tu as la parade ?"
  unsure_blue: On va deviner dans la main {player:de} ?
  unsure_mistake: Le tas {player:de} ne compte pas ?
  unsure_special_card: Cette carte-là ne se devine pas ?
  unsure_only_specials: Aucune carte à deviner dans ce jeu ?
  unsure_give_up_guess: Tu donnes ta langue au chat ?
  unsure_target: L'objectif passe à {number} ?
  unsure_starter: "{player} jouera donc en premier ?"
  unsure_points_only: J'arrête d'annoncer les tours ?
  unsure_keep_turns: Je dis à qui c'est de jouer ?

  move_pile: le tas {player:de}
  move_mistake: l'erreur dans le tas {player:de}
  move_correct: la correction pour {player}
  move_swap: l'échange {player:de}
  move_red: la rouge sur {player}
  move_green: la verte {player:de}
  move_violet: la violette sur {player}
  move_guess: la devinette chez {player}
  move_target: le passage de {old} à {target}
  move_points_only: l'arrêt de l'annonce des tours
  move_keep_turns: le retour de l'annonce des tours
  move_turn: le tour donné à {player}
