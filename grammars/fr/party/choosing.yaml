# Choosing a game, and who plays it.

rules:
  names: "<side> [<rather>] [<more_names>]"
  more_names: "[et|et puis|et enfin|puis|contre] <side> [<rather>] [<more_names>]"
  the_game: "[à|au|aux|un|une|le|la|les|du|de|des|à la] [jeu [de|du|des]|celui [de|des]] {game}"
  lets_play: >-
    (on joue|[et] si on (jouait|faisait)|on rejoue|on fait|on refait|on se fait|jouons|faisons|on passe|lance[-nous]|
    sors[-nous]|prépare[-nous]|on (a sorti|sort|ouvre|teste|se lance dans|va se faire|repart sur|attaque)|on est (partis|
    chauds) pour|fais[-nous] jouer|(arbitre|anime|organise|présente)[-nous]|c'est l'heure|on commence avec|commencer avec|
    en route pour|on lance|mets[-nous]|on met|démarre|on (prend|choisit|tente|essaie|part sur|commence par)|je (choisis|
    vote pour|préfère|prends)|on préfère|va pour|go pour|c'est parti pour|on change pour|nous jouons|jouer|plutôt|
    <we_want> [jouer|faire|se faire|essayer|tester|tenter|lancer|découvrir|apprendre|refaire|rejouer|commencer par]|ça (te|
    vous) (dit|tente|dirait)|(les (enfants|petits|filles|garçons|copains|amis|jeunes)|(le|la) petit|tout le monde|ils|il|elle|
    <my> <relative>) (veut|veulent|voudrait|préfère|réclame|réclament|demande) [jouer|faire])
  headcount: (on (est|sera|va être)|nous (sommes|serons)|on joue à|à) {2..12:ignored} [joueurs|personnes] [ce soir|à jouer]

  # One person at the table, with whatever is said of them.
  i_am: >-
    (moi c'est|moi je suis|je m'appelle|mon (nom|prénom) [à moi] (c'est|est)|appelle-moi|on m'appelle|je me (nomme|présente)|
    tu peux m'appeler|ici)
  here_is: >-
    (c'est|je suis|avec|<there_is>|[il] y aura|on (est|a|sera)|nous (c'est|sommes|avons)|moi|{too}|ensuite|après|puis|d'abord|
    déjà|pour commencer|dans l'ordre|dans le sens des aiguilles d'une montre|autour de la table|on commence par|et moi|
    en (deuxième|troisième)|le (suivant|deuxième|troisième)|(inscris|note|mets|compte)[-moi|-nous]|m'inscrire|moi aussi|
    je (joue|veux jouer)|qui joue|(son|ton) (nom|prénom)|mes amis m'appellent|pour finir|en (premier|dernier|face)|lui|
    elle|là|(il|elle|qui) s'appelle|voici|voilà|je te présente|à (ma|sa) (gauche|droite)|à côté [de (moi|lui|elle)]|<i_am>|
    <someone>)
  someone: >-
    ((le|la) [premier|première|deuxième|troisième|dernier|dernière|prochain] (joueur|joueuse)|(<my>|son|sa|ses|leur) [grand|
    grande] <relative>|(le|la|les) [plus] (petit|petite|grand|grande|jeune|vieux|vieille|jumeaux|jumelles|enfants|dernier|
    premier|cadet|aîné|benjamin)|<my> enfants)
  age: "[qui a|j'ai|il a|elle a|et j'ai|âgé de] {1..99:ignored} ans [et demi]"
  about_them: >-
    (<age>|[et] (je suis|il est|elle est|qui est) en {anything}|à (ma|sa) (gauche|droite)|en face|à côté|ici|en (premier|
    dernier)|qui (joue|parle)|présente|{too}|c'est moi|présent|enchanté|[c'est|qui est] <someone>|pour (vous|te) servir)
  person: "[<here_is> [<here_is> [<here_is>]]] <side> [<rather>] [<about_them>]"
  rather: "{taken_back} [c'est] {name}"
  side: "{name}"  # A game with teams replaces it.
  people: <person> [[et|et enfin|plus|contre] <people>]
  joins: >-
    (joue (avec nous|aussi)|(veut|veulent|va|voudrait|aimerait) (jouer|participer) [avec nous|aussi]|nous rejoint|
    se joint à nous|(vient|viennent) jouer [avec nous]|(rejoint|entre dans|rentre dans) (la partie|le jeu)|embarque [avec nous]|
    participe [aussi]|se rajoute|s'ajoute|est de la partie)
  arrives: (arrive|vient d'arriver|est arrivé|est là|débarque)
  leaves: >-
    (s'en va [se coucher]|doit (partir|y aller|rentrer|filer|nous quitter)|part|nous (quitte|lâche|abandonne)|quitte (la partie|
    le jeu|la table)|arrête (de jouer|la partie|là)|joue plus|veut plus jouer|abandonne|déclare forfait|va (se coucher|dormir|
    au lit)|est parti [se coucher]|se (retire|barre|casse|tire)|sort (du jeu|de la partie)|rentre chez (lui|elle)|
    lâche l'affaire|jette l'éponge)

lists:
  taken_back:
    taken_back: (enfin|enfin non|non|pardon|ou plutôt|plutôt|je veux dire|mais (appelle-moi|on m'appelle))
  too:
    too: aussi
  also_seated:
    too: (et|plus|avec en plus)

intents:
  choose:
    kind: setup
    say:
      - >-
        [ce soir|aujourd'hui] [<headcount>] <lets_play> [une [autre] partie|une game] <the_game> [ce soir|
        aujourd'hui] [<headcount>] [avec <names>|[avec] <person> [et] <people>]
      - >-
        <the_game> ((avec|pour) <names>|<headcount> [<people>]|[<headcount>] <person> [et] <people>|c'est parti|ça (nous|me|
        te) (va|tente|dit))
      - "[<headcount>] {name} <more_names> (<lets_play>|(veulent|vont|voudraient) (jouer|faire)|jouent|font) [une partie] <the_game>"
    cues:
      - >-
        {game} + (on joue|jouer|joues|partie|on fait|faire|veut|veulent|voudrait|envie|lance|tente|sera|choisi|essaie|teste|
        réclame|demande|l'heure|commence|propose|préfère|sorti) + ...
      - (un|une|le jeu) {game}
    examples: [on joue à Chacun son trou, "on joue à chacun son trou avec Zoé et Bob", "Kartatrou, avec Zoé", "Zoé et Bob, on fait un Kartatrou"]
  game_named:
    kind: answer
    say: ["[ce soir|aujourd'hui] [une partie|ce sera|c'est] <the_game> [ce soir|aujourd'hui]"]
    examples: [chacun son trou]
  games:
    kind: question
    say:
      - >-
        (on joue à quoi|à quoi (on joue|on peut jouer|[est-ce que] tu sais jouer|est-ce qu'on (joue|peut jouer))|
        on peut jouer à quoi|[c'est] quels jeux [tu (connais|as|proposes)]|(t'as|tu (connais|proposes)|<there_is>) (quoi comme|
        quels) [autres] jeux|tu proposes quoi|qu'est-ce que (tu (as|connais|proposes)|<there_is>) comme jeux|
        qu'est-ce que tu proposes|la liste des jeux|c'est quoi les jeux)
      - >-
        (<we_want> jouer|[on] change de jeu|[on (fait|essaie|prend)] un autre jeu|[on] (joue à|fait|passe à|essaie) autre chose|
        [on] (joue|passe) à un autre jeu)
    cues: ["jeux + (quoi|quels|autre|liste|change|connais|proposes)", "quoi + jouer", "(quoi|qu'est-ce) + en (stock|magasin|rayon)"]
    examples: [on joue à quoi, on change de jeu]

  introduce:
    kind: setup
    say:
      - "[moi] (moi c'est|moi je suis|je m'appelle|<i_am>) {name} [<rather>] [<about_them>] [[et] <people>]"
      - >-
        (on joue avec <names>|avec {name} <more_names>|(les joueurs|nos (noms|prénoms)) (sont|c'est|ce sont) <people>|
        <headcount> <person> [et] <people>)
    examples: [moi c'est Zoé, je m'appelle Bob, "avec Zoé, Bob et Nina"]
  # Too close to ordinary talk to be heard except while seating.
  bare_names:
    kind: answer
    say: ["[[oui|ouais] {also_seated:too}] <people> [et moi|joue|vont jouer|qui joue]"]
    examples: [Zoé, Zoé et Bob, il y a Zoé, "y a Zoé qui a cinq ans, et moi Papa"]
  unclear_name:
    kind: answer
    say: ["(moi c'est|je m'appelle) [{anything}]"]
    examples: [je m'appelle comme ça]
  rename:
    kind: setup
    say:
      - <sorry_no> [c'est|moi c'est|je m'appelle|j'ai dit|(il|elle) s'appelle] {name} [[et] pas {player}]
      - >-
        [<sorry_no>] ([c'est] pas|(je m'|il s'|elle s') appelle pas) {player} [mais|c'est|moi c'est|je m'appelle|(il|
        elle) s'appelle|j'ai dit] {name}
      - (c'est|j'ai dit) {name} [et] pas {player}
    examples: ["non, c'est Zoé", "non, pas Léa, Zoé", "c'est Zoé, pas Léa"]
  join:
    kind: setup
    say:
      - >-
        (rajoute|ajoute|on rajoute|on ajoute|<can_you> (rajouter|ajouter)|inscris|inscrire|(oublie pas|on a oublié|j'ai oublié|
        t'as oublié|il manque)) [aussi|encore] [<someone>] <names> [à (la|ta) (partie|liste)|au jeu|aux joueurs|dans (la partie|
        le jeu|(la|ta) liste)|[qui|il|elle] <joins>]
      - "[<there_is>] [<someone>] <names> [[qui] <arrives>] [et] [qui|il|elle|ils] <joins>"
      - "[<there_is>] <names> [qui] <arrives> [tu (le|la) |on (le|la)] (rajoute|ajoute|inscris) [le|la]"
      - >-
        ((mets|compte|prends) <names> (dans (la partie|le jeu|(la|ta) liste)|avec nous|aussi)|fais une place à <names>|[on a|
        <there_is>] (un nouveau joueur|une nouvelle joueuse|(un joueur|une joueuse|quelqu'un) (de|en) plus) [c'est] {name})
    cues: ["(rajoute|ajoute|inscris|inscrire|<joins>) + {name}"]
    examples: [rajoute Mamie, Zoé joue avec nous, "y a Zoé qui arrive, rajoute-la", mets Zoé dans la partie]
  leave:
    kind: setup
    say:
      - "[<there_is>] {player} [il|elle|qui] <leaves> [[<can_you>|on|faut] (le|la|l') (retire|enlève)|(retire|enlève)(-le|-la)]"
      - (enlève|retire|supprime|sors|vire|on (enlève|retire)) {player} (de la partie|du jeu|des joueurs|de la liste)
      - (on (continue|joue|fait|finit)|continue) sans {player}
      - >-
        {player} [{anything}] (on (continue|joue|fait|finit) sans (lui|elle)|(il|elle) <leaves>|(enlève|retire)(-le|
        -la) (de la partie|du jeu))
    cues: ["{player} + (<leaves>|sans (lui|elle)|(de la partie|du jeu))"]
    examples: [Hugo s'en va, retire Hugo de la partie, on continue sans Hugo, "Hugo est fatigué, on continue sans lui"]
  # In play, only after the host's name.
  unseat:
    kind: setup
    say:
      - >-
        ([on] (enlève|retire|supprime|efface|oublie|vire) {player}|{player} [il|elle] (joue pas|(veut|va) pas jouer|jouera pas|
        participe pas|regarde (juste|seulement)|fait que regarder)|sans {player})
    examples: [enlève Léa, Léa joue pas]
  seated:
    kind: setup
    say:
      - >-
        (c'est tout [le monde|bon]|c'est bon|c'est fini|ce sera tout|ça sera tout|(on est|nous sommes) (au complet|tous là|
        complets)|(tout le monde|toute la gang) (est (là|inscrit|noté|assis|présent)|y est|a (dit|donné) son (nom|prénom)|
        s'est présenté)|(<there_is>|t'as|on a|ça fait) tout le monde|[<there_is>] (personne d'autre|plus personne) [à (ajouter|
        inscrire)]|on est que {2..12:ignored}|(c'est|(l'équipe|la table|la liste|le groupe|la gang) est) (complet|complète|
        au complet)|(j'ai|on a) fini|le compte (y est|est bon)|[il] manque personne|on a fait le tour|[<there_is>|c'est] (que|
        juste) nous [deux|trois|quatre|cinq]|pas d'autres joueurs|that's it) [pour (les joueurs|nous|ce soir|aujourd'hui)]
    maybe: ["(fini|terminé|ça y est|voilà|ça suffit|personne)"]
    cues: ["tout le monde + (là|a|est|voilà|fait)", "(complet|c'est tout|tous là|personne d'autre|le compte)"]
    examples: [c'est tout, on est au complet]
  usual:
    kind: setup
    say:
      - >-
        [on (joue|fait|garde|prend|reprend)|c'est] ((comme|les mêmes [joueurs] que) (d'habitude|d'hab|hier|la dernière fois|
        l'autre fois|tout à l'heure|tantôt|toujours|avant)|[avec] (les mêmes [joueurs|personnes]|la même (équipe|bande|gang|
        table)|les habitués))
    cues: ["(d'habitude|les mêmes|même (équipe|bande|table)) + ..."]
    examples: [comme d'habitude]
