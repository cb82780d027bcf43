lines:
  ask_names: Qui joue ? Le plus jeune d'abord, puis dans le sens des aiguilles d'une montre, dites « je m'appelle » et votre prénom. Terminez par « c'est tout ».
  prepare:
    - Cinq cartes chacun, et on va jusqu'à {target} points.
    - Si vous avez déjà des tas de dix, annoncez-les. Ensuite, dites-moi quand c'est parti !
  go: La chasse aux trous est ouverte !
  turn: À toi, {player} !
  starter: "{player} jouera en premier."
  target: Va pour {target} points.
  bad_target: On peut aller de trente à cent, de dix en dix.
  target_reached: Quelqu'un y est déjà arrivé.
  points_only: Je m'occupe seulement des points et des devinettes.
  with_turns: J'annoncerai les tours.
  not_started: Pas encore ! Dites-moi d'abord quand c'est parti.
  empty_deck: Mélangez les tas déjà posés pour refaire une pioche. Les scores, je m'en souviens.
  who: Pour qui ?
  on_whom: Sur qui ?
  at_whose: Chez qui ?

  pile: "{player} monte à {score}, et pioche."
  exactly_ten: Le compte est bon !
  wrong_pile: Je trouve {total}, pas dix. {player} reprend ses cartes.
  pile_removed: "{player} reprend ses cartes, et revient à {score}."
  score_set: Voilà {player} à {score}.
  confirm_again: Un deuxième de suite pour {player}, c'est sûr ?
  confirm_win: Avec ce tas, {player} termine. Vous confirmez ?
  wins: "{player} arrive à {score} et gagne la partie. Bravo !"
  places: "{player} arrive à {score} à son tour. Bravo !"
  play_for_places: Les autres continuent pour le podium.
  result:
    one: La victoire revient à {players} !
    other: "Dans l'ordre d'arrivée : {players} !"
  score: "{player} {count}"
  scores: "Au compteur : {scores:commas}."
  sum: J'arrive à {total}.
  as_noted: C'est bien {player} que j'avais noté.

  bad_holes: Une carte a entre un et quatre trous.
  bad_value: Une carte vaut entre zéro et cinq.
  bad_joker: Un joker vaut un, deux ou trois.
  bad_card_count: Il faut entre deux et cinq cartes dans un tas.
  bad_score: Les scores vont de dix en dix, jusqu'à {target}.
  bad_guess: Les calculs ne dépassent jamais cinq.
  joker_value: Tu le comptes pour combien, le joker ?
  too_many_piles: Avant le départ, on ne pose pas plus de deux tas. Dites-moi quand c'est parti.
  one_pile_a_turn: On ne pose qu'un tas par tour.
  finished: "{player} a déjà terminé sa partie."
  not_on_self: C'est {player} qui joue, il faut viser quelqu'un d'autre.
  red_on_red: "{player} a déjà une rouge."
  violet_on_red: Pas de violette sur {player}, sa rouge est encore là.
  no_red: Il n'y a aucune rouge à contrer.
  no_red_on: "{player} n'a pas de rouge à contrer."

  swap: "{player} rend une carte, et en pioche une autre."
  red: Aïe, {target} devra sauter son tour ! {player} pioche.
  any_green: "{player}, annonce ta verte si tu en as une."
  skipped: "{player} saute son tour."
  green: Bien contré, {player} ! Tu peux piocher.
  violet: "{player} se sert chez {target}, qui repioche."

  the_guesser: notre devin
  pick_a_card: "{guesser} choisit une carte chez {holder}."
  new_holder: D'accord, on est chez {holder}.
  ask_holes: Combien de trous ?
  ask_value: "{holder}, combien vaut ta carte ?"
  ask_guess: Alors, {guesser}, qu'est-ce qui est écrit ?
  ask_sign: Plus, ou moins ?
  ask_size: De combien ?
  holes_noted:
    one: Va pour un trou.
    other: Va pour {count} trous.
  value_noted: Je note {value}.
  signed: "{number:signed}"
  no_sum: qu'il n'y a pas de calcul
  read_back: "{guesser} dit {guess}."
  turn_it_over: Retournez la carte…
  hint: Montre les trous sur tes doigts. Pour arriver à ce que vaut la carte, faut-il en lever, en baisser, ou ne rien changer ?
  special_card: Alors, {guesser} en choisit une autre.
  only_specials: "{holder} montre son jeu, puis pioche une carte à faire deviner."
  right: Oui, bravo !
  wrong: Bien essayé !
  working:
    one: Un trou {printed:signed}, ça donne {value}.
    other: "{count} trous {printed:signed}, ça donne {value}."
  no_working:
    one: Un trou et pas de calcul, ça donne un.
    other: "{count} trous et pas de calcul, ça donne {value}."
  after_right: "{guesser} prend la carte, et {holder} pioche."
  after_wrong: "{holder} garde sa carte, et {guesser} pioche."
  replay: Bien raisonné, mais la carte était mal comptée. Alors, {guesser} en choisit une autre chez {holder}.

  move_pile: le tas {player:de}
  move_mistake: l'erreur dans le tas {player:de}
  move_correct: la correction pour {player}
  move_swap: l'échange {player:de}
  move_red: la rouge sur {player}
  move_green: la verte {player:de}
  move_violet: la violette sur {player}
  move_guess: la devinette chez {player}
  move_turn: le tour donné à {player}

  help: Dites-moi ce que vous jouez. Ça peut être un tas, un échange, ou une carte spéciale avec un prénom.
  help_preparation: Annoncez vos premiers tas avec votre prénom, puis dites-moi quand c'est parti.
  help_guess: Donnez-moi le nombre de trous, la valeur de la carte, puis le calcul deviné. Vous pouvez demander un indice.
  rules:
    - Chaque carte vaut son nombre de trous, plus ou moins le calcul écrit dessus.
    - À ton tour, tu poses des cartes qui font dix, tu en échanges une, ou tu joues une spéciale.
    - Chaque tas rapporte dix points, et le premier arrivé au but a gagné.
  quiz: Essayons, pour du beurre ! Une carte a {holes} trous, et dessus on lit {added:signed}. Combien vaut-elle ?
  quiz_right: Bravo, tu as tout compris ! Dites-moi quand c'est parti.
  quiz_wrong: Bien essayé ! Avec {holes} trous {added:signed}, on arrive à {total}. Dites-moi quand c'est parti.
