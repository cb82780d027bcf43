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
    - "[{article}|le|{2..3:factor}] {factor} {1..20:points}"
    - "[{article}|la] {dart:points}"
    - "{1..3:factor} fois (le|la|dans le) {1..20:points}"
    - "{2..3:factor} (fléchettes dans|dans) le {1..20:points}"
    - "{1..20:points} {thrice:op} {2..3:points} fois"
    - "{segment:as_darts} {1..20:points}"
  more_figures:
    - "[<pts>] ({up_or_down:sign}|{op}|{and_more:sign}|[{joined}] {last_resort:ignored}) <term> [<more_figures>]"
    - "{joined} {article} {1..20:points} [<more_figures>]"
  bonus_term: "[<pts>] ({and:sign} [les|le bonus de|un bonus de|la prime de] {number:points} [<pts>] <of_bonus>|{and:sign} (le bonus|la prime) de {number:points}|{plus_or_and:sign} [le|les] {10..10:points} de der|<with_the_der>)"
  of_bonus: (de (bonus|prime|scrabble)|pour le scrabble|du (bonus|scrabble))
  figures: <term> [<more_figures>] [<bonus_term>] [<pts>] [{half:decimal}]
  figure:
    - <figures> [{sign_after}|{bonus:more}] [{doubled}] [<result>] [chacun|chacune|partout|tout rond|pile|(tous|toutes) les (deux|trois|quatre)|par (tête|personne)] [<i_mean> [{up_or_down:sign}] <figures>]
    - "{no_points:points}"
  result: (donc|soit|ça fait|ça (lui|leur|nous|me) fait|ce qui (lui|leur|nous) fait|ce qui (fait|donne)|ça donne|égale|font|autrement dit|c'est-à-dire) [{up_or_down:result_sign}] {number:result} [<pts>] [en tout]
  amount: "[un (petit|beau|joli|gros|bon|bon gros|magnifique|superbe|énorme|misérable|pauvre|modeste|malheureux|sacré|vilain|tout petit|score de|total de)] [{more}] [{up_or_down:sign}] <figure>"
  labelled: "[<label> [<so>]] <amount> [<won_with>]"
  so: (ça fait|ça (lui|leur|me|nous) fait|ça fera|donc|soit|à|pour|de|c'est|qui (vaut|fait))
  won_with: ((avec|pour|sur|dans|aux|au|en|à) <label>|<label>|<deal_extra>|<with_the_der>)
  with_the_der: (avec [le] dix de der|dix de der (compris|inclus))
  label: "[un|une|le|la|les|son|sa|ses] {label}"
  face: (as|un|deux|trois|quatre|cinq|six)

  # One entry of a sentence, with its names first or last.
  entry:
    - <amount> [<label>|<deal_extra>] {to:ignored} <scorers> [<won_with>] [<result>]
    - "[on (compte|a)] <amount> de {pronoun:player} côté"
    - "[pour] <scorers> [ça fait|ça (lui|leur|me|nous) fait|c'est|ça fera|ce sera|ça sera|ça donne] <labelled>"
    - <subject> [<won_it>] {scored:verb} [{more}] [chacun|que] <labelled>
    - <subject> <won_it> [avec|de|à|ça fait|ça lui fait|pour] <amount>
    - "{order:verb} <amount> {to:ignored} <scorers> [<result>]"
    - "[pour|à] <scorers> {order_for:verb} <amount>"
    - (tu|on|je) {pronoun:player} {order_for:verb} <amount>
    - "{order_for:verb} {pronoun:player} <amount>"
    - <subject> {missed:points} [<sum_again>]
    - (<scorer> (il|elle|ils|elles)|{pronoun:player}) {has} <amount>
    - <scorer> {they_have:has} <amount>
    - <scorer> <more_named> ont [chacun|chacune|(tous|toutes) les (deux|trois)] <amount>
    - <scorer> [il|elle] (a|en a|est à) <amount> <this_round>
    - ({void:ignored} [pour] <scorers>|<scorer> [fait|a fait|met|a mis|avec] {void:ignored} [(il|elle) {scored:verb}]) [<so>] <amount>
    - "{pronoun:player} {scored:verb} <amount> {player} {last_resort:ignored}"
    - <scorer> {has} [{up_or_down:sign}] {number:points} <pts>
    - <scorer> {has_or_is_at:unsure} <amount>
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
    - "[la|le|l'|sa|son|ma|mon|notre|leur] [tout|toute] {nth:round} [<round_word>]"
    - "[la|le] <round_word> [numéro] {number:round}"
    - "[la|le|l'|ma|mon|sa|son|cette] [tout|toute] {latest:round_back} [<round_word>]"
    - "[la|le] <round_word> {before:round_back}"
    - "{at_first:round}"
  numbered_round: ([la|le|sa|son] [tout|toute] {nth:round} <round_word>|[la|le] <round_word> [numéro] {number:round})
  next_round: (<round_word> suivante|tour suivant|(nouvelle|prochaine) <round_word>|nouveau tour)
  this_round: "[sur|pour|à|dans] (cette (manche|donne|mène|main|volée|fois)|ce (tour|coup))[-ci|-là]"
  lead_in: >-
    (ça fait|ça fera|ça nous fait|ce qui (fait|donne|laisse)|ça (donne|laisse)|[il] reste|soit|c'est|y a|les (scores|points)|on compte|j'ai oublié|on a oublié|t'as oublié|<this_round>|{new_round}|
    [à|au|pour|sur|dans] <numbered_round>|(à|pour|sur) la [toute] {nth:round}|{void:ignored}|dernière <round_word>|fin de [la] <round_word>)

intents:

  points:
    whole: true
    say:
      - "[<sorry_no>] [<lead_in> [<lead_in>]] <entries> [(à|au|pour|sur|dans) <numbered_round>]"
      - "[<lead_in>|{order:verb}] <numbers_first>"
      - "{misheard_minus:sign} {number:points} [<pts>] {to:ignored} <named>"
      - <subject> [{scored:verb}|a] <label>
      - <scorer> (pose|joue|a posé|a joué|met|a mis|place|a placé|fait|a fait|avec|sort|écrit|trouve|a trouvé|rallonge|forme|case|a écrit|a sorti) {anything} [<so>] <figures> {word_played}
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
    say: ["[{retract}] [ça fait|c'est|ça fera|ça donne|(il|elle) a|(il|elle) {scored:verb}|note|mets|marque|<label> [<so>]|j'annonce] <labelled> [pour (lui|elle)]", "[et|plus|avec] [la] {belote_word:with_belote}"]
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
      - (les points|le score|la manche) de <scorer> (sont doublés|est doublé|double|compte double) [{anything}]
      - <scorer> [{anything}] [mais {anything}] ((il|elle|ça|on) (double|compte double)|(c'est|il est|elle est) doublé)
    maybe: ["(ça double|ça compte double|c'est doublé|(il|elle) double)"]
    examples: [Tom double, double les points de Tom, les points de Tom sont doublés, Tom a fermé trop tôt donc il double]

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
  # The host's own lines.
  - (on garde <players>|qui dois-je appeler {player})
  - "{player} [moins] {number:other} (total|reste) [moins] {number:other}"
