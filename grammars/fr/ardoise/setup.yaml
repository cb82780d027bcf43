# Opening a sheet, its rules, and its teams.
title: L'ardoise
called: "([l'] ardoise|[la] feuille de (score|scores|marque))"

rules:
  goal: "{number:target} [<pts>]"
  lowest: >-
    ((le|la) plus (petit|petite|bas|basse|faible) [score|total|nombre de points]|le (score|total) le plus (petit|bas|faible)|
    [celui qui (a|en a|fait|marque)] le moins [de points]|le minimum [de points])
  highest: >-
    ((le|la) plus (grand|grande|gros|haut|haute|élevé) [score|total|nombre de points]|le (score|total) le plus (grand|gros|haut|
    élevé)|[celui qui (a|en a|fait|marque)] le plus [de points]|le (meilleur score|maximum [de points]))
  wins: "[qui] (gagne|l'emporte|a gagné) [la partie]"
  loses: "[qui] (perd|a perdu|est éliminé) [la partie]"
  we_play: (on (joue|la fait|la joue|se la fait|se la joue|va jouer|va la faire|fait la partie|joue la partie|fait une partie|fait ça|dit|part)|disons|[une] partie|ça se joue|la partie se joue)
  rule:
    - "[<we_play>|on (va|monte|s'arrête|pousse|continue|prolonge|ira)] (jusqu'à|jusqu'en) <goal> [[et] pas {number:ignored}|au lieu de {number:ignored}]"
    - ([<we_play>] en <goal> [gagnants]|(on (s'arrête|arrête|va|finit|termine|se limite|met la barre|fixe la barre)|ça (s'arrête|se termine|finit)|fin de partie|la partie (s'arrête|se termine|finit)) à <goal>|<we_play> à {number:target} <pts>)
    - ([c'est] [le|la] (premier|première [équipe]) [arrivé|qui arrive|qui est] à|(le premier|celui) qui (atteint|dépasse|passe|arrive à)) <goal> [pile|exactement] [{first_to}]
    - à <goal> on {first_to}
    - (on (s'arrête|arrête)|c'est fini|la partie s'arrête) (quand|dès que) (quelqu'un|un joueur|une équipe) (atteint|arrive à|dépasse|est à|a) <goal>
    - >-
      ([mets|change|fixe] (l'objectif|objectif|le but|la limite) [c'est|est|est de|à|de] <goal>|[il] faut (arriver à|
      atteindre) <goal> [{to_win:first_to}]|[il] faut <goal> {to_win:first_to})
    - "{no_target}"
    - "{winner}"
    - >-
      [<we_play>|on (fait|se fait|va faire|dit|part sur|se limite à|se donne|joue que|fait que)|disons|(on (s'arrête|arrête)|ça s'arrête) (au bout de|après|à)] [en|sur] {number:rounds} (manches|donnes|tours|mènes|volées)
      [en tout|maximum|max|chacun|pas plus|et on arrête]
    - "[avec|[il] faut|[il] faut gagner (avec|de|par)] {number:lead} [<pts>] (d'écart|d'avance|de différence)"
    - (on|chacun|tout le monde) (part|commence|démarre) [tous] (de|à|avec) {number:start} [<pts>] [chacun] [[et] {down}]
  more_rules: "[et|mais] <rule> [<more_rules>]"

  entrant: ({name}|{team:name}|(les|l'équipe (des|de)|équipe|l'équipe) {name})
  partners: "{name} [{name}] (et|avec) {name}"
  two_teams: >-
    (<partners> {against} (<partners>|{name})|{name} {against} <partners>|{us:name} ({against}|et) {them:name}|
    {them:name} ({against}|et) {us:name})
  entrants: <entrant> [[et|{against}] <entrants>]
  # These replace the party's, so that a team can be seated wherever a name can.
  side: <entrant>
  more_names: "[et|et puis|et enfin|puis|{against}] <side> [<rather>] [<more_names>]"
  people: <person> [[et|et enfin|plus|{against}] <people>]
  the_named_game: ({title}|{other_title})
  lets_play_it: >-
    (on joue|si on (jouait|faisait)|jouons|on fait|on se fait|on refait|on passe|on lance|on commence|on attaque|c'est parti pour|<we_want> (jouer|faire|se faire)|tu connais|
    tu sais jouer) [une [nouvelle] partie] [à|au|aux|à la|un|une|un petit|une petite|le|la|de|du]

lists:
  first_to:
    wins: <wins>
    loses: <loses>
  to_win:
    wins: pour gagner
  no_target:
    "yes": ([on joue] sans (objectif|limite)|pas (d'objectif|de limite)|(enlève|retire|supprime) (l'objectif|la limite))
  winner:
    lowest:
      - "[c'est] (<lowest> <wins>|<highest> <loses>)"
      - >-
        (([il] faut|le but c'est (de|d')) (faire|avoir|marquer) <lowest> [possible]|le (gagnant|vainqueur) (c'est|est) <lowest>|
        moins on (en a|a de points) mieux c'est|on joue au plus (petit|bas) [score])
    highest:
      - "[c'est] (<highest> <wins>|<lowest> <loses>)"
      - >-
        (([il] faut|le but c'est (de|d')) (faire|avoir|marquer) <highest> [possible]|le (gagnant|vainqueur) (c'est|
        est) <highest>|on joue au plus (grand|gros|haut) [score])
  which_end:
    lowest: <lowest>
    highest: <highest>
  down:
    said: (on (descend|décompte)|à rebours|en descendant)
  against:
    said: (contre|versus)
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
  # The games of host/games/ardoise/presets.yaml. The user's own, and those of stored sheets, are added to them.
  title:
    Skyjo: (Skyjo|sky jo)
    6 qui prend: six qui prend
    Dame de pique: dame de pique
    Rami: rami
    Uno: Uno
    Pétanque: (pétanque|boules)
    Scrabble: Scrabble
    Yams: (Yams|Yam's|Yahtzee)
    Mölkky: (Mölkky|Molki|quilles finlandaises)
    "301": "[fléchettes [en]] trois cent un [aux fléchettes]"
    "501": "[fléchettes [en]] cinq cent un [aux fléchettes]"
    Coinche: (coinche|belote (coinchée|contrée)|contrée)
    Belote: belote
    Tarot: tarot
  # Games with no preset, so that the recogniser can hear their names.
  other_title:
    Monopoly: Monopoly
    Poker: Poker
    Bridge: Bridge
    Canasta: Canasta
    Président: Président
    Barbu: Barbu
    Dominos: Dominos
    Fléchettes: Fléchettes
    Billard: Billard
    Baby-foot: Baby-foot
    Ping-pong: Ping-pong
    Mille Bornes: Mille Bornes
    Papayoo: Papayoo
    Dobble: Dobble
    Time's Up: Time's Up
    Trivial Pursuit: Trivial Pursuit
    Petit bac: Petit bac
    Rummikub: Rummikub
    Qwirkle: Qwirkle
    Catan: Catan
    Carcassonne: Carcassonne
    Dixit: Dixit
    Bataille: Bataille
    Sept familles: Sept familles
    Huit américain: Huit américain
    Dés: Dés
    Échecs: Échecs
    Dames: Dames
    Loup-garou: Loup-garou
    Quiz: Quiz
    Blind test: Blind test
    Bowling: Bowling
    Quatre cent vingt et un: quatre cent vingt et un

intents:
  rules:
    kind: setup
    whole: true
    say: ["<rule> [<more_rules>]"]
    examples:
      - on va jusqu'à cinq cents
      - le premier à soixante-six a perdu
      - c'est le plus petit score qui gagne
      - on va jusqu'à onze avec deux points d'écart
      - on part de cinq cent un
      - en dix manches
      - sans objectif
  # The answer when the host asks who wins.
  winner:
    kind: answer
    say: ["[c'est] {which_end:winner}"]
    examples: [le plus petit]
  dealer:
    kind: setup
    say:
      - >-
        ([c'est] {player} qui (donne|distribue|fait la [première] donne|commence à (donner|distribuer)) [en premier|la première|d'abord]|{player} [tu|il|elle] (donne|distribue|fait la [première] donne|est le donneur) [en premier|le premier|la première]|[la] [première] donne [est] (à|pour) {player}|{player} à la donne|premier donneur {player}|[c'est] (à|au tour de) {player} de (donner|distribuer|faire [la donne])|
        le donneur c'est {player}|à toi de (donner|distribuer) {player})
    examples: [c'est Tom qui donne]
  first:
    kind: setup
    say: ["([c'est] {player} [qui] (commence|ouvre|démarre|débute|attaque|entame|(joue|lance|tire|commence|part|pose) (en premier|le premier|la première|d'abord)|ouvre (le bal|la partie)|commence la partie)|on commence par {player}|honneur à {player}|[c'est] à {player} de commencer)"]
    examples: [Tom commence]

  teams:
    kind: setup
    say: ["[on joue|c'est|ce sera|on fait|les équipes [c'est]|deux équipes] <two_teams>"]
    examples: [Papi et Mamie contre Julien et Camille, nous contre eux]
  pair:
    kind: setup
    say: ["({player} (joue|est|fait équipe|se met) avec {player}|{player} et {player} (ensemble|jouent ensemble|font équipe))"]
    examples: [Tom joue avec Lili]
  bare_names:
    say: ["(deux|trois|quatre) équipes <names>"]
    examples: ["deux équipes, les filles et les garçons"]

  choose:
    anywhere: true
    say:
      - >-
        {sheet:game} [(du|de la|de|des|pour le|pour la|pour un|pour une|au|à la|de notre|pour notre|de notre partie de|
        pour notre partie de) <the_named_game>] [(avec|pour) (<two_teams>|<entrants>)]
    examples: [compte les points, prends l'ardoise]
  named_game:
    kind: setup
    anywhere: true
    say:
      - >-
        [ce soir] (<lets_play_it>|[une] [petite] partie de) <the_named_game> [ce soir] [<headcount>]
        [[avec] <two_teams>|avec <entrants>|<entrant> [et|{against}] <entrants>]
      - "[un|une] <the_named_game> ([avec] <two_teams>|avec <entrants>)"
      - ((on joue|si on jouait|jouons|<we_want> jouer) (au|aux|à|à la)|on fait une partie (de|d')) {name}
    examples: [on joue au Uno, une belote avec Zoé et Bob, on joue à Azul]
  # Amid other words, a game's name is only talk.
  title_alone:
    kind: answer
    anywhere: true
    say: ["[[c'est|plutôt] (un|une|le|la) [petit|petite]|au|à la] <the_named_game>"]
    examples: [une belote, tarot]
