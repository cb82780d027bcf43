# host/games/ardoise/amounts.py says how the slots of `points` are read.
title: L'ardoise
called: "([l'] ardoise|[la] feuille de (score|scores|marque))"

rules:
  pts: (points|point|pts)
  scorer: "[les|l'|l'équipe [des|de]|équipe] {player}"
  scorers:
    - <scorer> [<more_scorers>]
    - "{everyone} [(sauf|à part) [pour] {player:spared} [et {player:spared}]]"
  more_scorers: "[et] [pour|à] <scorer> [<more_scorers>]"
  figure: ({number:points} [<pts>] [{sign_after}] [chacun|chacune]|{no_points:points})
  amount: "[encore] [{up_or_down:sign}] <figure>"
  signed: "{up_or_down:sign} <figure>"
  # One entry of a sentence, with its names first or last.
  entry:
    - <amount> {to} <scorers>
    - "[pour] <scorers> [ça fait|c'est|ça fera] <amount>"
    - >-
      (<scorers> [il|elle|ils|elles|tu|on]|c'est <scorers> qui) {scored:verb} [encore] [chacun] [(la manche|la donne|
      le pli) (avec|et marque)] [{up_or_down:sign}] <figure>
    - "{order:verb} [encore] [{up_or_down:sign}] <figure> {to} <scorers>"
    - "[pour|à] <scorers> {order_for:verb} [encore] [{up_or_down:sign}] <figure>"
  entries: <entry> [[et|puis|et puis] <entries>]
  lead_in: >-
    (ça fait|ça fera|ça nous fait|c'est|y a|sur cette manche|pour cette manche|cette manche|ce tour|à ce tour|pour ce tour|
    cette fois|sur ce coup)
  trailer: >-
    (sur cette manche|pour cette manche|cette manche|ce tour|à ce tour|pour ce tour|cette fois|sur ce coup|d'un coup|de bonus|
    de pénalité)
  rather: (c'était|c'est|j'ai dit|je voulais dire|plutôt|en fait [c'était|c'est]|ça fait)
  goal: "{number:target} [<pts>]"
  lowest: >-
    ((le|la) plus (petit|petite|bas|basse|faible) [score|total|nombre de points]|le (score|total) le plus (petit|bas|faible)|
    [celui qui (a|en a|fait|marque)] le moins [de points]|le minimum [de points])
  highest: >-
    ((le|la) plus (grand|grande|gros|haut|haute|élevé) [score|total|nombre de points]|le (score|total) le plus (grand|gros|haut|
    élevé)|[celui qui (a|en a|fait|marque)] le plus [de points]|le (meilleur score|maximum [de points]))
  wins: "[qui] (gagne|l'emporte|a gagné)"
  loses: "[qui] (perd|a perdu)"
  # It replaces the party's, so that a team can be seated wherever a name can.
  side: ({name}|{team:name}|(les|l'équipe (des|de)|équipe|l'équipe) {name})

lists:
  no_points:
    0: (pas de|aucun) point
  up_or_down:
    minus: moins
    plus: plus
  everyone:
    all: (tout le monde|tous [les joueurs]|toute la table|chacun)
  misheard_minus:
    minus: moi
  sign_after:
    minus: (de moins|en moins)
    plus: (de plus|en plus)
  to:
    to: (pour|à|aux|au|chez|dans la (colonne|poche) (de|des)|au (score|total|compteur) (de|des))
  scored:
    plus: >-
      (marque|marquent|encaisse|chope|obtient|se (tape|mange|ramasse)|vient de (marquer|faire|gagner|prendre)|(monte|grimpe|
      avance) de|(finit|termine|sort) (avec|à)|s'en sort avec|gagne|gagnent|prend|prennent|prends|se prend|fait|font|fais|score|
      ramasse|récolte|empoche|remporte|(a|ont|as) (marqué|gagné|pris|fait|eu|ramassé))
    minus: (perd|perdent|perds|(a|ont|as) perdu|paie|redonne|vient de perdre|(descend|recule|chute) de)
  order:
    plus: >-
      ((ajoute|rajoute|mets|donne|note|marque|compte|écris|inscris|colle|file|crédite)[-moi|-nous|-en]|ajoutez|mettez|(tu|on|
      je) (mets|met|donne|note|marque|rajoute)|j'ajoute|(tu|on) ajoute|(<can_you>|[il] faut) (ajouter|rajouter|mettre|donner|
      noter|marquer|compter))
    minus: >-
      ((enlève|retire)[-moi|-en]|décompte|soustrais|ôte|déduis|enlevez|retirez|(tu|on|je) retire|(tu|on) enlève|j'enlève|
      (<can_you>|[il] faut) (enlever|retirer|soustraire))
  order_for:
    plus: ((ajoute|rajoute|mets|donne|note)[-lui|-leur]|tu [lui|leur] (ajoutes|rajoutes|mets|donnes|notes))
    minus: ((enlève|retire)[-lui|-leur]|tu [lui|leur] (enlèves|retires))
  team:
    Les filles: les filles
    Les garçons: les garçons
    Les gars: les gars
    Les femmes: les femmes
    Les hommes: les hommes
    Les parents: les parents
    Les enfants: les enfants
    Les adultes: les adultes
    Les grands: les grands
    Les petits: les petits
    Les jeunes: les jeunes
    Les vieux: les vieux
    Les cousins: les cousins
    Les voisins: les voisins
    Les rouges: les rouges
    Les bleus: les bleus
    Les verts: les verts
    Les jaunes: les jaunes
    Les noirs: les noirs
    Les blancs: les blancs
    Équipe rouge: "[l'] équipe rouge"
    Équipe bleue: "[l'] équipe bleue"
    Équipe verte: "[l'] équipe verte"
    Équipe jaune: "[l'] équipe jaune"
    Équipe noire: "[l'] équipe noire"
    Équipe blanche: "[l'] équipe blanche"
    Équipe A: "[l'] équipe A"
    Équipe B: "[l'] équipe B"
    Équipe un: "[l'] équipe (un|une)"
    Équipe deux: "[l'] équipe deux"
    Équipe trois: "[l'] équipe trois"
  us:
    Nous: nous
  them:
    Eux: eux
  sheet:
    ardoise:
      - (compte|note|tu comptes|tu notes|<can_you> [nous] (compter|noter)) [juste|seulement] (les|nos) (points|scores)
      - >-
        ((tiens|tu tiens|garde|<can_you> tenir) (le score|les scores|les comptes|la marque)|(prends|sors|
        <can_you> prendre) (l'ardoise|ton ardoise)|on compte les points)
  known_game:
    card_or_board: >-
      (Uno|belote|coinche|tarot|rami|Scrabble|Skyjo|Yams|Yahtzee|Monopoly|poker|bridge|canasta|président|barbu|dominos|
      fléchettes|pétanque|Mölkky|billard|baby-foot|ping-pong|Mille Bornes|six qui prend|Papayoo|Dobble|Time's Up|Trivial Pursuit|
      petit bac|Rummikub|Qwirkle|Catan|Carcassonne|Dixit|bataille|sept familles|huit américain|dame de pique|dés|échecs|dames|
      quatre cent vingt et un|loup-garou|quiz|blind test|bowling)

parsing:
  asides:
    - >-
      (<trailer>|cette (donne|main)|sur cette (donne|main)|pour (sa|la) peine|de mieux|au tableau|sur l'ardoise|belle main|
      beau coup|bien joué)
  vetoes: ["(déjà|(il|ça) [me|lui|te] (manque|faut|reste)|(va|vas|vont) (marquer|faire|perdre|gagner|prendre))"]

intents:
  # Before `points`, so that « non, trente pour Léa » corrects a move when there is one to correct.
  correct:
    say:
      - >-
        (<sorry_no> [<rather>]|j'ai dit|je voulais dire|en fait (c'était|c'est)|je me suis trompé <rather>|corrige) (<amount>|
        <entries>) [[et] pas {number:mistaken}] [plutôt|en fait]
      - >-
        ([<sorry_no>] [c'est|c'était] pas {number:mistaken} [<pts>] [mais|<rather>] <amount>|[c'est|
        c'était] <amount> [et] pas {number:mistaken}|c'était <amount>)
      - (<sorry_no> [<rather>]|j'ai dit|je voulais dire|en fait (c'était|c'est)) [pour|à] <scorer> [<more_scorers>]
      - >-
        ([<sorry_no>] [c'est|c'était] pas [pour] {player:wrong} [mais|<rather>] [pour] <scorer>|[<sorry_no>] [c'est|
        c'était] [pour] <scorer> [et] pas [pour] {player:wrong})
    examples: ["non, trente", "non, Tom trente", "pas vingt, trente", "non, c'était Lili", "pas Tom, Lili"]

  points:
    say:
      - "[<sorry_no>] [<lead_in>] <entries> [<trailer>]"
      - ([{up_or_down:sign}] {number:points} <pts>|{order:verb} {number:points} [<pts>]) <scorer>
      - "{misheard_minus:sign} {number:points} [<pts>] {to} <scorers>"
      - (<amount> pour moi|(je|j'ai) ({scored:verb}|marqué|fait) {number:points} <pts>)
    maybe:
      - <scorer> [il|elle|ils|elles] (a|ont) [{up_or_down:sign}] {number:points} <pts>
    cues:
      - "{player} + [{up_or_down:sign}] {number:points} <pts> [{sign_after}]"
      - "{player} + ({scored:verb}|{order:verb}) + {number:points}"
    examples:
      - vingt points pour Tom
      - Tom marque 20
      - Tom, vingt points
      - moins cinq pour Lili
      - Tom dix, Lili trente-deux
      - enlève cinq points à Tom et dix à Lili
      - dix pour tout le monde sauf Maman
      - vingt points Tom
      - moi cinq pour Lili
      - dix points pour moi

  also:
    kind: answer
    say:
      - >-
        ((pareil|idem|même chose|la même chose|autant) [pour] <scorer> [<more_scorers>]|
        [et] [pour] <scorer> [<more_scorers>] (aussi|pareil))
    examples: [pareil pour Lili, Lili aussi]

  set_score:
    say:
      - >-
        (mets|remets|passe|corrige|on met|<can_you> mettre) [le (score|total) (de|d'|
        des)] <scorer> à [{up_or_down:sign}] {number:number} [<pts>]
      - >-
        (<scorer> (a|ont|est à|en est à) [{up_or_down:sign}] {number:number} [<pts>] (en tout|au total)|le (score|total) (de|d'|
        des) <scorer> (c'est|est de) [{up_or_down:sign}] {number:number} [<pts>])
    examples: [mets Tom à trois cents, mets Lili à moins dix, Tom a deux cents en tout]

  # The answer when a number was not clearly heard.
  number:
    say: ["[{up_or_down:sign}] {number:number} [<pts>]"]
    examples: [trois cent vingt]

  target:
    kind: setup
    say:
      - "[on (va|joue|monte)|on fait une partie|on s'arrête|ça se joue|la partie se joue] (jusqu'à|jusqu'en) <goal>"
      - (on (joue|la fait|fait la partie|fait une partie)|[une] partie|ça se joue) en <goal>
      - >-
        ((on (s'arrête|arrête|va|finit)|la partie (s'arrête|se termine|finit)) à <goal>|(on joue|
        [une] partie) à {number:target} <pts>|en {number:target} <pts>)
      - "[c'est] [le] premier [arrivé|qui arrive|qui est] à <goal> [<wins>|<loses>]"
      - >-
        ([mets|change|fixe] (l'objectif|objectif|le but|la limite) [c'est|est|est de|à|de] <goal>|[il] faut (arriver à|
        atteindre) <goal> [pour gagner]|[il] faut <goal> pour gagner)
    examples: [on va jusqu'à cinq cents, on joue en mille points, on s'arrête à cent, le premier à cent a gagné, objectif 500]
  no_target:
    kind: setup
    say: ["([on joue] sans (objectif|limite)|pas (d'objectif|de limite)|(enlève|retire|supprime) (l'objectif|la limite))"]
    examples: [sans objectif]
  which_target:
    kind: question
    say:
      - >-
        (on (va|joue) (jusqu'à|en) combien [de points]|(c'est quoi|quel est|c'est combien) (l'objectif|le but|la limite)|
        on s'arrête à combien)
      - >-
        (il [lui|leur] (manque|reste) combien [de points] [à|aux|pour] <scorer>|combien il (manque|reste) (à|aux|pour) <scorer>|
        <scorer> il (lui|leur) (manque|reste) combien)
    examples: [on va jusqu'à combien, il manque combien à Tom]
  lowest_wins:
    kind: setup
    say:
      - "[c'est] (<lowest> <wins>|<highest> <loses>)"
      - >-
        (([il] faut|le but c'est (de|d')) (faire|avoir|marquer) <lowest> [possible]|le (gagnant|vainqueur) (c'est|est) <lowest>|
        moins on (en a|a de points) mieux c'est|on joue au plus (petit|bas) [score])
    examples: [c'est le plus petit score qui gagne, il faut faire le moins de points]
  highest_wins:
    kind: setup
    say:
      - "[c'est] (<highest> <wins>|<lowest> <loses>)"
      - >-
        (([il] faut|le but c'est (de|d')) (faire|avoir|marquer) <highest> [possible]|le (gagnant|vainqueur) (c'est|
        est) <highest>|on joue au plus (grand|gros|haut) [score])
    examples: [c'est le plus grand score qui gagne, il faut faire le plus de points]

  bare_names:
    say: ["({us:name} (contre|et) {them:name}|{them:name} (contre|et) {us:name}|(deux|trois|quatre) équipes <names>)"]
    examples: [nous contre eux, "deux équipes, les filles et les garçons"]

  choose:
    anywhere: true
    say:
      - >-
        {sheet:game} [(du|de la|de|des|pour le|pour la|pour un|pour une|au|à la|de notre|pour notre|de notre partie de|
        pour notre partie de) {known_game}] [(avec|pour) <names>]
    examples: [compte les points, prends l'ardoise]
  other_game:
    kind: setup
    anywhere: true
    say:
      - >-
        (on joue|si on jouait|jouons|on fait|on se fait|on passe|on lance|<we_want> (jouer|faire)|tu connais|
        tu sais jouer) [une partie] [à|au|aux|à la|un|une|un petit|une petite|le|la|de|du] {known_game}
      - ((un|une) [petit|petite|partie de] {known_game}|(au|à la) {known_game}|{known_game})
      - ((on joue|si on jouait|jouons|<we_want> jouer) (au|aux|à|à la)|on fait une partie (de|d')) {name}
    examples: [on joue au Uno, une belote, on joue à Azul]

decoys:
  - >-
    {player} [il|elle] (a|avait|aura|va avoir|vient d'avoir|a eu|fait) {number:other} (ans|euros|minutes|heures|kilos|cartes|
    enfants|frères|mois)
  - "{player} {number:other} (ans|euros|minutes|secondes|heures|cartes|fois)"
  - "{number:other} (ans|euros|minutes|secondes|cartes|bières|cafés|verres|parts|sucres) pour {player}"
  - "{player} (est à|en est à|était à|à|avait|a déjà|a que|aurait|a presque) {number:other} [<pts>] (ou quoi|je crois|non)"
  - "{player} (est à|en est à|était à|avait|a déjà|a que|aurait|a presque) {number:other} [<pts>]"
  - (si|pourquoi|quand|est-ce que|hier) {player} (marque|fait|perd|a marqué|a fait) {number:other} [<pts>]
  - (pas|pas de|pourquoi|ça vaut|ça mérite|presque|t'as dit|il a dit) {number:other} [<pts>] pour {player}
  - (il [me|lui|te] (manque|reste)|ça vaut|l'as vaut|le joker vaut) {number:other} [<pts>]
  - (à toi de jouer|à toi de donner|tu distribues|pioche|c'est ton tour) {player}
  - (belote [et] rebelote|dix de der|contre uno|plus (deux|quatre))
