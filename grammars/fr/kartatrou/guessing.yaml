# What the host says during « Je devine ». Before the guess, no line may depend on the answer.

lines:
  the_guesser: notre devin
  pick_a_card:
    first: "{guesser} choisit une carte chez {holder}."
    then: []
  new_holder: D'accord, on est chez {holder}.
  ask_holes:
    first: Combien de trous ?
    then: Combien de trous chez {holder} ?
  ask_value:
    first: "{holder}, combien vaut ta carte ?"
    then: Sa valeur ?
  ask_guess:
    first: Alors, {guesser}, qu'est-ce qui est écrit ?
    then:
      either: ["{guesser}, ton idée ?", "{guesser}, ta réponse ?"]
  ask_sign: Plus, ou moins ?
  ask_size: De combien ?
  holes_noted:
    first:
      one: Je retiens un trou.
      other: Je retiens {count} trous.
    then: J'en note {count}.
  value_noted: Je note {value}.
  signed: "{number:signed}"
  no_sum: qu'il n'y a pas de calcul
  sign_plus: plus
  sign_minus: moins
  read_back: "{guesser} a dit {guess}."
  turn_it_over:
    first: Retournez la carte…
    then: Retournez !
  special_card: Alors, {guesser} fait un nouveau choix.
  only_specials: "{holder} montre son jeu, puis fait deviner le dessus de la pioche."
  right:
    either: [Bravo !, Gagné !, Bien vu !]
  right_again: Encore gagné !
  wrong:
    either: [Bien essayé !, Bien tenté !]
  given_up: Ce n'est pas grave, regardons la carte ensemble.
  working:
    first:
      one: Si on fait un trou {printed:signed}, on obtient {value}.
      other: Si on fait {count} trous {printed:signed}, on obtient {value}.
    then: "{count} {printed:signed} donne {value}."
  no_working:
    first: Quand il n'y a pas de calcul, la carte vaut ses trous, donc {value}.
    then: Quand rien n'est écrit, on reste à {value}.
  outcome:
    first: "{keeper} garde la carte, et {drawer} se sert."
    then: "{keeper} la garde, {drawer} se sert."
  replay: Bien raisonné, mais la carte était mal comptée. Alors, {guesser} en choisit une autre chez {holder}.

  # A number that was missed, or not heard for sure. The races use these too.
  did_you_say: Tu as dit {heard:commas} ?
  ask_again: Pardon ? {question}
  suggest: J'entends mieux les phrases. {form}
  say_holes: Dis par exemple « trois trous », avec ton nombre.
  say_value: Dis « ma carte vaut », puis le nombre.
  say_guess: Dis « c'est écrit », puis ton calcul.

  hint_holes: Pose ton doigt sur chaque trou de la carte, en comptant.
  hint_value: Compte les trous, fais le calcul dans ta tête, et dis seulement le résultat.
  hint: Montre les trous sur tes doigts. Pour arriver à ce que vaut la carte, faut-il en lever, en baisser, ou ne rien changer ?
  hint_count: Garde les trous sur tes doigts. Change doucement, doigt par doigt, jusqu'à montrer ce que vaut la carte. Combien de doigts ont bougé ?
  hint_sign: Les doigts qui ont bougé, c'est ton nombre. S'ils sont levés, ton calcul commence par « plus ». S'ils sont baissés, par « moins ». Et si aucun ne bouge, la carte est sans calcul.
  hint_last: Demande à un grand de le faire avec toi, sur ses doigts. Tu as aussi le droit de donner ta langue au chat.
