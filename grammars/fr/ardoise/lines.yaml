# A player may be a team, such as « Les filles », so no verb agrees with a name.
# No line may be a move, or its echo would be one: the read-back is a decoy, and a rule is stated in words of its own.
reserved_names: [playing]  # A phase, which is stored beside the names.

lines:
  # Opening
  offer: Je ne connais pas ce jeu, mais je peux tenir les comptes. Ça vous dit ?
  ask_names:
    first: Qui joue ? Donnez-moi vos prénoms ou vos équipes, puis dites « c'est tout ».
    then: Qui joue ?
  ask_teams: Qui joue contre qui ?
  which_teams: Il me faut deux équipes. Qui joue avec qui ?
  teams_too_late: Il y a déjà des points sur l'ardoise, alors je garde ces équipes.
  seat_limits: Ce jeu demande entre {fewest} et {most} joueurs.
  named: J'écris {game} en haut de la page.
  how:
    first: Annoncez-moi chaque score avec un nom, et je fais les additions.
    then: []
  how_turns:
    first: J'annonce chaque tour, vous n'avez qu'à me donner le nombre.
    then: []
  how_belote:
    first: Donnez-moi le compte d'une équipe, et je calcule celui de l'autre.
    then: []
  how_tarot:
    first: Dites-moi le preneur, son contrat, ses bouts et son compte, et je calcule.
    then: []
  listening:
    either: [Je vous écoute !, Bonne partie !]

  # Rules
  rules_are: "{rules}."
  short_highest: la victoire ira au plus grand total
  short_lowest: la victoire ira au plus petit total
  short_target: la barre est à {target} points
  short_start: le total initial est de {start}
  short_countdown: la victoire ira à qui tombe pile à zéro
  short_lives: la défaite ira à qui tombe à zéro
  short_exactly: la victoire ira à qui tombe pile sur {target}, tout dépassement ramène à {back_to}
  short_lead: l'écart exigé est de {count}
  short_rounds: le nombre de manches est de {count}
  short_misses: l'élimination vient après {count} ratés de suite
  target_set: La barre est à {target} points.
  who_wins: La victoire va au plus grand total, ou au plus petit ?
  no_target: Vous jouez aussi longtemps que vous voulez.
  bad_number: Il me faut un nombre entre un et {limit}.
  check_rules: Si j'ai bien entendu, {rules} ?

  # The read-back
  noted: "{player}, {points}, total {total}."
  noted_down: "{player}, {points}, reste {total}."
  bust: "{player}, c'est trop avec {points}, donc ça reste à {total}."
  overshot: "{player}, ça dépasse avec {points}, donc ça retombe à {total}."
  is_out: Trop de ratés, c'est l'élimination pour {player}.
  corrected: C'est corrigé.
  erased: C'est rayé de l'ardoise.
  reset: L'ardoise est toute propre.
  same_deal: Oui, c'est déjà sur l'ardoise.
  lapsed: Je n'ai rien noté.
  total: "{player}, on en est à {total}."
  score: "{player} à {count}"
  scores: "Sur l'ardoise : {scores:commas}."
  leads:
    one: Voilà {players} en tête.
    other: Égalité en tête entre {players}.
  turn: Au tour {player:de}.
  deals: La donne revient à {player}.

  # Questions and refusals
  for_whom: Pour qui ?
  who_asks: Qui le demande ?
  how_many: Combien de points ?
  how_many_to_double: Combien de points, avant de doubler ?
  which_round: À quelle manche ?
  which_name: Redites-moi le nom, avec ses points.
  needs_points: Il me faut le nombre de points.
  say_it_again: Je n'ai pas tout saisi, alors je ne note rien. Tu me redis la phrase ?
  no_decimals: Je ne note pas les nombres à virgule, seulement les entiers.
  too_many: Je ne note pas plus de {limit} points à la fois.
  too_few: Je ne note rien en dessous de {limit}.
  impossible_total: Ce total n'est pas possible dans ce jeu.
  no_such_round:
    zero: L'ardoise est encore vide.
    one: L'ardoise n'a qu'une manche.
    other: L'ardoise n'a que {count:f} manches.
  no_such_cell: Je ne trouve pas ce {points} sur l'ardoise, alors je ne change rien.
  check_entries: Tu as dit {entries} ?
  check_correction: Tu as dit {entries}, à la place ?
  check_replace: Pour {player}, la case de la manche {number:f} porte déjà {old}. Je la remplace ?
  check_replace_deal: Je remplace la donne numéro {number} ?
  check_double: Je double le {points} noté pour {player} ?
  check_scorers: D'habitude, un seul marque par manche. Je note quand même ?
  check_sum: La somme ferait {total} au lieu de {expected}. Je note quand même ?
  check_new_deal: Est-ce déjà une autre donne ?
  check_last_deal: Est-ce pour la donne déjà notée ?
  check_poignee: J'en ai déjà une sur cette donne. En est-ce une autre ?
  check_chelem: Avec ce compte, l'autre camp a dû faire un pli. Je note quand même ?
  check_totals: Cela changerait tous les totaux. C'est bien voulu ?
  check_reset: Je raye tous les scores, c'est sûr ?
  unsure_named_game: Vous voulez une ardoise toute neuve ?
  offer_start: Pour {player}, je prends {total} comme départ, le moins bon total ?

  # Answers
  round_is: Nous en sommes à la manche {number:f}.
  round_of: Nous en sommes à la manche {number:f}, sur {rounds:f}.
  round_was: "Voici la manche {number:f} : {scores:commas}."
  missing: J'attends encore un compte pour {players}.
  none_missing: J'ai le compte de tout le monde.
  no_dealer: Personne ne me l'a dit.
  to_go:
    zero: "{player}, la barre est atteinte."
    other: "{player}, il en faut encore {count}."

  # The end
  target_reached: La barre est atteinte par {players}.
  rounds_played: Toutes les manches sont jouées.
  is_it_over: Je désigne le gagnant ?
  is_it_over_at_highest: Je désigne le gagnant, au plus grand total ?
  draft_dropped: La donne commencée n'est pas comptée.
  blank_in_round: Pour {players}, la case de la manche {number:f} est vide.
  blanks: Pour {players}, des cases sont vides.
  blanks_by_round: Pour {player}, plusieurs cases sont vides, alors dites-moi aussi la manche.
  ask_zero: Est-ce que je mets zéro ?
  nothing_for: Je n'ai rien noté pour {players}.
  no_winner: Je ne peux pas désigner de gagnant.
  winners:
    either:
      - {one: "Victoire pour {players}. Bravo !", other: "Victoire partagée pour {players}. Bravo !"}
      - {one: "Et la victoire est pour {players}. Belle partie !", other: "Ex æquo en tête : {players}. Belle partie !"}

  # Belote and tarot
  belote_limit: Une donne ne vaut que {limit} points, sauf capot.
  one_belote: Une seule équipe peut avoir la belote.
  tarot_limit: Le jeu entier ne vaut que {limit} points.
  too_many_bouts: Il n'y a jamais plus de {limit} bouts.
  no_partner: On n'appelle un partenaire qu'à cinq.
  count_disagrees: Ce compte ne donne pas ce résultat, alors je ne note rien.
  ask_taker: Qui a pris ?
  ask_contract: Quel contrat ?
  ask_bouts: Combien de bouts ?
  ask_points: Combien de points pour le preneur ?
  ask_partner: Qui a été appelé ?
  ask_petit: Qui a ramassé le petit ?
  deal: Si je résume, {facts:commas}.
  short_prise: petite
  short_garde: garde
  short_garde_sans: garde sans
  short_garde_contre: garde contre
  short_taker: pour {player}
  short_partner: avec {player}
  short_bouts: {zero: sans bout, one: un bout, other: "{count} bouts"}
  short_points: {one: un point, other: "{count} points"}
  short_made: {zero: juste faite, other: "faite de {count}"}
  short_failed: chutée de {count}
  short_petit_attack: petit au bout pour l'attaque
  short_petit_defence: petit au bout pour la défense
  short_petit_unknown: petit au bout
  short_poignee_simple: poignée
  short_poignee_double: double poignée
  short_poignee_triple: triple poignée
  short_chelem_made: chelem
  short_chelem_announced: chelem annoncé
  short_chelem_missed: chelem raté
  short_chelem_defence: chelem pour la défense

  # What undo takes back
  move_gain:
    one: le point noté pour {players}
    other: les {count} points notés pour {players}
  move_loss:
    one: le point retiré pour {players}
    other: les {count} points retirés pour {players}
  move_several: les derniers points notés pour {players}
  move_correct: la retouche pour {players}
  move_deal: ce qui était dit de la donne
  move_erase: le retrait de la ligne {number:f}
  move_reset: l'effacement des scores
  move_next_round: le changement de manche
  move_dealer: le choix {player:de} comme donneur
  move_first: le choix {player:de} pour ouvrir
  move_finish: le mot de la fin
  move_entry: "{points} pour {player}"

  reprompt: Donnez-moi un nom et un nombre de points.
  help: Donnez-moi un nom et ses points, en plus ou en moins. Je peux aussi relire une manche, ou y changer une case.
  rules:
    - Vous jouez au jeu de votre choix, et je tiens les comptes, manche par manche.
    - Annoncez-moi un nom et ses points, en plus ou en moins, et je redonne le total.
    - Sauf avis contraire, la victoire va au plus grand total quand vous arrêtez.
