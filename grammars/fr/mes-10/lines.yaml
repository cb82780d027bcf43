lines:
  layout:
    first:
      - Distribuez toutes les cartes, face cachée. Au signal, faites le plus de tas de dix possible, et un dernier avec le reste.
      - Les spéciales vont au milieu. Dès que vous avez fini, criez-le avec votre prénom.
    then: Distribuez tout, face cachée.
  finished:
    either: ["{players}, c'est noté !", "{players}, bien reçu !"]
  ask_total: "{player}, combien de points en tout ?"
  ask_rest: Et le dernier tas, il fait combien ?
  how_many: Et en tout, combien ?
  check:
    first: "{player} annonce {total}. Vérifiez ses tas ensemble, et dites-moi si tout est bon."
    then: "{player} annonce {total}. Vérifiez ses tas !"
  wrong_sum: Je trouve {total}, pas {said}.
  wrong_rest: Avec un dernier tas de {rest}, on ne peut pas arriver à {said}.
  bad_rest: Le dernier tas ne peut pas dépasser dix.
  loses:
    either: ["Dommage, {player}, ce sera pour la prochaine fois.", "Dommage, {player}, c'était une belle course."]
  is_out: "{player} n'est plus dans la course."
  not_first: On écoute d'abord {player}.
  say_total: Dis ton total, puis le mot « points ».
  reprompt_racing: Quand vous avez fini, criez-le avec votre prénom.
  reprompt_checking: Dites-moi si les tas sont bons, ou si vous trouvez une faute.
  score: "{count} chez {player}"
  out: "{player} hors course"
  why: Le plus rapide sans erreur l'emporte, même avec un plus petit total.
  move_total: l'annonce faite par {player}
  help: Quand vous avez fini, criez-le avec votre prénom, puis donnez-moi vos tas et votre total.
  rules:
    - Au signal, chacun range toutes ses cartes en tas de dix, avec un dernier tas pour le reste.
    - Le premier qui a fini annonce son total, et on vérifie ensemble.
    - Sans erreur il gagne, sinon on écoute le suivant.
