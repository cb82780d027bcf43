lines:
  ready: Dites-moi quand c'est parti.
  on_your_marks: À vos marques…
  go: Partez !
  who: Qui ça ?
  already_noted: Déjà noté.
  scores: "Au compteur : {scores:commas}."
  winners:
    zero: Pas de gagnant cette fois-ci.
    one: La victoire revient à {players}. Bravo !
    other: "{players} se partagent la victoire. Bravo !"
  move_finished: la fin de course {players:de}
  move_check: la vérification pour {player}
