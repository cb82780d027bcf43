title: Chacun son trou
called:
  - (chacun son trou|chacun sont trou|chacun ses trous)
  - (jeu|celui|truc) ((des|avec les|du|où on met (les|le|son)) doigts [dans les trous]|(des|avec les) trous)

rules:
  penalty: (pénalité|pénalités|péno|péna|pénal|pénalty|carte [de] pénalité|gage|carton|point de pénalité|malus|punition|sanction)
  a_penalty: >-
    [<one>|(une|un) (bonne|belle|jolie|grosse|beau|autre|nouvelle|deuxième|troisième)|sa|ta] <penalty> [de plus|en plus|chacun|
    chacune|[bien] méritée|une]
  give_verb: (mets|met|mettez|mettre|donne|colle|ajoute|rajoute|file|compte|note|marque|inflige|balance|flanque|fous|envoie|sacre|inscris)
  give: "[on|je|tu|<can_you>|[il] faut] [me|lui|leur] <give_verb> [-lui|-leur|-moi]"
  give_one: (<give_verb> [lui|moi] en|[j'|on|tu|<can_you>|[il] faut] [lui|m'] en <give_verb>) une [de plus|autre]
  takes: >-
    [a|ont|vient de|s'est|t'es|doit|dois] [se|te] (prend|prennent|prenez|prendre|pris|reçoit|reçu|récolte|écope [d']|mange|
    ramasse|chope|pogne|gagne|hérite d'|a droit à|bouffe|tape)
  takes_one: ([s'|t'] en (prend|prennent|prenez|ramasse|mange|reprend|a pris|récolte) [{again}] une [autre|de plus]|[se|te] la prend)
  take_back: "[on|je|tu|<can_you>] [lui] (enlève|retire|ôte|annule|supprime|efface|vire|décompte) [-lui]"
  for: (pour|à|a|sur|contre|chez|au (compteur|score|compte) de|pour (notre|mon|ma|l') [cher|chère] (ami|<relative>))
  culprits:
    - "{player} [<more_culprits>]"
    - "{everyone} [<except>]"
  except: (sauf|à part|excepté|mais pas) [pour|à] {player:spared} [<more_spared>]
  more_culprits: "[et|et aussi|puis|et puis|plus] [[une|<a_penalty>] <for>|<penalty>] {player} [aussi] [<more_culprits>]"
  more_spared: "[et] {player:spared} [<more_spared>]"

  # What a player did wrong.
  he: (il|elle|ils|elles|tu|qui|vous|on|y|lui il|toi tu|elle elle)
  wrong: ([le] mauvais (doigt|trou)|pas (le|dans le) bon (doigt|trou)|erreur de (doigt|trou)|trou (interdit|occupé|déjà pris))
  last: "[arrivé] [le|la|les|en|bon|bonne] (dernier|dernière|plus (lent|lente)) [arrivé|à (arriver|bouger)] [<a_place>]"
  slow: "[beaucoup|bien|ben] trop (lent|lente|tard|long|longue|mou|molle|lentement)"
  a_place: >-
    (dans|sur|au|à) [le|la|son|ton|mon|un] ([mauvais|même] trou [noir|du milieu|de nez|de souris|de serrure|de fromage|interdit|
    occupé|de {anything}]|milieu|nez|fromage|serrure|souris|noir)
  wrong_place: (dans|sur|au|à) [le|la|un] (mauvais (trou|endroit)|mauvaise place|trou (interdit|occupé|déjà pris)|même trou)
  a_finger: (le|la|son|ton|l') [mauvais|gros] (doigt|pouce|index|majeur|petit doigt|auriculaire|annulaire)
  used: (mis|pris|utilisé|gardé|laissé|sorti|choisi|joué [avec]|visé|posé|fourré)
  did:
    - >-
      pas (bougé [son doigt|ton doigt|le doigt|d'un (poil|pouce)|de (son|ton) trou|du tout]|changé [de (trou|doigt|place)]|
      réagi|été assez (vite|rapide)|<used> le bon (doigt|trou)|trouvé de (trou|place)|de (trou|place)|eu de (trou|place)|bon|
      le bon (doigt|trou))
    - >-
      (<used> (le mauvais (doigt|trou)|<a_finger> (<wrong_place>|(au lieu|à la place) (de|du) {anything}))|(le|son|
      ton) doigt <wrong_place>|le mauvais (doigt|trou)|<used> <a_finger> [mais] (c'était|[il] fallait) <a_finger>)
    - >-
      (raté [son (trou|coup)|le trou|ton (trou|coup)]|loupé [son (trou|coup)]|perdu|merdé|foiré|fauté|bugué|planté|
      bougé (trop tôt|trop tard|en dernier)|oublié de (bouger|changer [de (trou|doigt)])|été (<slow>|<last>)|fini <last>|
      fait (une (faute|erreur|boulette|gaffe)|faute|faux)|[tout] faux|plus de (trou|place)|confondu [les (trous|doigts)]|zappé|
      craqué|pas (respecté|suivi|écouté) la (consigne|carte)|<used> <a_finger> [<a_place>] alors que (il fallait|
      c'était) [{anything}])
  verdict:
    - >-
      (s'est|t'es|se sont|vous êtes|vient de se|viens de te|se|te|est) [encore|bien|tous] (<erred> [de (doigt|trou|place)|
      en beauté]|fait (piquer|prendre|voler|chiper) (sa|son|ta|ton) (place|trou))
    - (s'est|t'es|se sont|vous êtes) [encore] (mis|retrouvé|jeté|précipité|fourré|posé|trompé) <wrong_place>
    - (a|as|ont|avez|vient de) [encore|même|bien|tous] <did>
    - >-
      (est|es|était|sont|étaient|êtes) [encore] (<slow>|(arrivé|le|la|les) <last>|arrivé (en retard|après [moi|tout le monde]|
      <slow>)|[resté|allé] <wrong_place>|resté (<a_place>|sur place|immobile|planté)|pas (dans le bon trou|au bon endroit|
      à la bonne place|assez (rapide|vite))|en faute|fautif|fautive|hors (jeu|délai)|sans (trou|place))
    - ((était|étaient|arrive|finit) <last>|(se retrouve|reste|finit) (sans (trou|place)|<wrong_place>))
  # As likely to be said of dinner, of the scores, or in jest.
  weak_verdict:
    - >-
      (a|as|ont|avez) [encore] (triché|hésité|bougé|oublié|traîné|pas (écouté|suivi|compris)|rien (compris|suivi)|
      fait n'importe quoi|rêvé|dormi|paniqué|cafouillé|<used> <a_finger> [<a_place>]|<a_finger> <a_place>|<used> le (trou (noir|
      du milieu|de (nez|souris|serrure|fromage))|nez|fromage|milieu))
    - >-
      (est|es|était|sont|êtes) [encore] (<last>|en retard|à la (traîne|ramasse|bourre|rue|masse)|dans (les choux|la lune|
      le champ|les patates)|à côté [de la plaque]|grillé|cuit|éliminé|[resté] dehors|out|[allé] <a_place>)
    - (bouge pas|perd|écope|trinque|dormait|rêvait|traîne|est (largué|paumé|perdu|endormi|coincé))
  cry: >-
    (<wrong>|<slow>|raté|loupé|perdu|faux|faute|erreur|pas bougé|pas changé de trou|pas de (trou|place)|pas assez (vite|rapide)|
    trompé|planté|grillé)
  reason:
    - "[pour] (<cry>|<last>|en retard)"
    - (<he>|t') (<verdict>|<weak_verdict>)
    - <is> (<wrong>|<slow>|<last>|raté|perdu|faux)
  # After a whole call, a reason may be in any words.
  why:
    - <reason>
    - (qui|parce que|parce qu'|car|puisque|puisqu'|vu que|vu qu') {anything}
    - ((il|elle) (a|est|était|s'est|avait)|(ils|elles) (ont|sont|se sont)|t'as|t'es|tu t'es|deux doigts) {anything}
    - "[(il|elle|tu|son|ton|le|c'était|c'est|pour) [{anything}]] [déjà|jamais|juste] <in_the_game> [{anything}] [avant|déjà pris]"
  in_the_game: >-
    (doigt|trou|pouce|index|majeur|milieu|bougé|changé|trompé|fallait|dernier|après|pas [dans] le bon (doigt|trou)|mauvais|
    dans le trou)
  remark: >-
    ({again} [une fois]|aussi|direct|cette fois|sur celle-là|sur cette carte|sur ce coup|pour la peine|et toc|c'est clair|
    clairement|je (l'ai|t'ai) vu|(tous|toutes) les (deux|trois)|c'est moi)
  so_penalty: "[c'est|ça fait|ça te fait|ça lui fait|<give>] <a_penalty> [pour (toi|vous|elle|lui|eux)]"
  and_so: (<so_penalty>|<he> (<takes_one>|<takes> <a_penalty>)|<give_one>|<give> une|ça [lui|te] [en] fait une|<reason>)
  i_lost: >-
    (j'ai (perdu|raté|loupé|faux|pas bougé|<used> le mauvais (doigt|trou))|je me suis <erred> [de (trou|doigt)]|(je suis|
    j'étais) (<wrong_place>|(le|la|arrivé) <last>))
  was_right: >-
    (avait (bon|raison|juste|rien fait|[bien] bougé|le bon (doigt|trou))|a (bon|rien fait|bien (bougé|joué)|[mis] le bon (doigt|
    trou))|(était|est) (bien placé|au bon endroit|dans le bon trou|bon|bonne|correct|correcte|à l'heure|là avant|pas [le|
    la] dernier|innocent)|s'est pas trompé|s'était pas trompé|y est pour rien|[la] méritait pas|(a|avait) pas (faux|perdu|tort|
    raté))

lists:
  everyone:
    all: (tout le monde|tous [les joueurs]|toute la (table|gang)|vous tous|nous tous|chacun)
  all_round:
    all: >-
      (pénalité (générale|collective)|tournée générale [de pénalités]|(on s'est|vous vous êtes|ils se sont) tous <erred>|(on a|
      vous avez|ils ont) tous (perdu|raté|faux|loupé)|personne a (bougé|bon))
  finger_asked:
    trou.about.doigt: (auriculaire|annulaire|majeur|index)
  may_stay:
    trou.about.rester: (rester|changer de trou|bouger|garder (son|mon|le même) trou)
  again:
    again: (encore|de nouveau|à nouveau|re|rebelote)

parsing:
  asides:
    - >-
      (je (t'ai|l'ai|vous ai) vu|on (t'a|l'a) vu|vu|grillé|[gros|grosse|sale] (nul|nulle|naze|tricheur|boulet)|(le|quel|
      quelle) (nul|nulle|boulet|naze)|t'es nul|comme d'hab|sans (pitié|discussion|hésiter)|y a pas photo|(tous|
      toutes) les (deux|trois)|[sur] (celle-là|cette carte)|on (l'a|t'a|a) tous vu|[(pris|prise) en] flagrant délit|l'arbitre|
      arbitre|stop)
  vetoes:
    - >-
      (<was_right>|attention|gare à|gaffe|pas le droit|déjà|(tu|il|elle|ça) (vas|va) [te|se] (prendre|avoir|tromper|planter|
      perdre|faire|finir)|ça t'arrive|au (foot|hockey|rugby|boulot|travail|bureau|match))

intents:
  # Before `penalty`, so that « non, pénalité Hugo » corrects a call when there is one to correct.
  correct:
    say:
      - >-
        <sorry_no> (<is> [pour|à]|pour|plutôt|je voulais dire|j'ai dit|elle (est|était) pour|
        <a_penalty> [<for>]) <players> [<reason>|qui <verdict>]
      - (non|nan) [pardon] <players> [plutôt]
      - >-
        [<sorry_no>] [<is>|j'ai] pas [pour|à|dit] ({player:wrong}|lui|elle) [mais|enfin|<is>|j'ai dit|je voulais dire|
        plutôt] [<is>] [pour|à] <players> [qui <verdict>]
      - >-
        [<sorry_no>] [<is>|j'ai dit|je voulais dire|elle (est|était)] [pour] <players> [qui <verdict>|
        celle-là] [et] pas [pour] {player:wrong}
      - >-
        ([<sorry_no>] (en fait|je voulais dire|plutôt|<i_erred> [de (nom|prénom|personne)]|erreur|annule <is>|rectification|
        correction|t'as mal (compris|entendu)) [<is>|je voulais dire|j'ai dit] [pour] <players>|(oups|pardon) <is> <players>|
        <is> (<players> en fait|plutôt <players>))
      - >-
        ((mets|donne|passe)-la [plutôt] à <players> [plutôt|à la place]|[<give> <a_penalty> à] <players> (à la place|
        au lieu) de {player:wrong}|<take_back> [la] à {player:wrong} [et] (mets|donne)-la à <players>|
        remplace {player:wrong} par <players>|c'est à <players> qu'il (faut|fallait) la (mettre|donner))
    cues: ["pas [pour|à] {player:wrong} + (<is>|mais|plutôt) [pour|à] {player}"]
    examples: ["non, c'était Hugo", "non, Hugo", "pas Léa, Hugo", "c'était Hugo, pas Léa", en fait c'est Hugo, mets-la plutôt à Hugo]

  penalty:
    say:
      - >-
        [<sorry_no>] [{again}|cette fois|c'est|ça fait|ça c'est|ça fera|<there_is>|
        <give>] <a_penalty> [aussi] [<for>] <culprits> [[<why>] [<remark>]|pénalité|
        <reason> [et] <a_penalty> [<for>] <culprits> [<why>]]
      - >-
        (<a_penalty> [<for>]|faute de) {player:wrong} ((<sorry_no> [pardon]|enfin [non]|je veux dire) [<is>|plutôt] [<for>|
        de] <players>|[<for>] {player} (je (veux|voulais) dire|plutôt))
      - >-
        [pour] <culprits> [mais] [{again}|c'est|ça fait|ça te fait|ça lui fait|t'as|tu as|mets-lui|donne-lui|<give>] <a_penalty> [pour toi|pour vous|pour elle|pour lui] [<why>] [<remark>]
      - >-
        ((<a_penalty> pour (toi|vous|moi|lui|elle|eux|les (deux|trois)|ces deux-là)|mets-m'en une|j'en prends une) [c'est|
        moi c'est]|[<there_is>|c'est] [<one>|grosse] (faute|erreur) [de|d'|pour]) <culprits> [<why>]
      - (<give_one>|<give> (une [faute]|un point|une carte)) <for> <culprits> [<why>] [<remark>]
      - ([{again}|ça fait|ça en fait|et d'] (une|un point|une carte) [de plus|autre]|plus <one>|un de plus) pour <culprits> [<reason>]
      - >-
        <culprits> [<he>] (<takes> [{again}] (<a_penalty>|un point|une carte)|<takes_one>|(a|as) <a_penalty>|plus <one>|
        une (de plus|chacun|chacune)|une pour (toi|lui|elle|vous|eux)) [<why>]
      - "{everyone} ([prend|a|reçoit] <a_penalty>|<takes_one>|<verdict>) <except>"
      - c'est [{again}] <players> (qui (<takes> (la|une) <penalty>|<takes_one>|prend|<verdict>|perd|est <last>)|<last>) [<why>]
      - (tu prends|tu te prends|prends|vous prenez) <a_penalty> <culprits> [<why>]
      - (pénalise|je pénalise|on pénalise|tu pénalises|<can_you> pénaliser|sanctionne) <culprits> [<why>]
      - <culprits> [est|sont|tu es|t'es] (pénalisé|sanctionné) [<why>]
      - "[c'est] <cry> [pour] <players> [<and_so>]"
      - <players> [c'est] <cry> [<and_so>]
      - >-
        [<there_is>] <culprits> [aussi|<my> [pauvre] (<little_one>|vieux|vieille|ami|
        pauvre)] [<he>] <verdict> [[et] <players> (aussi|non plus|pareil)] [<and_so>]
      - ((<he>|[tous] les deux) <verdict> <players> [<so_penalty>]|(c'est|moi) [moi] <players> [j'avoue] <i_lost>)
      - <players> (<reason>|<weak_verdict>|dort|triche|rêve) (<so_penalty>|<he> <takes_one>|<give_one>)
      - <reason> (<a_penalty> [<for>] <culprits>|<players> <so_penalty>)
      - ((le|la) (dernier|dernière|perdant|perdante) [arrivé] <is> <players>|<a_finger> de <players> <verdict>)
      - ((c'est|elle est) pour <players> celle-là|(celle-là|celle-ci) [elle est|est|c'est] pour <players>)
      - "{all_round:everyone} [<except>]"
      - ({again} [pour] <players>|<players> {again})
    maybe:
      - "{everyone} <except>"
      - (<players> [<he>] <weak_verdict>|<he> <weak_verdict> <players>|c'est <players> qui <weak_verdict>)
      - (<players> (<last>|en retard)|(<last>|en retard) <players>)
    cues:
      - <players> + (<a_penalty>|<takes_one>|<give_one>)
      - (<penalty> <for> <players>) + ...
      - <players> + (<verdict>|<cry>|<did>|<erred>|<wrong_place>|mauvais|perdant|fautif)
      - "{everyone} [<except>] + (<penalty>|<verdict>)"
    examples:
      - pénalité pour Léa
      - pénalité Léa, Hugo et Inès
      - pénalité Léa, elle a pas bougé
      - pénalité à tous sauf Léa
      - Léa, pénalité
      - pénalité pour Léa, euh non, Hugo
      - pénalité pour toi, Léa
      - mets-en une à Léa
      - une de plus pour Hugo
      - Léa prend une pénalité
      - tout le monde prend une pénalité sauf Léa
      - c'est Léa qui prend la pénalité
      - tu prends une pénalité, Hugo
      - pénalise Hugo
      - Léa est pénalisée
      - mauvais doigt, Léa
      - Léa, mauvais trou
      - Hugo s'est trompé
      - elle a pas bougé, Léa
      - Hugo a triché, pénalité
      - trop lent, pénalité pour Hugo
      - t'as pas bougé Léa, pénalité
      - le dernier, c'est Hugo
      - celle-là, elle est pour Léa
      - pénalité générale
      - encore Hugo

  nameless_penalty:
    kind: answer
    say: ["[<one>] pénalité [pour|pour moi|pour lui|pour elle|pour toi]", "(mets-m'en une|je prends une pénalité|une pour moi)"]
    examples: [pénalité, pénalité pour moi, mets-m'en une]
  confess:
    say: ["[c'est moi] <i_lost>"]
    examples: [j'ai pas bougé]

  # Only in answer to « Qui ? », which the party's `players` answers too.
  culprits:
    kind: answer
    say:
      - >-
        ([<is>] {everyone} [<except>]|<is> encore <players>|[<is>] <players> (<reason>|je crois|je pense)|je (crois|pense|
        dirais) [que <is>] <players>)
    examples: [tout le monde, "Hugo, il était dernier"]

  also:
    kind: answer
    say:
      - >-
        (et|et aussi|aussi|et puis|plus|pareil|idem|même chose|[n'] oublie pas|t'as oublié|sans oublier|ainsi que|
        <there_is> aussi) [pour|à|une pour] <players> [[lui|elle] aussi|pareil|avec|également] [<and_so>|<verdict>]
      - "[pour|<there_is>] <players> [lui|elle|toi] (aussi|également|pareil|avec|idem|itou|non plus|même chose) [<and_so>|<verdict>]"
    examples: [et Hugo, Hugo aussi]

  remove:
    say:
      - >-
        [<sorry_no>] <take_back> ((la|une|sa|cette|un|le) [dernière] (<penalty>|point|carte|faute) (de|d'|à|pour)|
        <penalty> [pour]) <players> [<he> {anything}]
      - <players> [[<he>] <was_right>] <take_back> ((une|sa|la) <penalty>|en une|la|lui)
      - (rends (son|un) point à <players>|<players> [<he>] [en] a une [<penalty>] (de|en) trop)
      - (la <penalty>|celle) (de|d') <players> (<take_back> la|[<can_you>|tu|on|faut] (la|l') <take_back>)
      - <take_back> (pour|(celle|la dernière) (de|d')|[en] une (à|pour|de)|la (à|pour)) <players>
      - ((une [<penalty>]|<penalty>|un point) (de moins|en moins|annulée|de trop)|moins <one>) (pour|à) <players>
    maybe:
      - >-
        ([<sorry_no>] <players> [<he>] <was_right> (en fait|finalement)|<sorry_no> <players> [<he>] <was_right>|
        <players> [<he>] en a zéro pas une)
    cues: ["<take_back> + <players> + (<penalty>|point|une|la|lui)", "<take_back> + <players> + <penalty> + ..."]
    examples: [enlève la pénalité de Léa, retire la pénalité d'Inès, annule pour Léa, "Léa, enlève-lui une pénalité", une pénalité en moins pour Léa, Léa en a une de trop,
       "celle de Léa, retire-la"]
  undo:
    say:
      - >-
        ((enlève|retire|efface)[-la]-lui [ça|sa pénalité|la pénalité]|[<sorry_no>] (il|elle) <was_right> (en fait|finalement)|
        [<sorry_no>] (y avait|c'était) pas [de|une] (faute|pénalité)|<sorry_no> <there_is> pas [de] faute|(<sorry_no>|
        en fait) [finalement|c'est bon] (il|elle) <was_right>)
    maybe: ["((il|elle) <was_right>)"]
    examples: [retire-lui, non il avait bon]
  # The cards do not wait by themselves, so here the shortest plea is a pause.
  pause:
    say: ["(attends attends|attends [un peu|voir]|<a_moment>|attends-nous|attends-moi)"]
    examples: [attends attends, deux secondes]

  next:
    kind: order
    say:
      - "[la|à la|carte|la carte|[on] passe à la [carte]|(lis|envoie|balance|donne|tire)[-nous] la [carte]] (suivante|suivant)"
      - >-
        (au suivant|[(envoie|balance|donne|lis|tire|sors)[-nous]|[on] passe à|à] (la prochaine [carte]|la suite|
        la carte d'après|celle d'après|une autre [carte]|une nouvelle [carte])|on avance|encore une carte|prochaine [carte]|
        autre carte|nouvelle carte|carte d'après|next|[on] enchaîne)
    maybe: ["(ensuite|et après|carte|on continue|continue|encore une)"]
    cues: ["(suivante|prochaine carte|la suite)"]
    examples: [suivante, carte suivante, prochaine carte]
  nobody:
    kind: order
    say:
      - "[non|c'est|c'était|pour|<there_is>] personne"
      - >-
        (pénalité pour personne|tout (va bien|est ok)|rien du tout|(nickel|parfait|ok) pour tout le monde|(ils sont|
        on est) tous (bons|bien|ok)|tout le monde (est (bon|bien|ok|passé|sauvé)|s'en sort|a bon|a juste|a réussi|
        est (bien placé|correct|à sa place|dans son trou)|a trouvé [un trou|sa place])|(on a|ils ont) tous bon|
        personne (s'est <erred>|perd|a (perdu|raté|fait (de faute|d'erreur)|faux|de <penalty>)|prend de <penalty>)|
        rien à (signaler|dire|déclarer)|RAS|[<there_is>] (pas de|pas d'|aucune|zéro) (faute|erreur|perdant)|
        c'est bon pour tout le monde|sans faute [pour tout le monde]|[c'est] tout bon|tout est bon)
    maybe: ["[<there_is>] (aucune|zéro|pas de) <penalty> [sur (celle-là|ce coup [là]|cette carte)|cette fois]"]
    cues: ["(tout le monde|tous) + (bon|juste|réussi|correct|bien placé)", "personne + (<erred>|<penalty>|faute|erreur|perdu)"]
    examples: [personne, rien à signaler]
  replay:
    kind: order
    say:
      - >-
        (on la refait|on la rejoue|on la recommence|(refais|relis|rejoue|recommence|relance)-la|la refaire|[on] (refait|refais|
        refaire|rejoue|recommence) ((la|cette) [dernière|même] carte|celle-là|la dernière|ce coup)|[c'est] à refaire)
    cues: ["(refait|refaire|rejoue|recommence|relis) + (la|carte|celle-là)"]
    examples: [on la refait]
  which_card:
    kind: question
    say:
      - (<is> quoi|<is> quelle|quelle était|quelle est|t'as dit (quoi comme|quelle)) [déjà] [la] [dernière] (carte|consigne)
      - >-
        (la carte <is> quoi|(répète|redis|relis|rappelle|redire|relire)[-nous|-moi] la [dernière] (carte|consigne)|
        <is> quel (trou|doigt)|c'était (quoi|laquelle) [déjà]|(fallait|faut) aller où)
    cues: ["(quoi|quelle|répète|redis|redire|redonne|relis|rappelle|entendu|compris|oublié) + (la carte|consigne)", quelle carte]
    examples: ["c'était quoi, la carte", répète la carte]
  which_round:
    kind: question
    say:
      - >-
        ((on (en est|est) [rendu] à|c'est) (quelle manche|la combientième [manche])|il [nous] reste combien de (manches|cartes)|
        combien de manches [il] reste|c'est la dernière manche|(c'est qui|qui est) l'arbitre|<who> arbitre)
    cues:
      - (quelle|combientième|reste|combien) + manche
      - en est + (quelle|combien) + manche
      - (c'est|on est|en est) + (première|deuxième|troisième|dernière) manche
    examples: [on est à quelle manche, c'est qui l'arbitre]
  end_round:
    say:
      - >-
        (fin de [la] manche|[la] manche [est] (finie|terminée)|c'est la fin de la manche|c'était la dernière carte|on a (fini|
        terminé) la manche|[<there_is>|j'ai|on a] plus de cartes|le paquet est (fini|vide))
    cues: ["manche + (fin|finie|terminée)"]
    examples: [fin de la manche]

  rounds:
    kind: setup
    say:
      - >-
        [on [se] fait|on joue|on joue en|en|on va faire|[on] (fait|faire) [ça] en|faire|jouer [en]|une partie (en|de)|
        mets[-nous]|fais|on part sur|disons|on a le temps (pour|de faire)] [juste|seulement|que|
        qu'] {1..30:number} [seule] manche [seulement|[ça] suffit|[ça] suffira|pas plus|c'est assez]
    cues: ["{1..30:number} [seule] manches"]
    examples: [trois manches]
  host_reads:
    kind: setup
    say:
      - >-
        (c'est toi qui (lis|lit|annonces|tires) [les cartes]|[tu] (lis|lire|annonces) les cartes [toi-même|pour nous]|
        tu t'occupes des cartes|on a pas les cartes)
    examples: [c'est toi qui lis]
  table_reads:
    kind: setup
    say:
      - >-
        (c'est (nous|moi|{player}) qui (lisons|lit|lis|retourne|tire) [les cartes]|(on|je) [vais|va] (lit|lis|lire|
        retourne|tire) les cartes [nous-mêmes|moi-même]|[on] (joue avec|prend|utilise|a) (les vraies|nos [propres|
        vraies]) cartes|avec les vraies cartes|lis pas les cartes|c'est pas toi qui lis [les cartes] [c'est (nous|moi)])
      - >-
        [tu] (compte|fais|garde|note|tiens|t'occupes) (juste|seulement|que) [de compter|de noter|compter|
        des points] [les (points|pénalités|scores)|le score]
    cues: ["vraies cartes + ...", "(nous|moi|on|je) + (lit|lis|lire|lisons) + cartes"]
    examples: [c'est nous qui lisons, compte juste les points]
  with_judge:
    kind: setup
    say: ["([on joue] avec [un] arbitre|(on (veut|prend|met)|il nous faut) un arbitre)"]
    examples: [avec un arbitre]
  without_judge:
    kind: setup
    say: ["([on joue] sans arbitre|[on veut] pas [besoin] d'arbitre|tout le monde joue)"]
    examples: [sans arbitre]
  manual_pace:
    kind: setup
    say:
      - >-
        (attends qu'on [te] dise (suivante|la suite)|[passe|mets] [en] mode manuel|[on (joue|va)] à notre rythme|
        carte par carte|une carte à la fois|on te (dit|dira) quand (passer|continuer))
    examples: [à notre rythme]
  timed_pace:
    kind: setup
    say:
      - (enchaîne (les cartes [tout seul]|tout seul|automatiquement)|[passe|mets] [en] mode (automatique|auto)|passe les cartes tout seul)
    examples: [enchaîne les cartes]

  # Questions on the topics, which are in topics.yaml.
  explain:
    cues:
      - (obligé|permis|autorisé|interdit|le droit|peut|peux|doit|faut) + {may_stay:topic}
      - (quoi|quel|lequel|signifie|c'est) + {finger_asked:topic}

decoys:
  - "[non] [<there_is>|c'est] (pas de|pas une|pas|aucune|jamais de|zéro|plus de|sans) <penalty> [<for>] <culprits>"
  - "<players> [a|as|prend] (pas de|pas|aucune) <penalty>"
  - "(mets|donne) pas [de] <penalty> <for> <players>"
  - "(enlève|retire|annule) pas la <penalty> <of_player>"
  - "[{player}] (t'aurais|tu aurais|il aurait|elle aurait|aurait) (dû|pu) (avoir|prendre) <a_penalty> [{player}]"
  - (ça mérite|ça mériterait|ça vaut|ça vaudrait|tu mérites|c'est presque|presque|c'était presque|peut-être) <a_penalty> [[<for>] {player}]
  - >-
    [{player}] (si (tu bouges|tu triches|tu continues|il bouge|elle bouge|ça continue)|sinon|la prochaine fois|
    encore une [fois] et) [c'est] <a_penalty> [[<for>] {player}]
  - >-
    <a_penalty> [<for>] {player} (si (tu bouges|tu triches|il bouge|elle bouge)|la prochaine fois|ou pas|ou quoi|non|
    c'est pas juste|n'importe quoi)
  - "[attention] [{player}] (tu vas|il va|elle va|va|tu risques de) [te|se] (prendre|avoir) <a_penalty> [{player}]"
  - <a_penalty> [<for>] {player} <he> <was_right>
  - la prochaine (elle|sera|est|c'est|fois|tu|je)
  - (oh non|et alors|à toi|mais non) {player}
  - ((mets|garde|laisse)-en une (de côté|au frais|pour (plus tard|demain))|tu (veux|cherches|frôles) <a_penalty>) [pour|à] [{player}]
  - (attention|[fais] gaffe|gare) [à la] <penalty> [{player}]
  - (pourquoi|comment ça|est-ce que c'est|c'est quoi cette|si|quand) <a_penalty> [[<for>] {player}]
  - "{player} (a|en a|a eu|avait) (déjà {0..12:number}|{2..12:number}|zéro) [<penalty>]"
  - (il a dit|elle a dit|t'as dit|j'ai pas dit|qui a dit|on a dit|il faut dire|tu dis) <a_penalty> [<for>] {player}
  - (un verre [de rouge|d'eau]|une bière|un café|une part|une pizza) pour {player}
  - (trou du milieu|trou des autres|le pouce|pouce|le majeur|le petit doigt|pas le trou (noir|de nez|de serrure|de souris|de fromage))
