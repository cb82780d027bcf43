title: Kartatrou
called:
  - (kartatrou|carte à trous|carte à trou|cartes à trous|karta trou|cartatrou|kartatrous)
  - >-
    (jeu|celui|truc) ((des|du|avec (les|le|la)) (souris|fromage|gruyère|calculs|additions|tas de dix) [et (le|les) (gruyère|
    fromage|souris)]|de (calcul|maths)|où (on|[il] faut) (fait|faire) (dix|des tas [de dix]))

rules:
  lays: >-
    (pose|a posé|descend|dépose|a (descendu|déposé|complété|formé)|met|a mis|joue|a joué|fait|a fait|sort|a sorti|lance|utilise|
    donne|a donné|colle|vient de (poser|jouer|mettre|faire))
  i_lay: (je pose|j'ai posé|je vais poser|on pose|je (dépose|descends|sors|joue)|(il|elle) (pose|a posé))
  i_play: >-
    (je [vais|veux] [te|lui] (joue|pose|mets|mettre|donne|lance|sors|utilise|colle|balance|envoie|fais)|j'ai (joué|posé|mis)|
    (il|elle|on) (joue|pose|met)|mets)
  the_child: ((le|la) (petit|petite|grand|grande)|<my> (<relative>|<little_one>))
  pile_word: (tas|paquet|pile|dizaine)
  a_pile: >-
    [encore] (premier|deuxième|troisième|(un|une) [autre|nouveau|beau|premier|deuxième|troisième|dernier]|le [deuxième|
    troisième|dernier]|(mon|son|ma|sa) [premier|deuxième|troisième|dernier]|{2..5:count}) <pile_word> [(de|
    qui fait) dix [points]] [de plus]
  ten: "[encore] [un|mes|ses|mon|pile|tout juste|exactement] dix [points] [tout (pile|rond|juste)|pile [poil]|de plus]"
  not_ten: (neuf|onze|huit|douze|treize|quatorze|quinze)
  at: (pour|sur|à|a|contre|devant|chez|je (choisis|vise|prends)|je la (mets|donne|joue|pose) (à|sur|pour|devant|contre))
  holes: trous
  stuck: >-
    (je (peux|sais) (pas [jouer|poser|faire (dix|de tas)]|rien (faire|poser))|j'ai (rien [à poser|du tout]|pas dix|pas de tas)|
    pas de (tas|dix)|rien à (faire|poser)|j'(y arrive pas|arrive pas à faire dix)|ça fait pas dix|je suis (bloqué|coincé))
  a_card: >-
    (une carte|ma carte|de carte|une de (mes|ses) cartes|sa carte|une|celle-là|celle-ci|cette carte|une (autre|
    nouvelle) [carte]|ça|(mon|le|un) ({0..5:ignored}|joker))
  draws: >-
    ((pioche|repioche|pige) [<a_card>]|tire une [autre|nouvelle] carte|en tire une [autre]|prends dans (la pioche|le paquet)|
    (prends|reprends) une (autre|nouvelle) [carte]|en (pioche|pige) une [autre]|en (prends|reprends) une (autre|nouvelle)|
    prends une carte [de (la pioche|le paquet)]) [dans (la pioche|le paquet)]
  swaps: >-
    ([la|le|l'] (échange|change|jette|défausse|remplace|rejette|troque) [<a_card>] [contre une autre]|(me|se) (défausse|
    débarrasse) [de <a_card>]|fais un échange|en (échange|change|jette) une|(remets|repose|mets) <a_card> (dans|
    sous) (la pioche|le paquet)|(repose|rends|remets) <a_card>)
  mover: ((je|il|elle) [vais|va|veux|dois|préfère]|j'ai|(il|elle|<the_child>) [a]|faut que je|{player} [il|elle] [a|va])

  # Cards, as people say them.
  card:
    - ({0..20:value}|(le|mon|une carte [à|de|qui vaut]|une à|la carte à|un autre|encore un) {0..20:worth}) [points|moins {0..9:subtract}]
    - un {0..20:after_one} [moins {0..9:subtract}]  # One card, or two: the game decides.
    - <product>
    - "{2..5:copies} cartes (de|à) {0..20:worth}"
    - "{0..5:slip} (non|pardon|non pardon) {0..20:value}"
    - "[une carte à|une à] {0..9:holes} <holes> [[et|avec] (plus {0..9:add}|moins {0..9:subtract}) [doigts]|sans calcul]"
    - >-
      [le|un|mon|son|la carte] {joker} [[à|de|pour|[qui|il] (vaut|fait|compte [pour])|en|comme|que je (compte|mets à|
      prends à)] {0..9:joker_value}]
  product: "{1..5:copies} fois {0..20:worth}"
  and_card: (et|puis|et puis|avec|et encore|encore)
  cards: >-
    (<card> [[<and_card>] <cards>]|({0..20:value}|un {0..20:after_one}|<product>) plus <cards>|<card> plus [le|un|mon]
    {joker} [[à|de|qui vaut|qui fait] {0..9:joker_value}])
  # « Deux cinq » is two fives where that makes ten, and a two and a five would not.
  doubles:
    - "{2..2:copies} ({5..5:worth}|{4..4:worth} et (un {2..2:worth}|{2..2:copies} {1..1:worth})|{3..3:worth} et {2..2:copies} {2..2:worth})"
    - >-
      ({3..3:copies} {3..3:worth} et un {1..1:worth}|un ({2..2:worth} et {2..2:copies} {4..4:worth}|
      {4..4:worth} et {2..2:copies} {3..3:worth}))
  makes_ten: "[et] (ça [me|lui] fait|égale|font|ça donne|c'est|ce qui fait) <ten>"
  pile_cards: "[un tas [avec|de]] (<doubles>|<cards>) [<makes_ten>|dix]"
  # Two cards at least, and no mere counting.
  summed: >-
    ([<card> [<card> [<card>]]] (<card> <and_card>|({0..20:value}|un {0..20:after_one}|<product>) plus) <cards>|<doubles>|
    {2..5:value} <card> [<cards>]|un {2..5:after_one} un {1..5:after_one} [<cards>]|{2..5:copies} (fois|cartes (de|
    à)) {0..20:worth})
  running_sum: (et|plus) [encore] {0..5:value} (dix|<makes_ten>|[ça fait|égale] {1..9:ignored} [{1..9:ignored}] <running_sum>)
  sum: (<cards>|{0..100:value} <more_terms>)
  more_terms: ((plus|et|et plus) {0..100:add}|moins {0..100:subtract}) [<more_terms>]

  red: (carte rouge|carton rouge|rouge|[carte] tu joues pas|[carte] (sens interdit|stop|passe ton tour))
  violet: (carte violette|violette|violet|[carte] mauve)
  blue: (carte bleue|bleue|bleu|carte je devine|[carte] point d'interrogation|[carte] devinette|carte (pour|à) deviner)
  green: (carte verte|verte|[carton] vert)
  a: (la|une|ma|sa|le|un|mon|son)
  skips: >-
    (tu joues pas|tu (passes|sautes|perds) ton tour|tu (peux|vas) pas jouer|tu joueras pas|t'as pas le droit de jouer|
    je te (bloque|fais (passer|sauter) ton tour)|t'es bloqué)
  steals: (pioche|prends|prend|pique|vole|chipe|pige|tire|chope|prendre|fauche)
  from_hand: (chez|à|dans (le jeu|la main|les cartes) (de|d'))

  # « Je devine »
  written: >-
    ((c'est|ça doit être|est-ce que c'est) (écrit|marqué)|<there_is> (écrit|marqué)|il est (écrit|marqué)|(ça|la carte) dit|
    c'était (écrit|marqué)|y avait (écrit|marqué)|le calcul c'est)
  i_think: >-
    ([moi] je (pense|crois|dis|parie [sur]|propose|réponds|choisis) [que|qu']|je sais|je dirais|je devine [que]|peut-être|
    à mon avis|pour moi|ça doit (être|faire)|j'ai trouvé|ma réponse c'est|est-ce que|je tente|(il|elle|{player:ignored}) (dit|
    pense|croit|propose|répond) [que])
  i_suppose: (je crois|je pense|peut-être|il me semble|à mon avis|c'est ça|j'en suis sûr|je suis sûr)
  raises: (lever|lève|levé|relever)  # The hints count on fingers.
  folds: (baisser|baisse|baissé|plier|replier)
  operation:
    - (plus {0..9:add}|moins {0..9:subtract}) [doigts]
    - ({0..9:add} [doigts] (de|en|avec un) plus|{0..9:subtract} [doigts] (de|en|avec un) moins)
    - >-
      [il faut|faut|on|tu|je|ça|on doit|t'as|on a|il a|elle a] [en] ((enlève|retire|ôte|soustrait|soustraire) {0..9:subtract}|
      (ajoute|rajoute|additionne) {0..9:add}) [doigts]
    - "[il faut|faut|j'ai|on|je] [en] (<folds> {0..9:subtract}|<raises> {0..9:add}) [doigts]"
    - ({0..9:subtract} [doigts] <folds>|{0..9:add} [doigts] <raises>)
    - "{no_sum}"
  has_holes: (<there_is>|j'en vois|je vois|je compte|j'ai compté|elle a|j'ai|ma carte a|la carte [elle] a|c'est|ça fait|une carte à)
  item:
    - "[<i_think>] [<has_holes>] [que|qu'|juste] {0..9:holes} [seul|gros] <holes> [<i_suppose>|sur (la|sa|ma) carte|dessus|dedans]"
    - >-
      (([il] y en a|j'en vois|j'en compte|elle en a|j'en ai compté) [que|qu'|juste] {0..9:holes} [seul] [(de|des) trous]|
      {1..1:holes} seul|juste {1..1:holes})
    - >-
      [<i_think>] ((ma carte|la carte|sa carte|la mienne|celle-là|celle-ci|cette carte) [elle]|elle|ça) (vaut|fait|
      donne) [que] ({0..20:value} [points] [en tout]|{nothing:value} [zéro])
    - >-
      ((la valeur|sa valeur|le (total|résultat)) [c'est|est [de]]|qui vaut|vaut|valeur|c'est un|c'est une carte (à|de|qui (vaut|
      fait))|ma carte c'est [un]|en tout) {0..20:value}
    - "{0..20:value} (points|en tout)"
    - "[<i_think>] [<written>|c'est|ça fait|<there_is>|c'est un|c'est une carte] <operation> [sur la carte|<i_suppose>]"
    - <operation> (de|deux) {rather} <operation>  # A recogniser writes the « euh » of « un, euh non » so.
    - "[<i_think>] (<written> {0..9:size} [doigts]|{0..9:size} doigts)"
    - "[<i_think>] [c'est] {0..20:bare} [<i_suppose>]"
  items: "[{rather}] <item> [[et] pas {0..9:ignored}] [[et] <items>]"

lists:
  joker:
    joker: (joker|jokère)
  about_cards:
    kartatrou.about.tas: ((deux|plusieurs) tas|(dans|par|pour) [faire] [un] tas)
    kartatrou.about.main: ((de|des) cartes|distribue|en main)
    kartatrou.about.joker: joker
    kartatrou.about.speciale: spéciales
  piles_wanted: {30: trois, 40: quatre, 50: cinq, 60: six, 70: sept, 80: huit, 90: neuf, 100: dix}
  nothing:
    0: rien [du tout]
  draw:
    draw: <draws>
  stuck:
    stuck: <stuck>
  card_item:
    holes: (les trous|le nombre de trous|le bon nombre de trous)
    value: (la valeur|sa valeur|la bonne valeur)
  aloud:
    aloud: "[j'ai|j'ai fait|je fais|ça fait]"
  no_sum:
    none:
      - (<there_is_no>|pas|aucun|sans|zéro|<there_is> aucun|elle a pas) [de|d'] (calcul|opération)
      - "[<there_is>] rien [d'écrit|de marqué|du tout|écrit|est écrit] [dessus]"
      - ([<there_is>] (que|juste) (des|les) trous|(on|faut) [rien] (enlève|ajoute|change) [rien] rien|c'est pareil)
      - ([il faut|faut] [ne] rien changer|[on|je|ça] change (rien|pas)|aucun [doigt] [a bougé|bouge]|ils (bougent pas|ont pas bougé))
  rather:
    rather: (non|nan|pardon|plutôt|enfin|ah non|ou plutôt|en fait|je veux dire|attends|[non] (j'ai mal compté|je me suis trompé))
  sign:
    plus: plus
    minus: moins
  finger_sign:
    plus: <raises>
    minus: <folds>

parsing:
  asides:
    # A turn ends with a draw, and with a word to the next player.
    - >-
      ((je|il|elle) (pioche|repioche|pige) [{1..5:ignored} cartes]|[c'est] à (toi [de jouer] [{player}]|{player} [de jouer])|
      à (ton|votre) tour [{player}]|au suivant|c'est (à moi|mon tour)|à moi|j'ai (gagné|réussi|trouvé)|je suis trop (fort|
      forte)|tout seul|toute seule|même pas (mal|peur)|raté|vengeance|je me venge|(sa|ma|ta|la) carte|la mienne|dessus|
      dès le (départ|début)|d'entrée|(donne|montre|fais voir|tends)[-moi] (une carte|tes cartes|ton jeu)|(son|ton|le) tas|
      recompte|j'ai (recompté|vérifié|mal compté)|celle-là|je (la|le) veux pas|j'en veux pas|elle me sert (à rien|pas)|<stuck>|
      (maman|papa|mamie|papi) regarde|(tu passes|passe|tu sautes) ton tour|tu joues pas)
  vetoes:
    - >-
      (je (peux|pourrais|devrais|voulais|sais pas si)|j'hésite entre|(il|ça) [me] manque|il me (faut|faudrait)|ou (je|alors|
      bien je)|au prochain tour|après je (pose|mets|joue|fais|vais (poser|mettre|jouer))|tu (peux|dois)|(va|vas|vont) (faire|avoir|gagner)|j'aimerais|(faut|pour) faire)

intents:
  pile:
    say:
      - >-
        [<there_is>|c'est|ça fait|ajoute|rajoute|mets|donne|compte|note|marque|<can_you> (noter|mettre|compter|
        ajouter)] <a_pile> (pour|à|chez) ({player}|moi)
      - "{player} [aussi] [il|elle] [<lays>|a [déjà]|a (réussi [à faire]|trouvé)|marque|gagne|en a] <a_pile> [aussi]"
      - >-
        {player} [il|elle] (a fait|fait|a posé|pose|marque|a marqué|vient de (faire|poser)|a réussi à faire|a trouvé|
        a [déjà]) <ten> [dans (sa main|son jeu)] [(il|elle) [le] pose]
      - ((<ten>|tas [de dix]) pour|(ajoute|rajoute|donne|mets|compte|note|marque) <ten> (à|pour)|plus dix pour) {player}
      - (<a_pile> {player}|pour {player} <a_pile>|(il|elle) a (fait|posé) (<a_pile>|<ten>) {player})
      - >-
        [c'est bon] [moi [aussi]] (<i_lay>|j'ai [déjà] [fait|trouvé|réussi [à faire]]|je fais|(il|elle|
        <the_child>) a [déjà] [fait|réussi|posé]) (<a_pile>|<ten>) [dans (ma|sa) main|avec {2..5:ignored} cartes] [(je|il|
        elle) [le] pose]
      - "[moi] (<i_lay> [(mes|ses|ces) cartes]|je mets|(je fais|j'ai [fait]) un tas (avec|de)) <pile_cards> [pour {player}]"
      - "{player} [il|elle] (pose|a posé|met|a mis) [ses cartes] (<pile_cards>|<makes_ten>)"
      - >-
        (ça [me|lui] fait (<ten>|<a_pile>) [je [le] pose]|<a_pile>|je peux poser (j'ai|ça fait) <ten>|j'en ai un de tas|
        dix je pose|(compte|note|mets|marque)[-moi] <a_pile>|dix tout (pile|rond)|dix pile)
      # Cards added up aloud are a pile only if they make ten.
      - "{aloud} {0..5:value} <running_sum>"
      - "{aloud} <summed> [<makes_ten>|dix] [pour {player}]"
    maybe:
      - (je pose|dix|j'en ai [fait] un|{player} (<ten>|en a (fait|réussi) un|a réussi à en faire un)|et de (deux|trois) pour {player})
    cues: ["(<a_pile>|<ten>) + (pose|fait|réussi) + {player}", "(<a_pile>|<ten>) + (pose|fait|réussi)", "<a_pile> + {player}"]
    examples:
      - un tas pour Tom
      - deux tas pour Maman
      - Tom pose un tas
      - Tom a fait dix
      - dix points pour Lili
      - un tas, Tom
      - je pose un tas
      - j'ai dix
      - je pose cinq, trois et deux
      - je pose trois trous plus deux, quatre et le joker à un
      - Lili pose cinq et cinq
      - j'ai réussi à faire dix
      - je pose un cinq, un trois et le joker à deux
      - je pose deux fois cinq
      - ça fait dix
      - quatre et trois, sept, et trois, dix
      - quatre plus quatre plus deux
  mistake:
    say:
      - >-
        [<sorry_no>] (<there_is>|c'est|(il|elle) a fait|t'as fait) (une|un) (erreur|faute|souci|problème) [de calcul|dans (le|
        son|ton) tas]
      - >-
        [<sorry_no>] ((ça|le tas|ton tas|son tas) [il|ça] (fait|faisait) (pas dix|[que|seulement] <not_ten> [pas dix])|
        (<there_is>|y en a|(il|elle|tu) [en] a) que (<not_ten>|sept)|(le|son|ton) tas [il] est (faux|pas bon)|c'est (pas dix|
        faux|pas bon)|il est (faux|pas bon)|erreur [de calcul]|le compte (y est pas|est pas bon)|(il|ça) [en] manque (un|
        deux) [point]|ça (marche|va|colle) pas|c'est pas un [bon] tas|ça (dépasse|fait (plus|moins) (que|de)) dix|(<there_is>|
        y en a) (un|deux) de trop|<there_is_no> dix|reprends tes cartes) [{player}]
      - >-
        [<sorry_no>] (({player} [il|elle|tu]|il|elle|tu) (s'est <erred>|t'es <erred>|(s'est|t'es) <erred> (dans|sur) (son|ton|
        le) (calcul|tas|compte)|a mal (compté|calculé|additionné)|a fait une erreur) [{player}]|(enlève|
        retire) (le tas <of_player>|[lui] son tas)|le tas <of_player> [il] (est (faux|pas bon)|fait (pas dix|<not_ten>)))
    cues: ["(erreur|mal compté|pas dix|faux|trompé)"]
    examples: [y a une erreur, ça fait pas dix, Tom s'est trompé, enlève le tas de Tom]
  correct:
    say:
      - (<sorry_no>|en fait|<i_erred>) <is> [pour|sur|chez] {player} [qui [l'] a (posé|joué|fait) [(le|ce) tas]] [[et] pas {player:wrong}]
      - "[<sorry_no>] [<is>] pas [pour|sur|chez] {player:wrong} [mais|<is>] [pour|sur|chez] {player}"
      - >-
        ([<sorry_no>] [<is> pas le tas de {player:wrong}] <is> (le tas|celui) <of_player>|<sorry_no> (pour|sur|chez) {player}|
        [<sorry_no>] (le|ce) tas (<is>|[il] est|[il] était) (à|pour) {player}|
        <is> [pour] {player} [et] pas [pour] {player:wrong})
    examples: ["non, c'était Lili", "pas Tom, Lili", "non, chez Lili"]
  swap:
    say:
      - "[moi|<stuck>] (j'échange|<mover> (<swaps> [[et] [<mover>] <draws>]|<draws> [et] [<mover>] <swaps>)|[un] échange)"
      - "[moi] ({stuck} [alors|donc|du coup] <mover> {draw}|<mover> {draw} [parce que] {stuck})"
      - "[moi] <mover> {draw}"
      - "[moi|<stuck>] (je [vais] passe [mon tour]|(il|elle|{player} [il|elle]) (passe [son tour]|a passé son tour)|je saute mon tour)"
    maybe:
      - (je peux (pas jouer|rien (faire|poser))|j'ai rien [à poser]|je fais rien|je (garde|veux) pas celle-là|on échange|pioche|passe)
    cues: ["{player} + (échange|défausse|change|jette)", "(je|j'ai) + (échange|défausse|change|jette)", "(je|j'ai) + {draw}"]
    examples: [j'échange, je change une carte, je pioche, "j'ai rien, je pioche", elle échange, je passe, Tom échange]
  red:
    say:
      - "[<i_play>|{player:actor} [il|elle] <lays>|j'ai] [<a>] <red> [c'est|[elle] (est|va)] <at> [toi] {player}"
      - (<i_play> <a> <red>|[une] carte rouge [{player}]|{player:actor} <lays> <a> <red>)
      - >-
        [c'est] {player} (carte rouge|carton rouge|une rouge|qui (prend|reçoit) <a> <red>|[il|elle|tu] [se|te] (prend|
        reçoit) <a> <red>|[toi] <skips>|je te (mets|donne|pose|colle) <a> <red>|[il|elle] (joue pas|jouera pas|saute son tour))
      - (<skips>|je te (mets|donne|pose|colle) <a> <red>|[<a>] <red> pour toi) {player}
      - >-
        (je|{player:actor}) (bloque {player}|(fais|fait) (passer|sauter) (son tour à|le tour de) {player}|(empêche|
        interdis à) {player} de jouer) [avec <a> <red>]
    cues: ["(<a> <red>|carte rouge|<skips>|(passe|saute) son tour) + {player}"]
    examples: [carte rouge pour Tom, rouge sur Tom, je joue la rouge, "Tom, tu ne joues pas", "tu joues pas, Tom", je bloque Tom]
  green:
    say:
      - >-
        [{player}] ([que] si [si] [moi] je joue [quand même]|[<i_play> <a>|(j'ai|il a|elle a) <a>|une] carte verte|[<i_play>|
        j'ai|je (contre|réponds|me défends|me protège|bloque|l'annule|annule) avec] <a> <green>|(je|il|
        elle) joue quand même) [carte verte|si je joue]
      - >-
        ([<a>] <green> (pour|de|d'|à) {player}|{player} [il|elle] (<lays>|a|(contre|répond|se défend|se protège|
        annule [la rouge]) avec) <a> <green>)
    cues: ["(<a> verte|carte verte|si je joue) + ..."]
    examples: ["si, je joue", carte verte, Tom joue sa verte]
  # Only while the host waits for a green.
  has_one:
    say: ["(j'en ai une|je contre|contré|verte|je me (défends|protège)|[moi] je joue)"]
    examples: [j'en ai une]
  violet:
    say:
      - "[<i_play>|{player:actor} [il|elle] <lays>|j'ai] [<a>] <violet> [c'est|[elle] (est|va)] <at> [toi] {player}"
      - (<i_play> <a> <violet>|[une] carte violette [{player}]|{player} carte violette|{player:actor} <lays> <a> <violet>)
      - "[{player}] je [vais] <steals> ([une carte] (dans (ton jeu|ta main|tes cartes)|chez toi)|une de tes cartes) [{player}]"
      - >-
        (je [vais|veux]|{player:actor} [il|elle]) <steals> (une carte <from_hand>|[une] (chez|dans (le jeu|la main|
        les cartes) (de|d'))|une carte de) {player}
      - (je [vais] te <steals> une carte [{player}]|{player} je [vais] te <steals> une carte)
    cues: ["<violet> + {player}", "<steals> + carte + (à|chez|de) {player}"]
    examples: [je prends une carte à Tom, violette sur Tom, carte violette, "je pioche une carte dans ton jeu, Tom", je pioche chez Tom, "je te vole une carte, Tom"]
  blue:
    say:
      - >-
        [moi] ((je|{player:actor}|il|elle) [va|veut] devine|je (vais|veux) [essayer de] deviner|(je (joue|pose|fais)|
        {player:actor} <lays>) [la|un|ma|sa] [carte] je devine) [[une carte] (<at>|avec|dans le jeu (de|d')|[la carte|
        une des cartes] (de|d')) [toi] {player}|[ta carte|une de tes cartes] {player}] [<items>]
      - "{player} [(montre|fais voir|tends)[-moi] (tes cartes|ton jeu)] je [vais|veux] devine [ta carte|chez toi|une de tes cartes]"
      - "[<i_play>|{player:actor} [il|elle] <lays>|j'ai] [<a>] <blue> [c'est|elle est|elle va] (<at>|avec) [toi] {player}"
      - (<i_play> <a> (<blue>|je devine)|[une] carte bleue [{player}]|la carte (pour|à) deviner|{player} carte bleue|carte je devine)
    cues: ["(<a> <blue>|devine) + {player}"]
    examples: [je devine, je devine chez Tom, "Tom, je devine", la bleue sur Maman, carte bleue]

  objection:
    say:
      - "[<sorry_no>] (en fait|en vrai|sur la carte) [<written>|<is>|<there_is>] <operation> [en fait]"
      - (<sorry_no>|mais) (<written>|c'était) <operation>
      - (<written>|c'était) <operation> (en fait|en vrai|sur la carte)
    examples: [en fait c'est écrit moins un, "non, c'est écrit plus deux", y a marqué plus un sur la carte]
  # Before `guess`, which takes the same words until the card is turned over.
  read_out:
    say: [<written> <operation>]
    examples: [y a marqué moins deux]
  guess:
    say:
      - <items>
      - "[<written>|c'est|de|en] {sign}"
      - "[<i_think>] [il faut|faut|j'ai|on|je|ils sont] [en|les] {finger_sign:sign} [des doigts|les doigts]"
    cues: ["{0..9:holes} trous", "vaut {0..20:value}", "(plus {0..9:add}|moins {0..9:subtract})"]
    examples:
      [trois trous, y en a trois, un seul, trois, ma carte vaut un, elle vaut quatre, ça fait cinq, c'est écrit moins deux,
       plus un, y a marqué plus trois, deux de moins, plus deux doigts, il n'y a pas de calcul, y a pas de calcul,
       sans calcul, y a rien d'écrit, "moins un, euh non, moins deux", moins, en baisser, en lever deux]
  retell:
    say: ["[<sorry_no>] ([on|je|<can_you>] (corrige|change)|<is> pas|<i_erred> (sur|dans|pour)) {card_item:item}"]
    examples: [corrige la valeur, c'est pas le bon nombre de trous]
  special_card:
    say:
      - >-
        (<is>|(je suis|t'es|il est|elle est) tombé sur|(t'as|il a|elle a|j'ai) (pris|choisi|tiré)) ((une|la|
        ma) [carte] (spéciale|rouge|verte|bleue|violette|orange|action)|(un|le|mon) joker|pas une carte (à trous|normale))
    cues: ["spéciale + (c'est|celle-là)"]
    examples: [c'est une spéciale, c'est un joker]
  only_specials:
    say:
      - >-
        ((j'ai|(il|elle) a|<there_is>|il (me|lui) reste) [plus] (que|juste|seulement|rien [d'autre] que) des [cartes] spéciales|
        toutes mes cartes sont [des] spéciales|j'ai (pas de|aucune) carte (à trous|normale))
    examples: [j'ai que des spéciales]
  hint:
    kind: question
    say:
      - "[donne-moi|je veux|je peux avoir|tu me donnes|<can_you> me donner] (un indice|indice|un coup de (main|pouce))"
      - >-
        (je sais pas|je sais plus|j'en sais rien|aucune idée|c'est [trop] (dur|difficile|compliqué)|j'y arrive pas|
        je trouve pas|je comprends (pas|rien)|comment on (fait|calcule|trouve)|je fais comment|aide-moi|aide-la|aide-le|
        [tu peux] m'aider|tu m'aides|je sèche)
    cues: ["(indice|aide|sait pas|arrive pas)"]
    examples: [un indice, je sais pas]
  sum:
    kind: question
    anywhere: true
    say:
      - <sum> [doigts] (ça fait|ça vaut|elle vaut|ça donne|c'est|égale|égal|font) (combien|quoi)
      - (combien (font|fait|ça fait|vaut|valent)|c'est combien|ça (fait|vaut) (combien|quoi)|calcule) <sum>
    cues:
      - >-
        (combien|ça fait quoi) + (<card> (<and_card>|plus) <cards>|{0..100:value} <more_terms>|{0..9:holes} trous [et|
        avec] (plus {0..9:add}|moins {0..9:subtract}))
    examples: ["trois trous plus deux, ça fait combien", combien font cinq et trois]

  whose_turn:
    kind: question
    say:
      - >-
        (c'est à qui [le tour|de jouer]|à qui (le tour|de jouer|c'est|est-ce)|<who> (joue|doit jouer|commence|démarre|débute|
        attaque|joue en premier)|c'est (le|au) tour (de|à) qui|c'est [pas] à moi [de jouer]|<who> [est] le (suivant|prochain)|
        c'est qui maintenant|c'est à {player:ignored} ou à {player:ignored}|c'est [à] mon tour|on en (est|était) à qui|
        c'est rendu à qui|(c'est quand|quand est-ce) que (je joue|c'est à moi))
    cues: ["(qui|quand) + (tour|joue|commence|démarre|en premier)", "c'est à qui"]
    examples: [c'est à qui]
  give_turn:
    say:
      - >-
        [<sorry_no>] (c'est à {player} [de jouer]|[c'est] (au|le) tour (de|d'|à) {player}|à {player} [de jouer]|
        {player} [c'est] (à toi [de jouer]|[à] ton tour)|[c'est] (à toi [de jouer]|[à] ton tour) {player}|
        c'est {player} qui joue)
    cues: ["{player} + (tour de|de jouer)"]
    examples: [c'est à Tom, à toi Tom]
  empty_deck:
    kind: question
    say:
      - >-
        ((<there_is>|on a|il reste) plus (de (pioche|cartes [dans la pioche|à piocher])|rien à piocher)|plus de pioche|
        (la pioche|le paquet) est (vide|finie|épuisée))
    cues: ["pioche + (vide|plus de|finie)"]
    examples: [y a plus de pioche]
  starter:
    kind: setup
    say:
      - >-
        ({player} [il|elle] [va|veut] (commence|débute|joue en premier)|c'est {player} (qui (commence|va commencer|débute|
        démarre|joue en premier)|(le|la) plus (jeune|petit|petite))|(le|la) plus (jeune|petit|petite) c'est {player}|
        on commence (par|avec) {player}|c'est à {player} de commencer|{player} en premier|[on] (laisse {player} commencer|
        fait commencer {player})|honneur à {player})
    cues: ["{player} + (commence|en premier|plus jeune|débute)"]
    examples: [Lili commence]
  target:
    kind: setup
    say:
      - >-
        ([on va|on joue|on continue|on peut aller|jouer|aller|on monte] jusqu'à|on (joue|fait ça) (en|à)|[on (fait|joue)] [une|
        la] partie (en|à|de)|on s'arrête à|[le] premier à|(l'objectif|le but) c'est|objectif) {0..199:number} [points] [gagne|
        a gagné]
      - >-
        (en {0..199:number} points|[il] faut {0..199:number} [points] pour gagner|([il] faut|[le] premier à|on (joue|va) (en|
        jusqu'à)|partie en) {piles_wanted:number} tas [pour gagner|gagne|a gagné])
    cues: ["(jusqu'à {20..199:number}|{20..199:number} points)"]
    examples: [on va jusqu'à quarante, en cinquante points]
  points_only:
    kind: setup
    say:
      - >-
        ([tu|on] (compte|garde|note|fais) (juste|seulement|que) (les points|le score|les tas)|[on joue] sans les tours|(annonce|
        dis|gère) pas les tours|pas besoin (de dire|d'annoncer) (les tours|à qui c'est))
    examples: [compte juste les points]
  keep_turns:
    kind: setup
    say: ["(annonce|compte|gère|[on joue] avec) les tours"]
    examples: [annonce les tours]
  # Questions on the topics, which are in topics.yaml.
  explain:
    cues: ["(le droit|peut|peux|combien|maximum) + {about_cards:topic}"]

decoys:
  - "{0..10:number} et {0..10:number} [ça fait|font] (<not_ten>|{6..7:number})"
  - (j'ai|{player} a) (presque|pas encore|bientôt) dix [ans]
  - ça fait (presque|bien) dix
  - (j'ai|{player} a) dix ans
  - (si|pourquoi|et si|quand) (je joue|je mets|je pose|tu joues|tu mets) (<a> (<red>|<violet>|<blue>|<green>) [<at> {player}]|un tas)
  - (pas de|aucun|pourquoi [un]|si c'est un|presque un|il a dit un|elle a dit un) tas pour {player}
  - (pas de|pourquoi|attention) <red> <at> {player}
  - <there_is> un tas de (linge|vaisselle|choses|trucs)
  - un (verre de|petit) rouge pour {player}
  - "{player} a ({0..10:number} (tas|points) déjà|déjà {3..10:number} tas)"
  - (je pose pas|je devine pas|j'échange pas|je passe pas|je pioche pas)
