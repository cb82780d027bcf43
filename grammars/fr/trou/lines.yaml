lines:
  # Cards. Each has one fixed wording, with any negation first.
  card_milieu: Trou du milieu !
  card_autres: Trou des autres !
  card_chacun: Chacun son trou !
  card_pouce: Le pouce !
  card_majeur: Le majeur !
  card_auriculaire: Le petit doigt !
  card_not_one: Pas le {hole} !
  card_not_two: Ni {first}, ni {second} !
  hole_noir: trou noir
  hole_nez: trou de nez
  hole_serrure: trou de serrure
  hole_souris: trou de souris
  hole_fromage: trou de fromage
  short_noir: noir
  short_nez: nez
  short_serrure: serrure
  short_souris: souris
  short_fromage: fromage

  layout:
    zero: Une carte Trou chacun, et au milieu, une carte Action face cachée.
    one: Une carte Trou chacun, et la dernière au milieu.
    other: Une carte Trou chacun, et les {count} autres empilées au milieu.
  round: Manche {round:f} sur {rounds:f}.
  last_round: Dernière manche.
  judge: "{player} est l'arbitre."
  playing: En piste, {players}.
  take_cards: Prends {count:f} cartes Action.
  ready: L'index dans votre trou, et dites-moi quand c'est parti !
  ready_again: Dites-moi quand c'est parti.
  say_next: Après chaque carte, demandez-moi la suivante.
  table_go: À toi de lire, {player} ! Préviens-moi à la fin de la manche.
  fingers_home: Les doigts à la maison !
  who: Qui ?
  for_whom: Pour qui ?
  last_card: La dernière carte, c'était…
  no_card: Je n'ai pas encore lu de carte.
  real_cards: C'est l'arbitre qui a les cartes.

  count:
    zero: "{player} n'en a aucune."
    other: "{player} en a {count:f}."
  counted: C'est noté pour {players}.
  already_counted: Déjà noté.
  not_started: La manche n'a pas encore commencé.
  is_judge: "{player} arbitre cette manche."
  sits_out: "{player} ne joue pas cette manche."
  nobody_left: Alors, ça ne fait personne.
  move_penalty:
    one: la pénalité {players:de}
    other: les pénalités {players:de}
  move_correct: la correction pour {players}
  move_remove: la grâce accordée à {players}

  round_over: Voilà pour cette manche !
  score: "{player} {count:f}"
  scores: "Au compteur : {scores:commas}."
  by_rate: "Vous n'avez pas tous joué le même nombre de cartes : je classe à la moyenne."
  winners:
    zero: Personne n'a joué, il n'y a pas de gagnant.
    one: Le titre de Trou Trou Fort revient à {players}. Bravo !
    other: "{players} se partagent le titre de Trou Trou Fort. Bravo !"

  faster: J'accélère.
  slower: Je ralentis.
  fastest: Je ne peux pas aller plus vite !
  slowest: Je ne peux pas aller plus lentement.
  timed: J'enchaînerai les cartes.
  rounds_set:
    one: Va pour une seule manche.
    other: Va pour {count:f} manches.
  rounds_played: Ces manches-là sont déjà jouées.
  host_reads: Je me charge des cartes.
  table_reads: À vous les cartes, à moi les comptes.
  with_judge: Vous arbitrerez à tour de rôle.
  without_judge: Tout le monde joue, et tout le monde surveille.
  judge_needed: Dans cette partie, il faut un arbitre.
  between_rounds: Redemandez-le-moi après cette manche.

  help: Quand quelqu'un se trompe, dites le mot pénalité, puis son prénom.
  rules:
    - Chacun pose son index dans son trou, et à chaque carte, il faut vite changer de trou comme elle le demande.
    - Celui qui se trompe, ne bouge pas, ou arrive dernier dans un trou occupé prend une pénalité, que vous m'annoncez avec son prénom.
    - À la fin, celui qui en a le moins a gagné.
  practice: Essayons, pour du beurre !
  practice_call: Bien vu, mais ça compte pour du beurre.
  practice_over: Vous savez tout !
