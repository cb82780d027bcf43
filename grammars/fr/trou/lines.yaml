reserved_names: [milieu, autres, chacun]  # The ids of cards, which are stored beside the names.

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
    first:
      zero: Une carte Trou chacun, et au milieu, une carte Action face cachée.
      one: Une carte Trou chacun, et la dernière au milieu.
      other: Une carte Trou chacun, et les {count} autres empilées au milieu.
    then:
      zero: Au milieu, une carte Action.
      one: Au milieu, une seule carte.
      other: Au milieu, {count} cartes.
  round: Manche {round:f} sur {rounds:f}.
  last_round:
    either: [Dernière ligne droite !, Place à la finale !, Voici la finale !]
  judge:
    either: ["Notre arbitre s'appelle {player}.", "Le sifflet de l'arbitre revient à {player}.", "Saluez votre arbitre, {player} !"]
  who_judges: Rappelle-moi ton prénom ?
  next_judge: Au prochain départ, le sifflet ira à {player}.
  no_round_to_judge: Il n'y a plus de manche après celle-ci.
  playing: En piste, {players}.
  take_cards:
    first: Prends {count:f} cartes Action.
    then: Prends {count:f} cartes.
  ready:
    first: L'index dans votre trou, et dites-moi quand c'est parti !
    then:
      either: [À votre signal !, Quand vous voulez !, J'attends votre feu vert.]
  say_next:
    first: Pour avancer d'une carte, dites « suivante ».
    then: []
  table_go:
    first: À toi de lire, {player} ! Préviens-moi à la fin de la manche.
    then:
      either: ["À toi de lire, {player} !", "On t'écoute, {player} !"]
  fingers_home: Les doigts à la maison !
  who: Qui ?
  for_whom: Pour qui ?
  who_else: Vous étiez deux à parler. Qui d'autre ?
  last_card: La dernière carte, c'était…
  no_card: Je n'ai pas encore lu de carte.
  real_cards: C'est l'arbitre qui a les cartes.

  count:
    zero: "{player} n'en a aucune."
    other: "{player} en a {count:f}."
  # After a call: the name first, then the new count. None may sound like a call.
  count_up:
    either:
      - "{player} en a {count:f}."
      - "{player} en est à {count:f}."
      - {one: "{player} n'en a qu'une.", other: "{player} monte à {count:f}."}
      - {one: "{player}, une seule au total.", other: "{player} en compte {count:f}."}
      - {one: "{player}, une pour l'instant.", other: "{player}, te voilà à {count:f}."}
      - {one: "{player} en est à une seule.", other: "{player} arrive à {count:f}."}
      - "{player}, {count:f} au compteur."
      - {one: "{player} en a juste une.", other: "{player} en totalise {count:f}."}
      - "{player}, {count:f} en tout."
      - {one: "{player} en a seulement une.", other: "{player} grimpe à {count:f}."}
  counted:
    either: ["C'est noté pour {players}.", "{players}, c'est noté.", "{players}, c'est inscrit."]
  already_counted:
    either: [Déjà noté., Déjà compté.]
  withdrawn: Pas de souci.
  too_many_penalties: Mon compteur ne dépasse pas {count}.
  not_started: La manche n'a pas encore commencé.
  is_judge: "{player} tient le sifflet, et un arbitre ne risque rien."
  sits_out: "{player} ne joue pas cette manche."
  nobody_left: Alors, ça ne fait personne.
  move_penalty:
    one: la pénalité {players:de}
    other: les pénalités {players:de}
  move_end_round: la fin de la manche
  move_correct: la retouche pour {players}
  move_remove: la grâce accordée à {players}
  move_judge: le sifflet donné à {player}
  move_faster: l'accélération
  move_slower: le ralentissement
  move_manual_pace: l'attente entre les cartes
  move_timed_pace: l'enchaînement des cartes
  move_rounds: le nombre de manches fixé à {count}
  move_host_reads: la lecture confiée à ma voix
  move_table_reads: la lecture confiée à l'arbitre
  move_with_judge: l'ajout d'un arbitre
  move_without_judge: le retrait de l'arbitre

  unsure_penalty: Tu as dit pénalité pour {players} ?
  unsure_also: Tu as dit pénalité pour {players} aussi ?
  unsure_players: Tu as dit pénalité pour {players} ?
  unsure_culprits: Tu as dit pénalité pour {players} ?
  unsure_correct: Je corrige au nom {players:de} ?
  unsure_remove: Je fais grâce à {players} ?
  unsure_next: Je vous en lis une autre ?
  unsure_nobody: Tout le monde avait juste ?
  unsure_replay: Je relis celle-ci ?
  unsure_name_judge: Je donne le sifflet à {player} ?
  unsure_end_round: Vous avez lu toutes les cartes ?

  # Remarks in mid-round last about a second, so that the next card does not wait. Each must be fit for a child.
  first_penalty:
    either: [Sa première !, Il en fallait une !, Ça arrive !]
  streak:
    either: [Quelle série !, "Tiens bon !", "Ça va tourner !"]
  long_run:
    either: [Belle résistance !, "Ça faisait longtemps !"]
  level:
    either: [Égalité !, Ça se resserre !]
  final_card:
    either: [La dernière !, Et pour finir…, L'ultime carte !]

  round_over:
    either: [Voilà pour cette manche !, Soufflez un peu !, Reposez vos doigts !, Et une manche de faite !]
  game_over:
    either: ["Rangez les doigts, voici le verdict !", Place au résultat !]
  score: "{player} {count:f}"
  scores:
    either: ["Au compteur : {scores:commas}.", "Au tableau : {scores:commas}.", "Les comptes : {scores:commas}."]
  clean_round:
    either: ["Manche parfaite pour {players} !", "Quelle belle manche, {players} !", "Chapeau, {players}, un parcours impeccable !"]
  new_leader:
    either: ["{player} prend la tête.", "{player} passe devant.", "Et c'est {player} qui mène."]
  leader_on_average: À la moyenne, c'est {player} qui mène.
  tied_lead:
    either: ["{players} sont au coude à coude.", "{players} se partagent la tête."]
  still_open:
    either: [Tout peut encore arriver !, Rien n'est joué !]
  close_finish:
    either: [Ça s'est joué à un doigt !, Quelle arrivée serrée !]
  by_rate:
    first: "Vous n'avez pas tous joué le même nombre de cartes : je classe à la moyenne."
    then: Je classe à la moyenne par carte.
  rate: "{player}, {count:f} sur {cards}"
  cards: {one: une carte, other: "{count:f} cartes"}
  rates: "Ça donne : {rates:commas}."
  too_few_cards: Trop peu de cartes jouées pour classer {players}.
  why_average: Qui joue plus de cartes risque plus de pénalités, alors je divise par les cartes jouées.
  why_fewest: Ici, moins on a de pénalités, mieux on est classé.
  best: La meilleure place revient à {players}.
  winners:
    either:
      - zero: Personne n'a joué, il n'y a pas de gagnant.
        one: Le titre de Trou Trou Fort revient à {players}. Bravo !
        other: "{players} se partagent le titre de Trou Trou Fort. Bravo !"
      - zero: Personne n'a joué, il n'y a pas de gagnant.
        one: "{players} décroche le titre de Trou Trou Fort. Quel doigté !"
        other: "{players} décrochent ensemble le titre de Trou Trou Fort. Quel doigté !"
  cards_left:
    zero: C'était la toute dernière de la manche.
    one: Il n'en reste qu'une.
    other: Il en reste {count:f}.
  cards_to_come: La manche qui vient en comptera {count:f}.
  all_cards_played: Elles sont toutes jouées.
  all_judged: Tout le monde a eu son tour d'arbitre, voici donc le verdict.
  too_few_fingers: Il ne reste pas assez de doigts pour finir cette manche.
  too_few_for_judge: À deux, vous jouez ensemble, et je me charge des cartes.

  manual: Pour avancer d'une carte, dites « suivante ».
  faster: Je presse le pas.
  slower: Je vous laisse respirer.
  fastest: Je ne peux pas aller plus vite !
  slowest: Je ne peux pas aller plus lentement.
  timed: J'enchaînerai les cartes.
  rounds_set:
    one: Une seule manche au programme.
    other: La partie durera {count:f} manches.
  rematch_rounds:
    one: La prochaine partie tiendra en une seule manche.
    other: La prochaine partie durera {count:f} manches.
  rounds_played: Ces manches-là sont déjà jouées.
  host_reads: Je me charge des cartes.
  table_reads: À vous les cartes, à moi les comptes.
  with_judge: Vous arbitrerez à tour de rôle.
  without_judge: Tout le monde joue, et tout le monde surveille.
  judge_needed: Dans cette partie, il faut un arbitre.
  three_for_real_cards: Celui qui lit ne joue pas, il faut donc être trois. À deux, laissez-moi la lecture.
  three_for_a_judge: L'arbitre ne joue pas, il faut donc être trois.
  between_rounds: Redemandez-le-moi après cette manche.

  help: Quand quelqu'un se trompe, dites le mot pénalité, puis son prénom.
  reprompt_ready: Pour lancer la manche, dites « c'est parti ».
  reprompt_practice: Pour jouer pour de vrai, dites « c'est parti ».
  reprompt_judging: Dites le mot pénalité, puis un prénom.
  reprompt_manual: Annoncez une pénalité avec un prénom, ou dites « suivante ».
  reprompt_asking: Donnez-moi un prénom, ou dites « personne ».
  reprompt_real_cards: Annoncez une pénalité avec un prénom, ou la fin de la manche.
  reprompt_over: Dites « revanche », ou le nom du jeu qui vous tente.
  rules:
    - Chacun pose son index dans son trou, et à chaque carte, il faut vite changer de trou, sauf si l'on est déjà dans celui qu'elle demande.
    - Celui qui se trompe de trou ou de doigt, ou qui arrive dernier dans un trou occupé prend une pénalité, que vous m'annoncez avec son prénom.
    - À la fin, celui qui en a le moins a gagné.
  practice: Échauffons nos doigts, sans rien compter !
  # What was right, after each card of the practice.
  right_milieu: Il fallait foncer au milieu. Seul le dernier arrivé aurait perdu.
  right_autres: Il fallait viser le trou d'un autre joueur, jamais le milieu.
  right_chacun: Il fallait rentrer dans son propre trou, ou y rester.
  right_doigt: Il fallait changer de trou avec le pouce. Ensuite, on reprend l'index.
  right_not_one: Il fallait changer de trou, en évitant le nez.
  right_not_two: Il fallait changer de trou, en évitant la souris et le fromage.
  practice_call: Bien vu, mais je ne note rien pour l'instant.
  practice_over: Vous savez tout !
