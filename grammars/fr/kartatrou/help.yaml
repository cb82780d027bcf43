# Help for a young player: what they may ask, and what the host answers.

rules:
  i_hold: (j'ai|j'en ai|je suis à|j'en suis à|ça (me fait|fait)|avec|si j'ai|on a|(il|elle) a|{player} a) [déjà|que|qu'|juste] <sum> [points]
  how_many_short:
    - "[il] ([m'en|me|lui|lui en|nous|en] manque|(me|m'en|lui) faut|faut) [encore] (combien|quoi|quelle carte) [de (points|tas)]"
    - (combien [de (points|tas)] [est-ce qu']|qu'est-ce qu'|c'est quoi qu') [il] ([me|m'en|lui|nous] manque|(me|m'en|lui) faut) [encore]
    - ((je dois|[il] faut [que je]|je) (ajouter|rajouter|mettre|rajoute|mets)|j'ai besoin de|encore) (combien|quoi)
  to_reach: (pour (faire|avoir|arriver à|aller à|aller jusqu'à)|jusqu'à) {1..100:goal}
  the_answer: la (réponse|solution)

lists:
  wonders:
    wonders: (c'est quoi <the_answer>|<the_answer> c'est quoi|quelle est <the_answer>|c'était quoi <the_answer>)

intents:
  shortfall:
    kind: question
    say:
      - "[<i_hold>] <how_many_short> [<to_reach>|pour [faire] un tas]"
      - <i_hold> (combien|c'est combien|ça fait combien) <to_reach>
      - <how_many_short> [<to_reach>] (si j'ai|quand j'ai|avec|à) <sum> [<to_reach>]
      - (combien|qu'est-ce que) (je dois|[il] faut [que je]|je) (ajouter|rajouter|rajoute) à <sum> [<to_reach>]
      - "[<i_hold>] <to_reach> <how_many_short>"
      - "{0..10:value} (plus|et) combien [ça] (fait|font|égale|pour faire) {1..20:goal}"
      - "[{player}] <how_many_short> [à {player}] [pour (gagner|finir)]"
    examples:
      - j'ai sept, il me manque combien ?
      - j'ai quatre et trois, combien pour faire dix
      - qu'est-ce qu'il me faut si j'ai huit
      - combien je dois rajouter à six
      - j'ai six, pour faire dix il faut combien
      - sept plus combien ça fait dix
      - il manque combien à Tom pour gagner
  hint:
    say: ["[je veux|donne[-moi]|je peux avoir] (encore un|un (autre|deuxième|dernier|meilleur)) [petit] indice [plus facile]"]
    examples: [encore un indice]
  special:
    kind: answer
    say: ["[<i_play>] une [carte] spéciale"]
    examples: [je joue une spéciale]
  give_up_guess:
    say:
      - "[je sais pas] (je|on|il|elle|{player}) donne [ma|sa|notre|la] langue au chat"
      - "[ma] langue au chat"
      - "[je sais pas|c'est trop dur] (j'abandonne|je laisse tomber|je renonce|je (veux|peux) (pas|plus) deviner|je (trouve|trouverai) jamais)"
      - (on (laisse tomber|abandonne|passe|saute)|laisse tomber|passe) (la|cette) devinette
      - ((dis|donne)[-moi|-nous|-lui]|<can_you> [me|nous|lui] (dire|donner)|je veux) <the_answer>
      - "{wonders}"
    examples:
      - je donne ma langue au chat
      - langue au chat
      - j'abandonne
      - on laisse tomber la devinette
      - dis-moi la réponse
      - c'est quoi la réponse

decoys:
  - tu donnes ta langue au chat
  - (dis|donne) pas <the_answer>

lines:
  shortfall:
    zero: Il ne manque rien, tu y es !
    other: Il te manque {count} pour arriver à {goal}.
  excess: Tu dépasses {goal} de {count}.
  shortfall_of_what: Dis-moi ce que tu as déjà, et redemande-le-moi.
  piles_to_go:
    zero: "{player} a déjà terminé sa partie."
    other: "{player} est à {count} tas du but."
  hint_turn: Prends ta plus grosse carte, et cherche celles qui l'amènent à dix. Sinon, tu as le droit d'échanger.

  help: Dites-moi ce que vous jouez. Ça peut être un tas, un échange, ou une carte spéciale avec un prénom.
  help_preparation: Annoncez vos premiers tas avec votre prénom, puis dites-moi quand c'est parti.
  help_guess: Donnez-moi le nombre de trous, la valeur de la carte, puis le calcul deviné. Vous pouvez dire « un indice », ou « je donne ma langue au chat ».
  reprompt_preparation: Annoncez vos tas, ou dites-moi quand c'est parti.
  reprompt_turn: "{player}, que choisis-tu entre un tas, un échange, et une spéciale ?"
  which_special: Laquelle ? Dis-moi sa couleur, et sur qui tu la joues.
  reprompt_threatened: "{player}, annonce ta verte si tu en as une."
  reprompt_no_turns: Annoncez vos tas avec votre prénom.
  rules:
    - Quand on veut la valeur d'une carte, on compte ses trous, puis on fait le calcul écrit dessus.
    - À ton tour, tu choisis entre réunir dix points, faire un échange, ou jouer une spéciale.
    - Chaque tas rapporte dix points, et le premier arrivé au but a gagné.
  quiz: Essayons, pour du beurre ! Imagine une carte à {holes} trous, avec {added:signed} écrit dessus.
  quiz_ask: Combien vaut-elle ?
  quiz_right: Bravo, tu as tout compris ! Dites-moi quand c'est parti.
  quiz_wrong: Bien essayé ! Si on fait {holes} trous {added:signed}, on obtient {total}. Dites-moi quand c'est parti.
