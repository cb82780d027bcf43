# A player may be a team, such as « Les filles », so no verb agrees with a name.
# A name is never followed straight by a number: that would be a move.
reserved_names: [playing]  # A phase, which is stored beside the names.

lines:
  offer: Je ne connais pas ce jeu, mais je peux tenir les comptes. Ça vous dit ?
  ask_names:
    first: Qui joue ? Donnez-moi vos prénoms ou vos équipes, puis dites « c'est tout ».
    then: Qui joue ?
  how:
    first: Annoncez-moi chaque score avec un nom, et je fais les additions.
    then: []
  listening:
    either: [Je vous écoute !, J'ai ma craie en main !, Bonne partie !]

  opens:
    either:
      - "{player}, le compteur s'ouvre à {total}."
      - "{player}, la colonne s'ouvre avec {total}."
  up:
    either:
      - "{player}, en voilà {points} de plus : {total} en tout."
      - "{player}, en voici encore {points}, soit {total}."
      - "{player}, j'en crayonne {points}, et on arrive à {total}."
      - "{player}, en voici {points} de plus, ce qui donne {total}."
      - "{player}, en voilà encore {points}, et on arrive à {total}."
  down:
    either:
      - "{player}, en voilà {points} de moins : {total} en tout."
      - "{player}, j'en efface {points}, et on retombe à {total}."
      - "{player}, j'en gomme {points}, ce qui laisse {total}."
  unchanged:
    either: ["{player}, ça reste à {total}.", "{player}, toujours à {total}."]
  corrected:
    either: [Je rectifie., Un coup d'éponge.]
  back_to: "{player}, ça revient à {total}."
  total: "{player}, on en est à {total}."
  score: "{player} à {count}"
  scores: "Sur l'ardoise : {scores:commas}."
  for_whom: Pour qui ?
  which_name: Redites-moi le nom, avec ses points.
  too_many: Je ne note pas plus de {limit} points à la fois.

  new_leader:
    either: ["Et voilà {players} en tête !", "Ça bouge, voilà {players} devant !"]
  tied_lead:
    either: ["Égalité en tête, avec {players} !", "{players}, au coude à coude !"]

  target_set: Va pour {target} points.
  target_is: La barre est à {target} points.
  no_target: Vous jouez aussi longtemps que vous voulez.
  bad_target: Il me faut un nombre entre un et {limit}.
  to_go:
    zero: "{player}, la barre est atteinte."
    other: "{player}, il en faut encore {count}."
  highest_wins: La victoire ira au plus gros total.
  lowest_wins: La victoire ira au plus petit total.
  target_reached: Objectif atteint pour {players} !
  is_it_over: Je désigne le gagnant ?
  nothing_for: Je n'ai rien noté pour {players}.
  no_winner: Je ne peux pas désigner de gagnant.
  winners:
    either:
      - {one: "Victoire pour {players}. Bravo !", other: "Victoire partagée pour {players}. Bravo !"}
      - {one: "Et la victoire est pour {players}. Belle partie !", other: "Ex æquo en tête : {players}. Belle partie !"}

  move_gain:
    one: le point noté pour {players}
    other: les {count} points notés pour {players}
  move_loss:
    one: le point retiré pour {players}
    other: les {count} points retirés pour {players}
  move_several: les derniers points notés pour {players}
  move_correct: la retouche pour {players}
  move_finish: le mot de la fin
  move_entry: "{points} pour {player}"
  check_entries: Tu as dit {entries} ?
  unsure_target: Vous jouez en {target} points ?
  unsure_lowest_wins: La victoire va au plus petit total ?
  unsure_highest_wins: La victoire va au plus gros total ?
  unsure_other_game: Vous voulez une ardoise toute neuve ?

  reprompt: Donnez-moi un nom et un nombre de points.
  help: Donnez-moi un nom et ses points, en plus ou en moins. Vous pouvez aussi fixer un score à atteindre.
  rules:
    - Vous jouez au jeu de votre choix, et je tiens les comptes.
    - Annoncez-moi un nom et ses points, en plus ou en moins, et je redonne le total.
    - Sauf avis contraire, la victoire va au plus gros total quand vous arrêtez.
