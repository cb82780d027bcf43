# What can be asked about the sheet.

lists:
  deals:
    said: (donner|distribuer|donne|distribue|la donne|le donneur|mélanger)
  they:
    said: (leur|lui)
  i:
    said: (je|me|moi|on|nous)

intents:
  score:
    say:
      - >-
        (ça (fait|donne) combien partout|<who> est le plus (près|proche) (de zéro|du but|de (gagner|finir))|([il] y a|on a|ça fait) combien d'(écart|avance)|
        (c'est quoi|quel est|c'est combien) l'écart|(relis|lis)[-moi|-nous] (les (scores|totaux)|l'ardoise)|
        où (en sont|en est-on avec) les [deux|trois] (équipes|scores|comptes|totaux|joueurs)|(ça fait|on a|on est à) combien [à] chacun|<who> (ferme la marche|est (en avance|en avant|en retard|à la traîne)|a l'avantage|domine))
    cues:
      - (écart|d'avance|de retard|le point|un point sur|les comptes)
      - (reste|manque) + (chacun|tout le monde)
      - (ça donne quoi|qu'est-ce que ça donne|récap|récapitule|résumé|situation|le bilan) + ...
      - (qui|lesquels|laquelle) + (mène|mènent|devant|en tête|gagne|derrière|dernier) + ...
      - combien + (partout|total|on est|on en est)
      - qui + (le (plus|moins) (bas|haut|près|proche|loin)|le moins de points|à la traîne)
    examples: [il y a combien d'écart]
  which_round:
    kind: question
    say:
      - >-
        ((on (est|en est) (à|au)|c'est) (quelle|quel|la combientième|le combientième) <round_word>|[à] (quelle|quel) <round_word> [on (est|en est)|est-on|c'est]|
        on (est|en est) à la combientième|(on a (fait|joué)|ça fait|il reste|on en est à) combien de (manches|donnes|tours|mènes)|combien de (manches|donnes|tours|mènes) [on a (fait|joué)|il reste])
    cues: ["(quelle|combientième|combien de) + <round_word>"]
    examples: [on est à quelle manche]
  who_is_missing:
    kind: question
    say:
      - >-
        (<who> a pas [encore] (compté|marqué|joué|donné (ses points|son score)|dit (ses points|son score)|annoncé)|[il] [te] (manque|reste) (qui|quelqu'un)|
        <who> [te] manque|<who> doit encore (compter|donner (ses points|son score))|on attend [encore] qui|qui est-ce qu'il [te] manque|[est-ce que] tout le monde a (compté|donné (ses points|son score))|t'as tout le monde|il manque (le score|les points) de qui)
    cues: ["(qui|quelqu'un) + (manque|attend|pas encore|oublié|reste à compter)"]
    examples: [qui n'a pas encore compté]
  read_round:
    kind: question
    say:
      - (relis[-moi|-nous]|<can_you> [me|nous] relire|<tell_us>|c'était quoi|qu'est-ce qu'on a (fait|marqué) à) [les (scores|points) de] <a_round>
      - (<scorer> [il|elle]|{i:me}) (a|ai|ont|avait|avais) (fait|marqué|pris|eu) combien [de points] [<where>]
      - (combien [de points] (a|ont|avait) (fait|marqué|pris|eu) <scorer>|(combien|qu'est-ce que) (<scorer>|{i:me}) (a|ai|ont) (fait|marqué|pris)) [<where>]
      - (il|elle) (a|avait) (fait|marqué|pris|eu) combien <scorer> [<where>]
      - (les (scores|points) de <a_round>|<where> (c'était quoi|ça a donné quoi|<scorer> (a|avait) fait combien))
    cues: ["(relis|relire|rappelle|redis|redonne|combien|quoi) + [la|le] ({nth:round}|{latest:round_back}) <round_word>"]
    examples:
      - relis la troisième manche
      - j'ai fait combien à la dernière
      - combien a fait Tom à la deuxième manche
      - elle a fait combien Lili
      - les scores de la dernière manche
  which_target:
    kind: question
    say:
      - >-
        (on (va|joue) (jusqu'à|en) combien [de points]|(c'est quoi|quel est|c'est combien) (l'objectif|le but|la limite)|
        on s'arrête à combien|ça se joue en combien|[il] faut combien [de points] pour gagner)
      - >-
        ([il] [lui|leur] (manque|reste|faut) combien [de points] [à|aux|pour] <scorer>|combien [de points] il [lui|leur] (manque|reste|faut) [à|aux|pour] <scorer>|
        <scorer> il (lui|leur) (manque|reste|faut) combien|(qu'est-ce qu'il reste|il reste quoi|combien reste-t-il) à <scorer>|
        il ({pronoun:player}|{i:me}|{they:me}) (manque|reste|faut) combien|{i:me} (dois|doit) faire combien|combien il {i:me} (manque|reste|faut)) [pour (gagner|finir)]
    cues: ["(combien|quoi|ce que) + (manque|reste|faut|besoin) + <scorer>", "combien + (jusqu'à|pour gagner|objectif)"]
    examples: [on va jusqu'à combien, il manque combien à Tom]
  whose_turn:
    kind: question
    say:
      - ([c'est] à qui [de jouer|le tour|de lancer|de {deals}|{deals}]|<who> (joue|doit jouer|commence|{deals}|doit {deals})|c'est (le|au) tour de qui|qui est {deals})
    cues: ["qui + (le tour|au tour|jouer|lancer|tire|lance|{deals})"]
    examples: [c'est à qui de donner]
