# What may stand around a clause, in every game. docs/sentences.md explains each key.

rules:
  little_one: >-
    (chéri|chérie|puce|grand|grande|cœur|loulou|louloute|lapin|poussin|bonhomme|trésor|amour|ange|chaton|bichette|cocotte|coco|
    chou|loup|biquet|poulet|poulette|princesse|bébé)
  relative: >-
    (fils|fille|femme|mari|frère|sœur|mère|père|copain|copine|cousin|cousine|pote|ami|chum|blonde|voisin|voisine|neveu|nièce|
    oncle|tante|collègue|coloc|belle-sœur|beau-frère|belle-mère|beau-père|grand-mère|grand-père|petit-fils|petite-fille|gendre|
    compagnon|compagne|époux|épouse)
  my: (mon|ma|mes|notre|nos)
  determiner: (le|la|les|un|une|des|<my>|ton|ta|tes|son|sa|ses|votre|ce|cette|ces)

parsing:
  asides:
    # Laughter and cries
    - >-
      (hahaha|ahah|ahahah|hihi|hi|héhé|ho|hou|mdr|ptdr|lol|aïe|ouille|ouf|pff|pfff|rho|roh|rhô|bof|waouh|wow|ouah|oula|oulà|
      houlà|oulala|olala|oh là là|ouh là|ohé|hey|yo|yes|yeah|yay|yé|youhou|hourra|tada|tadam|bam|boum|vlan|toc|tac|pan|bing|
      bingo|zou|hep|chut|argh|aah|ooh|mmh|bé|té|vé|na|nananère|na na nère|nanana|cheh|et toc|olé)
    # Swearing
    - >-
      (merde|bordel|mince|zut|flûte|crotte|punaise|purée|pétard|mercredi|saperlipopette|sapristi|la vache|nom de (dieu|nom|
      zeus)|nom d'(un chien|une pipe)|bon (sang|dieu)|mon dieu|seigneur|fait chier|sa mère|la honte|quelle horreur)
    - >-
      (tabarnak|tabarnouche|câlisse|câline|crisse|crime|ostie|esti|sacrament|maudit|mautadine|mosus|calvaire|voyons|coudonc|
      ayoye|heille|eille|envoye|enweye|awèye|tiguidou|fait que|faque|oufti|nondidju|de dieu|de bleu|ou bien|une fois|sais-tu|
      savez-vous|peuchère|boudiou|pardi|fada|con|boudu|dèh|hein dis|wèye|didon|dame|fichtre|diantre|ma parole|ma foi|wesh|
      wallah|zarma|sah)
    # Whoever is spoken to
    - >-
      (les (gars|amis|copains|copines|filles|enfants|mecs|jeunes|gens|loulous|petits|cocos)|la (gang|famille|team)|mec|meuf|
      frère|frérot|gros|poto|man|fieu|<my> [pauvre|cher|chère] (<little_one>|vieux|vieille|gars|pote|ami|chum|belle|beau|pauvre|
      cher|chère|petit|petite|garçon|fille|enfant)|chéri|(le|la) (pauvre|champion|championne|coquin|coquine|malin|maligne|
      bougre)|(champion|championne)|messieurs dames|monsieur|madame|jeune homme|mademoiselle|l'ami|la machine|le robot|toi|moi)
    # Polite openings
    - >-
      (<can_you>|<shall_we>|[il] (faut|faudrait|va falloir) [que tu]|merci de|veuillez|ça serait (bien|possible|le fun|sympa|
      cool|chouette) de|(c'est|ce serait) possible de|y a moyen de|t'as qu'à|je (veux|voudrais) que tu|tu (me|nous)) [me|nous]
    - >-
      (s'il te plaît|s'te plaît|please|je (te|vous) prie|merci (bien|beaucoup|à toi|pour (tout|la (partie|soirée)))|excuse[-moi|
      -nous]|scuse|s'cuse|je suis désolé|navré|sorry|je regrette|bonsoir|coucou|allô|hello|dis|dites|dis-moi|dis-nous|dis voir|
      dis donc|au fait)
    # Small talk that frames a clause
    - >-
      (écoute|regarde [ça]|tu (vois|sais)|vous (voyez|savez)|t'as vu|je (te|vous) (dis|jure|signale) [que]|j'avoue|en vrai|
      sérieux|sérieusement|honnêtement|bref|sur ce|puis|ensuite|sinon au fait|non mais|tout de suite|direct|vite|aussi|
      pour le coup|cette fois[-ci]|ce coup-ci|sur ce coup|pour la route|exactement|un chouïa|un poil|un brin|pour l'instant|
      pour le moment|décidément|forcément|effectivement|en effet|eh oui|mais oui|j'oubliais|j'ai oublié|tout compte fait|
      de toute façon|comme ça|ça|avec (toi|nous)|c'est décidé|ayé|<i_erred>|c'est une erreur|corrige|(je m'en|m'en) (fiche|fous|
      moque)|et (puis c'est tout|discute pas)|(discute|cherche|râle|proteste) pas|point barre|allez savoir|j'te l'dis|
      t'inquiète|mine de rien|tant (qu'on y est|que t'y es|qu'à faire)|c'était (chouette|sympa|bien|super|cool|génial|top|drôle|
      marrant)|(on en a|j'en ai) (marre|assez)|ce sera|ça (t'|lui|vous) apprendra|ça lui fera les pieds|ça (te|vous) dit|(ton|
      son|ce) (truc|machin|affaire)|je [en] suis sûr|c'est officiel|(on a|j'ai) compris|croyez-moi|crois-moi|sans (rancune|
      blague)|avec plaisir|hop là|quand tu peux|à mon avis|quand même|même)
    - >-
      (c'est bon|d'accord|ça marche|ça va|ça roule|très bien|parfait|super|génial|cool|nickel|top|impeccable|chouette|
      trop (bien|cool|facile|drôle)|facile|c'est (clair|évident|sûr|comme ça|le jeu|la règle|la vie|pas grave|pas possible|
      pas ça)|bravo|dommage|tant (pis|mieux)|bien fait [pour toi]|pas de (chance|bol)|dans (tes|les) dents|prends ça|
      laisse tomber|go)
  vetoes:
    - >-
      (si|s'il|s'ils|sinon|quand|lorsque|au cas où|à moins que|à condition|imagine|supposons|admettons|(chaque fois|dès) que|
      (refais|fais|recommence|bouge|continue|essaie) [ça|encore|comme ça] [{player}] et|encore (une fois|un coup|une) et|(celui|
      celle|le prochain|la prochaine|le premier|le dernier) qui)
    - >-
      (hier|demain|tantôt|tout à l'heure|l'autre (jour|fois|soir)|(dernière|prochaine) fois|(semaine|année|an|été|mois|
      hiver) (dernier|passé|prochain)|ce (matin|midi|week-end)|d'avant|précédent|précédente|toujours|souvent|jamais|d'habitude|
      tout le temps|à chaque (fois|coup)|bientôt|plus tard|depuis|à l'époque|autrefois|dans {1..60:ignored} (minutes|jours|ans)|
      à Noël|lundi|mardi|jeudi|vendredi|samedi|dimanche|souviens|rappelles quand)
    - (aurait|auraient|failli|presque|mérite|mériterait|risque|frôle|limite|évité|échappé|devrait|serait|peut-être|parie|espère)
    - >-
      ((a|ai|ont|avait|il|elle|on|tu|qui|faut|pas|m'a) (dit|dis|dire|crié|demandé|raconté|écrit que)|paraît|croyais|pensais|cru|
      tu (veux|cherches) (une|un)|rêvé)
    - >-
      (pourquoi|combien|comment|(c'est|pour|fait|à|de|dire) quoi|est-ce que|comment ça|qui c'est qui|qui a (mis|donné|dit|fait|
      pris)|ou (pas|quoi|non))
    - >-
      (je (rigole|plaisante|blague|déconne|niaise)|une (blague|joke)|pour (rire|de faux)|pas (juste|d'accord|vrai|question)|
      injuste|tu (rigoles|plaisantes|rêves))
  retractions: [(non|enfin non|ou plutôt|je veux dire|je voulais dire)]
  clause_starts:
    - >-
      (je|tu|il|elle|on|ils|ça|c'est|c'était|ce (sera|sont)|y a|faut|parce que|alors que|car|puisque|vu que|quelqu'un|
      le temps (de|que)|(nous|vous) (avons|avez|sommes|êtes|allons|allez))
    - <determiner> {anything} (est|sont|a|ont|va|vont|veut|dort|dorment|arrive|sonne|pleure|brûle|attend|appelle|se)
  step_starts: ["(jusqu'à|avec|sans|en {1..500:ignored}|{1..30:ignored} manches)"]
  binds_next: >-
    le la les un une des du de au aux à mon ma mes ton ta tes son sa ses notre votre leur ce cette ces quel quelle
    je tu il elle on ils elles nous vous me se y en lui ai a ont avez avait est suis sont était va vais vas vont veux
    veut peux peut dois doit fait fais faire que qui pas plus aucun aucune sans pour par dans sur avec chez comme ni
    trop très ou
  binds_previous: >-
    le la les un une des du de au aux à mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs ce cette ces
    en dans sur sous pour par avec chez contre comme que qui pas plus jamais rien est a sont était me se lui ou
  neutral: >-
    je tu il elle on nous vous ils me se moi toi lui eux leur y en le la les un une des du de au aux à ce cette ça
    mon ma ton ta son sa notre que qui et est suis sont a ai ont fait faire pour sur dans avec par tout tous toute bien
    oui non voici ici alors mais là celle celui ci mes tes ses nos vos avait était avons avez sommes êtes viens vient
    voudrais aimerais peut doit dois sera fera parce car chez vers bon petit petite maintenant coup fois
    très trop encore aussi juste même déjà crois pense semble veux peux va vais faut gros grosse beau belle joli bonne
  negations: pas jamais aucun aucune rien personne sans ni
  same:
    {j: je, t: tu, te: tu, m: me, s: se, c: ce, d: de, l: le, n: ne, qu: que, as: a, es: est, ya: y a, cela: ça, nan: non,
     okay: ok, oké: ok, chuis: je suis, chui: je suis, chu: je suis, chais: je sais, pis: puis, moé: moi, toé: toi,
     icitte: ici, asteure: maintenant, pus: plus, pantoute: du tout, ptit: petit, ptite: petite, jusqu: jusque,
     puisqu: puisque, sûre: sûr, lorsqu: lorsque}
  endings:
    '(?<=\w{3})s': ""
    '(?<=\wai)t': ""
    '(?<=\weu)[xt]': ""
    iere: ier
    '(?<=\w{3})(er|ez|(?<!m)ent)': e
    '(?<=\w\w[eiu])e': ""
  articles: le la les l
  word_endings: ée és ées sé té vé gé lé ré qué ché er ez eux euse ment tion sion ant ante ais ait able ique ons oir age ure ent elles ette ille eur esse ière
  pet_endings: ou ounet ounette inou ette ie y o s
