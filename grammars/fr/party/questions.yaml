# What the host can be asked, in every game.

rules:
  tell_us: >-
    ((donne|dis|rappelle|redonne|redis|annonce|lis|montre|fais|répète)[-moi|-nous]|<can_you> [nous|me] (donner|dire|rappeler|
    redire)|tu (nous|me) (donnes|dis|rappelles|fais)|on peut (avoir|savoir|connaître)|<we_want> (savoir|connaître))
  what_is: (c'est quoi|qu'est-ce que c'est [que]|ça veut dire quoi|que veut dire|qu'est-ce que ça veut dire|c'est (lequel|laquelle))

lists:
  rank:
    first: (gagne|mène|est (en tête|devant|premier|le premier|le meilleur|le plus fort)|est en train de gagner|le (premier|meilleur))
    second: (est (deuxième|second|seconde|le deuxième|la deuxième|en deuxième [position|place])|le (deuxième|second)|(arrive|finit|a fini|termine) (deuxième|second))
    third: (est (troisième|le troisième|la troisième|en troisième [position|place])|le troisième|(arrive|finit|a fini|termine) troisième)
    last: (perd|est (dernier|le dernier|derrière|le plus nul)|est en train de perdre|le (dernier|plus nul|perdant))

intents:
  score:
    kind: question
    say:
      - "[quel est|quels sont|c'est quoi|<tell_us>] <the_scores>"
      - >-
        (score|scores|classement|<the_scores> c'est quoi|fais[-nous] (le|un) (point|récap|bilan) [(sur|des) [les] scores]|
        récapitule|c'est quoi mon score|ça (fait combien|donne quoi|dit quoi) <the_scores>)
      - >-
        (on en est où|où on en est|où en est-on|où en sommes-nous|où est-ce qu'on en est|on est (à combien|rendu où|
        rendu à combien)|on en est à combien|ça fait combien en tout|on a combien|ça en est où|
        combien à combien) [dans les (scores|points)|[au] niveau [des] (scores|points)|au score|de points]
      - "[<tell_us>] <who> ({rank}|a gagné|a perdu|le (gagnant|vainqueur)|a le (plus|moins) de <units>|en a le (plus|moins)) [déjà]"
      - "[il|elle] (a|en a|est à|en est à|est rendu à) combien [de <units>] {player}"
      - "{player} [il|elle] ((a|en a|est à|en est à|est rendu à) combien [de (<units>|tas)]|en est où)"
      - (combien [de (<units>|tas)] (a|en a|pour|il a|elle a|elle en a|il en a)|où en est) {player}
      - "[quel est|c'est quoi|<tell_us>] le score <of_player>"
      - ((j'ai|j'en ai|j'en suis à|je suis [rendu] à) combien [de <units>]|combien [de <units>] (j'ai|j'en ai|on a)|c'est moi qui gagne)
    cues:
      - (score|classement|pointage|résultats|récap|totaux)
      - combien + {player}
      - combien + (fini|terminé|à la fin|en tout|au final|on a)
      - (quoi|combien) + (au total|compteur)
      - (c'est serré|l'écart|qui s'en sort|qui a le plus|qui a le moins|qui est (premier|dernier|le (meilleur|pire)))
      - (en est|en sommes|en suis|rendu) + (où|combien)
      - combien + (<units>|j'en suis|j'ai|chacun)
      - (qui|lequel) + (gagne|mène|en tête|gagnant|vainqueur|perd|devant)
    examples:
      [quel est le score, les scores, score, on en est où, qui gagne, "elle a combien, Léa", Léa en a combien,
       combien de pénalités pour Léa, le score d'Inès, j'ai combien]

  repeat:
    kind: question
    say:
      - (répète|répétez|répéter|redis|redis-le|redire|<can_you> (répéter|redire)|tu répètes) [ça|voir|encore|ce que t'as dit]
      - (j'ai|on a|nous avons) (pas|rien|mal) [bien|tout] (entendu|compris|capté|saisi|écouté|suivi)
      - >-
        (t'as dit quoi|(il|elle) a dit quoi|tu (dis|disais) [quoi]|vous (dites|disiez)|qu'est-ce que (t'as|il a|elle a) dit|
        qu'est-ce que (tu|il) (dis|dit|raconte)|quoi|hein|comment|pardon|de quoi|plaît-il|encore une fois)
    cues: ["(répète|redis|redire)", "(pas|rien|mal) + entendu"]
    examples: [répète, j'ai pas entendu, t'as dit quoi]

  help:
    kind: question
    say:
      - >-
        (aide|à l'aide|de l'aide|aide-moi|aide-nous|au secours|help|(j'ai|on a) besoin d'aide|<can_you> (m'|nous) aider|
        (je suis|on est) perdu)
      - >-
        ((je|on) (dis|dit|dois dire|doit dire|peux dire|peut dire|fais|fait|dois faire|doit faire) quoi|qu'est-ce (que je|
        qu'on) (dis|dit|peux [te] (dire|demander)|peut [te] (dire|demander)|dois (dire|faire)|doit (dire|faire)|fait|fais)|
        [il] faut [te] (dire|faire) quoi|qu'est-ce qu'il faut [te] (dire|faire))
      - >-
        (tu (sais|peux) faire quoi|qu'est-ce que tu (sais|peux) faire|tu sers à quoi|à quoi tu sers|comment tu (marches|
        fonctionnes)|tu (marches|fonctionnes) comment|comment on te parle|c'est quoi les commandes|t'es qui|qui es-tu|
        on fait comment|comment on fait)
    cues:
      - (aide|commandes|mode d'emploi)
      - (quoi|qu'est-ce) + (te (dire|demander)|(dois|faut|peut|peux|censé) (dire|faire))
      - comment + (de toi|t'utilise|te parle|tu (marches|fonctionnes))
      - (quoi|qu'est-ce) + tu (sais|peux|fais)
    examples: [aide, je dis quoi, tu sais faire quoi]

  teach:
    kind: question
    say:
      - >-
        (on joue comment|comment on joue|comment ça se joue|comment ça (marche|fonctionne)|ça (se joue|marche|
        fonctionne) comment|comment (est-ce qu'on|qu'on) joue|comment joue-t-on|comment jouer) [<the_game>|[à] ce jeu|à ça]
      - >-
        [c'est quoi|quelles sont|(explique|réexplique)[-moi|-nous|-lui|-leur]|<tell_us>|<can_you> [nous|
        m'] expliquer] (les règles|la règle|le principe|le but) [du jeu|<the_game>]
      - >-
        (apprends(-nous|-moi) [à jouer]|[{player}|on|je|il|elle] (connaît|connais) pas (les règles|le jeu|ce jeu)|(on sait|
        je sais) pas [y] jouer|(on a|j'ai|{player} a) jamais joué|(explique|réexplique)[-moi|-nous] [le jeu|<the_game>]|
        on s'entraîne|[on fait|faire] (un (essai|entraînement)|(un tour|une manche|une partie) (pour du beurre|d'essai|
        d'entraînement|de chauffe|à blanc|pour rire|de pratique)))
    cues:
      - (règles|explique|réexplique|explications|rappel|topo|principe|(sais|sait) pas [y] jouer|entraîne|pour du beurre)
      - comment + (joue|marche|pour gagner)
    examples: [on joue comment, comment on joue à Kartatrou, c'est quoi les règles, on fait un essai]

  explain:
    kind: question
    say:
      - >-
        (<what_is>|explique[-moi|-nous]|comment (ça marche|marche|on joue)|ça marche comment|(on|je) (fait|fais) quoi (sur|avec|
        pour|quand c'est)|qu'est-ce qu'on fait (sur|avec|pour|quand c'est)) [déjà] {topic} [déjà]
      - >-
        ((elle|il|ça) (fait|sert à|vaut|veut dire) quoi|(que fait|qu'est-ce qu'elle fait|qu'est-ce qu'il fait|
        qu'est-ce que [ça] fait|à quoi sert|à quoi (elle|il|ça) sert)) [déjà] {topic} [déjà]
      - >-
        {topic} [(j'ai|on a) pas compris|je (comprends|sais) pas] (c'est quoi|c'est (lequel|laquelle)|[elle|il|ça] (fait|sert à|
        veut dire) quoi|ça marche comment|on fait quoi) [déjà]
      - "{question:topic}"
    cues:
      - >-
        (quoi|quel|quelle|comment|qu'est-ce|est-ce que|permis|autorisé|pas compris|obligé|pourquoi|sais (pas|plus)|sert|
        veut dire|signifie|explique|lequel|le droit|(on peut|je peux)|ça compte|combien|rappelle|comprends pas) + {topic}
    examples: ["c'est quoi, trou des autres", "ça veut dire quoi, le pouce", "il fait quoi, le pouce", "le majeur, c'est quoi", il y a combien de manches]

  what_was_noted:
    kind: question
    say:
      - >-
        (t'as (noté|compté|marqué|compris|mis|enregistré) quoi|qu'est-ce que (t'as|tu viens de) (noté|compté|marqué|compris|
        enregistré)|t'as bien noté [ça]|tu l'as (mis|mise|donnée|comptée|notée) (à|pour) qui)
      - (c'était|c'est|elle était|il était) pour qui [la dernière [pénalité]|le dernier [tas]]
      - (c'était quoi le dernier coup|(la dernière [pénalité]|le dernier tas) c'était pour qui|<who> a (eu|pris) la dernière [pénalité])
    cues:
      - (quoi|qu'est-ce|qui) + (noté|enregistré)
      - t'as bien + (mis|noté|compté|donné|marqué)
      - qui + (dernière pénalité|dernier (tas|coup))
      - (à|pour) qui + (pénalité|mise|donnée|tas|dernière|dernier)
      - qui + (vient de [la] (prendre|avoir|marquer)|l'a (eue|prise))
    examples: [t'as noté quoi, "c'était pour qui, la dernière", c'était quoi le dernier coup]

  last_winner:
    kind: question
    say:
      - >-
        <who> (a|avait) gagné (la dernière fois|la dernière partie|l'autre (fois|jour|soir)|hier|la fois (d'avant|passée)|
        la semaine (dernière|passée))
    cues: ["(qui|lequel) + (gagné|gagnant|vainqueur) + (dernière (fois|partie)|hier|l'autre (fois|jour|soir))"]
    examples: [qui a gagné la dernière fois]
