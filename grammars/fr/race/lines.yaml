lines:
  ready: Dites-moi quand c'est parti.
  on_your_marks: À vos marques…
  go: À l'attaque !
  goes_on: La course bat son plein !
  unsure_finished: Je note l'arrivée {players:de} ?
  unsure_all_good: Vous n'avez rien trouvé à redire ?
  unsure_mistake: Vous avez trouvé une faute chez {player} ?
  who: Qui ça ?
  already_noted: Déjà noté.
  scores: "Au compteur : {scores:commas}."
  winners:
    zero: Pas de gagnant cette fois-ci.
    one: La victoire revient à {players}. Bravo !
    other: "{players} se partagent la victoire. Bravo !"
  move_finished: la fin de course {players:de}
  move_check: la vérification pour {player}
