# New scores. host/games/ardoise/entries.py says how their slots are read.

rules:
  pts: (points|point|pts)
  scorer: "[les|l'|l'équipe [des|de]|équipe] {player}"
  named: <scorer> [<more_named>]
  # The last name of several follows « et », so that « dix pour Léa, Hugo vingt » has one reading.
  more_named: (et [pour|à] <scorer> [<more_named>]|<scorer> <more_named>)
  scorers:
    - <named> [<i_mean> [pour|à] <named>]
    - "{everyone} [(sauf|à part) [pour] {player:spared} [et {player:spared}]]"
    - "{others}"
    - "{speaker:me} [{player:speaker}]"
  subject: (<scorers> [il|elle|ils|elles|tu|on|je|lui|eux]|{pronoun:player}|{subject_me:me}|c'est <scorers> qui)
  i_mean: "{retract} [c'est|c'était|plutôt|pardon]"

  term:
    - "{number:points} [{decimal}]"
    - "[un|le|{2..3:factor}] {factor} ({1..20:points}|{bull:points})"
    - "[un|le|la] {dart:points}"
    - "{1..3:factor} fois (le|la|dans le) {1..20:points}"
    - (le|dans le) {1..20:points}
  more_figures: "[<pts>] ({up_or_down:sign}|{op}|{and_more:sign}|[{joined}] {last_resort:ignored}) [un] <term> [<more_figures>]"
  bonus_term: "[<pts>] ({and:sign} [les|le bonus de|un bonus de|la prime de] {number:points} [<pts>] <of_bonus>|{and:sign} (le bonus|la prime) de {number:points}|{plus_or_and:sign} [le|les] {10..10:points} de der|<with_the_der>)"
  of_bonus: (de (bonus|prime|scrabble)|pour le scrabble|du (bonus|scrabble))
  figures: <term> [<more_figures>] [<bonus_term>] [<pts>] [{half:decimal}]
  figure:
    - <figures> [{sign_after}|{bonus:more}] [{doubled}] [chacun|chacune|partout|tout rond|pile] [<i_mean> [{up_or_down:sign}] <figures>]
    - "{no_points:points}"
  amount: "[un (petit|beau|joli|gros|bon)|un {last_resort:ignored} {last_resort:ignored}] [{more}] [{up_or_down:sign}] <figure>"
  labelled: "[<label> [<so>]] <amount> [<won_with>]"
  so: (ça fait|ça (lui|leur|me|nous) fait|ça fera|donc|soit|à|pour|de|c'est|qui (vaut|fait))
  won_with: ((avec|pour|sur|dans|aux|au|en|à) <label>|<label>|<deal_extra>|<with_the_der>)
  with_the_der: (avec [le] dix de der|dix de der (compris|inclus))
  label: "[un|une|le|la|les|son|sa|ses] {label}"
  face: (as|un|deux|trois|quatre|cinq|six)

  # One entry of a sentence, with its names first or last.
  entry:
    - <amount> [<label>|<deal_extra>] {to:ignored} <scorers> [<won_with>]
    - "[on (compte|a)] <amount> de {pronoun:player} côté"
    - "[pour] <scorers> [ça fait|ça (lui|leur|me|nous) fait|c'est|ça fera|ce sera|ça sera|ça donne] <labelled>"
    - <subject> [<won_it>] {scored:verb} [{more}] [chacun|que] <labelled>
    - <subject> <won_it> [avec|de|à|ça fait|ça lui fait|pour] <amount>
    - "{order:verb} <amount> {to:ignored} <scorers>"
    - "[pour|à] <scorers> {order_for:verb} <amount>"
    - (tu|on|je) {pronoun:player} {order_for:verb} <amount>
    - "{order_for:verb} {pronoun:player} <amount>"
    - <subject> {missed:points} [<sum_again>]
    - (<scorer> [il|elle|ils|elles]|{pronoun:player}) {has} <amount>
    - "{others} (a|ont) [chacun|tous] <amount>"
    - <label> (de|d'|pour) <scorer> [<so>] <amount>
    - <subject> {takes:verb} <figures> (à|aux|au) {player:counterpart} [et [à] {player:counterpart}]
    - <subject> {gives:verb} <figures> (à|aux|au) {player:counterpart} [et [à] {player:counterpart}]
    - ({rest} {to:ignored} <scorers>|<subject> [{scored:verb}|a|ont] {rest})
    - "{bonus_of:more} [{up_or_down:sign}] <figures> {to:ignored} <scorers>"
    - <subject> [a|{scored:verb}] {bonus_of:more} [{up_or_down:sign}] <figures>
    - <subject> {moon:outcome}
    - <deal_entry>
  sum_again: "[donc|ça fait] (zéro [<pts>]|rien|(pas de|aucun) point) [pour (lui|elle|eux)]"
  won_it: >-
    ((a gagné|gagne|remporte|a remporté|ont gagné|gagnent) (la manche|la mène|la donne|le pli|le tour|le coup)|(a fini|finit|ferme|a fermé|est sorti|sort|
    a terminé|termine) [en premier|le premier|la première]|(pose|joue|a posé|a joué) <label>) [et] [il|elle|ils|elles|on]
  later_entry: (<entry>|{likewise:same} [pour] <named>|[pour] <named> {same_after:same}|<deal_sequel>)
  entries: <entry> [<more_entries>]
  more_entries: "[et|puis|et puis|mais|contre|donc|ensuite|et ensuite|après|et enfin|ce qui fait|ça fait|soit|{retract}] {next} <later_entry> [<more_entries>]"
  numbers_first: "[{up_or_down:sign}] {number:points} [<pts>] <scorer> [[et] {next} <numbers_first>]"

  round_word: (manche|donne|tour|mène|volée|partie|ligne|coup|main)
  a_round:
    - "[la|le|l'] {nth:round} [<round_word>]"
    - "[la|le] <round_word> [numéro] {number:round}"
    - "[la|le|l'|ma|mon|sa|son|cette] {latest:round_back} [<round_word>]"
    - "[la|le] <round_word> {before:round_back}"
    - "{at_first:round}"
  next_round: (<round_word> suivante|tour suivant|(nouvelle|prochaine) <round_word>|nouveau tour)
  this_round: "[sur|pour|à|dans] (cette (manche|donne|mène|main|volée|fois)|ce (tour|coup))[-ci|-là]"
  lead_in: >-
    (ça fait|ça fera|ça nous fait|ce qui (fait|donne|laisse)|ça (donne|laisse)|[il] reste|soit|c'est|y a|les (scores|points)|on compte|j'ai oublié|on a oublié|t'as oublié|<this_round>|{new_round}|
    [à|pour|sur] ([la|le] {nth:round} <round_word>|[la|le] <round_word> {number:round})|dernière <round_word>|fin de [la] <round_word>)

lists:
  # It takes no word, and only makes its template lose a tie.
  last_resort:
    said: ""
  # These two are only sure in a game that is played in turns.
  word_played:
    said: ""
  passed:
    said: (passe [son tour]|a passé [son tour])
  next:
    entry: ""
  retract:
    said: (non|non non|enfin [non]|ou plutôt|[non] pardon|[non] je (veux|voulais) dire|non attends|non plutôt)
  decimal:
    said: virgule {number:ignored}
  half:
    said: et demi
  up_or_down:
    minus: moins
    plus: plus
  joined:
    said: (et|puis|et puis)
  and_more:
    plus: (et encore|plus encore|et (on|tu) (ajoute|rajoute)|auquel (on|tu) ajoute|plus (un bonus|le bonus|les|le scrabble) [de])
  plus_or_and:
    plus: (plus|et)
  and:
    plus: (et|avec|plus)
  op:
    times: (fois|multiplié par)
  factor:
    1: simple
    2: double
    3: triple
  bull:
    25: (bulle|bull|centre|vingt-cinq)
  dart:
    0: (raté|dehors|à côté|hors cible)
    25: (demi-bulle|demi-bull|simple bulle|petite bulle|bulle (verte|extérieure))
    50: (bulle|bull|bullseye|plein centre)
  no_points:
    0: (rien [du tout]|que dalle|zéro pointé|(pas de|aucun) point|raté|loupé|manqué)
  missed:
    0: >-
      ({passed}|(rate|a raté|loupe|a loupé|manque|a manqué) [tout|son (coup|lancer)]|(marque|a|fait|prend|touche) rien|a rien (marqué|fait|pris|touché)|
      (change|échange|a changé|rejette) [toutes] (ses|des) lettres|peut pas jouer|[met|a mis|envoie] (les|ses) trois [fléchettes] (à côté|dehors)|trois fléchettes (à côté|dehors)|a tout (raté|loupé|mis (à côté|dehors))|met tout à côté|(barre|raye|sacrifie) <label>|fait chou blanc)
  doubled:
    said: ([qui|et ça|mais ça|et il|et elle|mais il|mais elle|mais|et|et c'est|mais c'est] (double|doublé|est doublé|compte double)|à doubler|que (tu|l'on|on) double)
  more:
    said: (encore|en plus|en prime)
  bonus:
    said: (de (bonus|prime|pénalité|mieux|rab)|d'annonces|en (bonus|rab))
  bonus_of:
    said: "[un|une|le|la|son|sa] (bonus|prime|tierce) [de]"
  sign_after:
    minus: (de moins|en moins|négatifs)
    plus: (de plus|en plus)
  everyone:
    all: (tout le monde|tous [les joueurs]|toute la table|chacun)
  others:
    said: ([tous|chacun] [les] [deux|trois|quatre|cinq] autres|chacun des autres|l'autre [équipe]|le reste de la table|eux|les adversaires|la défense|les défenseurs|chaque défenseur)
  speaker:
    said: (moi|nous)
  subject_me:
    said: (je|on|ils|elles)
  rest:
    said: ([tout] le reste [des points]|la différence|le complément|ce qui reste)
  likewise:
    said: (pareil|idem|[la] même chose|autant)
  same_after:
    said: (aussi|pareil|idem)
  new_round:
    said: <next_round>
  misheard_minus:
    minus: moi
  to:
    to: (pour|à|aux|au|chez|dans la (colonne|poche) (de|des)|au (score|total|compteur) (de|des))
  scored:
    plus: >-
      (marque|marquent|encaisse|chope|obtient|se (tape|mange|ramasse)|vient de (marquer|faire|gagner|prendre)|(monte|grimpe|
      avance) de|(finit|termine|sort|a fini|ferme|a fermé|ouvre|enchaîne|répond|continue|revient) (avec|à|par)|(commence|démarre|attaque|débute|part) (par|avec)|en (met|prend|marque|fait|a (mis|pris|fait|marqué))|pogne|grappille|gratte|rafle|décroche|cumule|engrange|ajoute|se (fait|paye|colle|chope)|s'en tire (avec|à)|reste (à|avec)|limite la casse (avec|à)|retourne|envoie|(a|ont) (sorti|envoyé|totalisé|compté|terminé à)|rentre|inscrit|totalise|compte|annonce|sort|(a|ont) (pogné|chopé|récolté|scoré|lancé|joué|réussi|obtenu|encaissé)|a droit à|s'offre|aligne|plante|claque|réussit|réalise|engrange|s'en (sort|sortent|tirent) avec|récupère|tape|reçoit|se (fait|prend) coller|(finit|finissent|terminent|finissons) (avec|à)|gagne|gagnent|prend|prennent|prends|se prend|fait|font|fais|score|
      ramasse|récolte|empoche|remporte|met|pose|joue|tire|lance|touche|écope de|se retrouve avec|(a|ont|as|ai) (marqué|gagné|pris|fait|eu|ramassé|mis|posé|touché))
    minus: (perd|lâche|est pénalisé de|perdent|perds|(a|ont|as|ai) perdu|paie|redonne|vient de perdre|(descend|recule|chute) de)
  has:
    said: (a|ont|en a)
  takes:
    plus: (prend|prennent|pique|vole|reprend|(a|ont) (pris|piqué|volé))
  gives:
    minus: (donne|donnent|paie|rend|cède|(a|ont) (donné|payé))
  order:
    plus: >-
      ((ajoute|mets|donne|note|marque|compte|écris|inscris|colle|file|crédite)[-moi|-nous|-en]|tu (me|nous) (mets|notes|marques|comptes)|tu (comptes|écris|inscris)|notez|marquez|ajoutez|mettez|(tu|on|
      je) (mets|met|donne|note|marque)|j'ajoute|(tu|on) ajoute|(<can_you>|[il] faut) (ajouter|mettre|donner|
      noter|marquer|compter)|[tu|on|je|<can_you>|[il] faut] {add_again:more})
    minus: >-
      ((enlève|retire)[-moi|-en]|décompte|soustrais|ôte|déduis|enlevez|retirez|(tu|on|je) retire|(tu|on) enlève|j'enlève|
      (<can_you>|[il] faut) (enlever|retirer|soustraire))
  add_again:
    said: rajoute[-moi|-en]
  order_for:
    plus: ((ajoute|mets|donne|note|marque|compte)[-lui|-leur]|(tu|on) [lui|leur] (ajoutes|mets|met|donnes|notes)|[tu|on] [lui|leur] {add_again:more} [lui|leur])
    minus: ((enlève|retire)[-lui|-leur]|(tu|on) [lui|leur] (enlèves|retires))
  moon:
    moon: ((fait|a fait|réussit|a réussi) [le|un] [grand] chelem|déménage|a déménagé|a tout (pris|ramassé)|(prend|ramasse) tout)
  # What the points were won with, at Yams or Scrabble.
  label:
    said: >-
      ((grande|petite) suite|suite|full|(brelan|carré|yams|yam|Yahtzee) [de <face>]|chance|(les|aux|ses|dans les) <face>|scrabble|joli mot|beau mot|
      mot compte (double|triple)|lettre compte (double|triple))
  nth:
    1: (première|premier)
    2: (deuxième|seconde|second)
    3: troisième
    4: quatrième
    5: cinquième
    6: sixième
    7: septième
    8: huitième
    9: neuvième
    10: dixième
    11: onzième
    12: douzième
    13: treizième
    14: quatorzième
    15: quinzième
  latest:
    1: (dernière|dernier)
    2: (avant-dernière|avant-dernier)
  at_first:
    1: (début|départ) [de [la] partie]
  before:
    1: ({previous}|qu'on vient de (marquer|noter|jouer|faire|compter))
  previous:
    said: (d'avant|précédente|précédent)

parsing:
  asides:
    - >-
      (<this_round>|pour (sa|la) peine|au tableau|sur l'ardoise|belle main|beau coup|bien joué|joli [coup]|pas mal|d'un coup|magnifique|
      ça fait mal|ça pique|parce que {anything}|vu que {anything}|puisque {anything}|note|tu notes|ce soir|aujourd'hui|les pauvres|
      grâce (à|au|aux) {anything}|à cause (de|du|des) {anything}|comme d'habitude|pour (commencer|finir)|d'entrée|par contre|en revanche|quant à|au passage|(il|elle|ça) (a dépassé|dépasse|saute|a sauté)|c'est trop|ça passe [tout] [juste]|de justesse|contrat (rempli|réussi)|tout pour (eux|nous|les autres)|seulement|net|pile|tout rond)
  essentials:
    - (({nth:ignored}|{latest:ignored}) <round_word>|(à|sur|pour) la {nth:ignored}|précédente|moins|perd|enlève|retire|double|triple|les autres|le reste|inverse|contraire)
    - (belote|capot|dedans|garde|chutée|petite (chutée|faite|de)|bout|poignée|chelem|écart|d'avance)
  padding: >-
    troubadour le la les un une de du des au aux à son sa ses leur notre ce cette ça il elle ils elles lui y en et puis donc alors mais aussi bien
    bon tout tous toute qui que est a ont fait pour sur par avec dans contre oui ok voilà ici nous on là ci coup fois mot lettres volée fléchettes lancer
    manche donne tour main score points premier dernier beau belle joli jolie gros grosse super superbe magnifique bravo pauvre petit simple
    colonne colonnes cartes plis note notes noter marque compte inscris écris mets soir même rond net pile exactement cœur pique carreau trèfle atout
    enfin ensuite après suite côté juste passe restantes restent restait reste réussi contrat
  vetoes:
    - (déjà|(il|ça) [me|lui|te|nous|leur] (manque|faut|reste)|(va|vas|vont) (marquer|faire|perdre|gagner|prendre))
    - (trompé|erreur|c'était|vaut|valent|au lieu de|à la place)
  pronouns:
    Nous: ["on", nous on, nous, notre]
    Eux: [ils, elles, eux ils, vous, leur]

intents:

  points:
    whole: true
    say:
      - "[<sorry_no>] [<lead_in> [<lead_in>]] <entries> [(à|pour|sur) [la|le] {nth:round} <round_word>]"
      - "[<lead_in>|{order:verb}] <numbers_first>"
      - "{misheard_minus:sign} {number:points} [<pts>] {to:ignored} <named>"
      - <subject> [{scored:verb}|a] <label>
      - <scorer> (pose|joue|a posé|a joué|met|a mis|place|a placé|fait|a fait|avec|sort|écrit|trouve|a trouvé|rallonge) {anything} [<so>] <figures> {word_played}
      - (<scorer> [{scored:verb}] <figures>|<figures> pour <scorer>) (avec|grâce à|en posant|pour le mot) {anything} {word_played}
    examples:
      - vingt points pour Tom
      - Tom marque 20
      - moins cinq pour Lili
      - Tom dix, Lili trente-deux
      - enlève cinq points à Tom et dix à Lili
      - dix pour tout le monde sauf Maman
      - vingt-huit plus cinquante pour Lili
      - Lili prend dix points à Tom
      - vingt points Tom
      - moi cinq pour Lili
      - dix points pour moi
      - Lili, grande suite
      - Lili pose wagon, trente-deux points
      - Lili trente-deux avec wagon
      - capot pour Tom

  # For the turn or the blank that the host has named.
  nameless:
    kind: answer
    whole: true
    say: ["[ça fait|c'est|ça fera|ça donne|(il|elle) a|(il|elle) {scored:verb}|note|mets|marque|<label> [<so>]|j'annonce] <labelled> [pour (lui|elle)]", "[et|plus|avec] [la] {belote_word:with_belote}"]
    examples: ["triple vingt, cinq et un", et la belote]

  also:
    kind: answer
    whole: true
    say: ["({likewise:ignored} [pour] <named>|[et] [pour] <named> {same_after:ignored})"]
    examples: [pareil pour Lili, Lili aussi]

  double:
    whole: true
    say:
      - <scorer> [il|elle|ça] (double|est doublé|compte double|prend (le double|double)) [ses points|son score] [{anything}]
      - ([on|tu|[il] faut] double[-moi] [le score de|les points de|pour]|(ça|c'est) (double|doublé|compte double) pour) <scorer>
      - <scorer> [{anything}] [mais {anything}] ((il|elle|ça|on) (double|compte double)|(c'est|il est|elle est) doublé)
    maybe: ["(ça double|ça compte double|c'est doublé|(il|elle) double)"]
    examples: [Tom double, double les points de Tom, Tom a fermé trop tôt donc il double]

  next_round:
    kind: order
    say:
      - "[on passe (à la|au)|on (fait|attaque) (la|le|une)|c'est parti pour (la|le|une)] <next_round>"
      - (fin (de [la]|du) <round_word>|[la] (manche|donne|mène) [est] (finie|terminée)|on (passe à|attaque) la (suivante|(deuxième|troisième|quatrième|cinquième|dernière) <round_word>))
    examples: [manche suivante, fin de la manche]

  # The answer to the host's question on a number, or on a round.
  number:
    say: ["[{up_or_down:sign}] {number:number} [<pts>]", "[c'était] [à|au] [la|le] ({nth:number} [<round_word>]|<round_word> {number:number})"]
    examples: [trois cent vingt, à la deuxième manche]

decoys:
  - >-
    {player} [il|elle] (a|avait|aura|va avoir|vient d'avoir|a eu|fait|prend) {number:other} (ans|euros|minutes|heures|kilos|cartes|
    enfants|frères|mois|lettres|atouts)
  - "{player} {number:other} (ans|euros|minutes|secondes|heures|cartes|fois)"
  - "{number:other} (ans|euros|minutes|secondes|cartes|bières|cafés|verres|parts|sucres) pour {player}"
  - "{player} (est à|en est à|était à|à|avait|a déjà|a que|aurait|a presque) {number:other} [<pts>] (ou quoi|je crois|non)"
  - "{player} (est à|en est à|était à|avait|a déjà|a que|aurait|a presque) {number:other} [<pts>]"
  - (si|pourquoi|quand|est-ce que|hier) {player} (marque|fait|perd|a marqué|a fait) {number:other} [<pts>]
  - (pas|pas de|pourquoi|ça vaut|ça mérite|presque|t'as dit|il a dit) {number:other} [<pts>] pour {player}
  - (il [me|lui|te] (manque|reste)|ça vaut|l'as vaut|le joker vaut) {number:other} [<pts>]
  - "{player} {anything} (en|au|à|de|du|le|les|vers|sur|dans|un|numéro|depuis) {number:other}"
  - "{player} en (prend|a|met|fait|veut) (un|une)"
  - (à toi de jouer|tu distribues|pioche|c'est ton tour) {player}
  - (belote [et] rebelote|rebelote|dix de der|contre uno|je passe)
  # The host's own read-back.
  - "{player} [moins] {number:other} (total|reste) [moins] {number:other}"
