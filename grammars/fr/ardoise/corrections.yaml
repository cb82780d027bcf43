# Corrections. `correct` is about the move just made, if it can be; `cell` points to one cell.

rules:
  instead: (c'était|c'est|j'ai dit|je voulais dire|plutôt|en fait [c'était|c'est]|ça fait|ça faisait|mets)
  fix_word: >-
    (<i_erred>|je (dis|raconte) (une bêtise|des bêtises|n'importe quoi)|c'est faux|(je m'étais|on s'était) trompé|(t'as|j'ai|on a|il a|elle a|(j'|on|il|elle|t') avait) mal (compté|compris|entendu|noté|lu|additionné|calculé)|tu t'es trompé|{player:ignored} s'est trompé|[c'est une|y a une] erreur|correction|rectification|
    [<can_you>|[il] faut|on|je] (corrige|rectifie|modifie|change)|(j'ai|on a|il a|elle a) recompté|je recompte|en recomptant|petite erreur|je me reprends|rectif|après recomptage|au temps pour moi|autant pour moi|en fait (c'est|c'était)|<sorry_no> (j'ai|j'avais|on a|il a|elle a) oublié (une|un|la|le|de compter (une|un|la|le)) (lettre|carte|pli|fléchette|case|colonne|atout)|
    (j'ai|on a|t'as) (mal (dit|vu|écrit|annoncé)|fait une (faute|erreur de calcul)|confondu)|ma langue a fourché|erreur de (calcul|ma part)|(après|en) (vérification|vérifiant)|(je me suis|on s'est) (trompé|planté) (dans|en) (le compte|l'addition|comptant))
  fix: "[<sorry_no>] [attends] <fix_word> [attends|pardon|désolé|<fix_word>]"
  old: "[{up_or_down:old_sign}] {number:old} [<pts>]"
  not_old: ([et|mais] [non] pas|et non|au lieu de|à la place de) <old>
  where: "[à|pour|sur|dans|au|de|du] <a_round>"
  numbered_where: (à|pour|sur|dans|au) (<numbered_round>|la [toute] {nth:round})
  erase: "[on|<can_you>|[il] faut] (enlève|efface|supprime|retire|annule|raye|barre|oublie|vire|compte pas)[-moi|-nous]"
  # The pieces of a correction, in any order. One of them must be a sign that it is one.
  sign_of_one:
    - <fix>
    - <not_old>
    - "{apology:ignored} [pour] <a_player> c'est"
    - ({afterthought} [pour] <a_player> [il|elle|ils] (c'est|a|ont|avait|<amount> {bare})|<a_player> (c'est|a|avait|a fait|{bare}) <amount> {afterthought})
    - "[tout à l'heure|tantôt] (j'ai (dit|annoncé)|on a (dit|annoncé|compté)|t'as (mis|noté|écrit|compté)) <old> [(pour|à) <a_player>] [tout à l'heure|<where>] [mais|alors que] (c'était|c'est|ça (fait|faisait))"
    - "[à|pour|sur|au] [la|le] <round_word> {before:round_back} [pour] <a_player> c'est"
    - <a_player> <numbered_where> c'est {may_be_new}
    - (mets|note|compte|écris)[-lui|-leur] plutôt
    - (à la place|(reviens|retourne|revenons|on revient|reprends) (à|sur|au) <a_round>|le <old> (de|d'|des) <where>)
    - (c'était|c'est|ça (fait|faisait)|(avait|avaient|a|ont)) pas [fait|marqué|eu|pris] <old>
    - (le|les|son|ses|leur|mon|ce|ces) <old> (de|d'|des|que t'as (mis|noté) (à|pour)) <a_player>
    - (remplace|change|corrige) [le|les|son|ses] <old> [(de|d'|des|pour) <a_player>] [<where>] (par|en)
    - (c'était|ça faisait|avait fait|avaient fait|c'est plutôt|[il] (fallait|faut) (mettre|noter|compter) {number:points} <not_old>)
    - (<where> [pour] <a_player> [il|elle|ils]|<sorry_no> [pour] <a_player> [il|elle|ils]) (avait|avaient)
    - <a_player> [il|elle|ils] (avait|avaient) [fait|marqué|eu|pris] <amount> <where>
  a_player: ([les|l'|l'équipe] {player:whose}|{pronoun:whose}|{subject_me:me}|{speaker:me})
  piece:
    - <sign_of_one>
    - <sorry_no>
    - "[pour|à|de|aux|chez|le score de|les points de] <a_player>"
    - <where>
    - <this_round>
    - "[un|à|par] <amount> [<deal_extra>]"
    - >-
      (c'est|il|elle|ils|mais|plutôt|en (vrai|réalité)|(a|ont|ai|avait|avais|avaient) [fait|marqué|eu|pris]|fait|ça fait|en a|en avait|
      (mets|note|compte|marque)[-lui|-leur|-moi]|tu (mets|notes)|j'ai dit|je voulais dire|[il] (fallait|faut) (mettre|noter|compter|lire))
  pieces: <piece> [<pieces>]

intents:
  # Its file comes first, so that « non, trente pour Léa » corrects a move when there is one to correct.
  correct:
    whole: true
    say:
      - >-
        (<sorry_no> [<instead>]|j'ai dit|je voulais dire|<fix> [<instead>]|c'était) (<labelled>|<entries>|<numbers_first>) [plutôt|en fait]
      - "[<sorry_no>|<fix>] {swap} [<instead>] [<entries>|<numbers_first>]"
      - (<sorry_no> [<instead>]|j'ai dit|je voulais dire|<fix> <instead>|c'était) [pour|à] <named>
      - >-
        ([<sorry_no>|<fix>] [c'est|c'était] pas [pour] {player:wrong} [mais|<instead>] [pour] <scorer>|[<sorry_no>|<fix>] [c'est|
        c'était] [pour] <scorer> [et] pas [pour] {player:wrong})
      - ({apology:hesitant} [<instead>]|{hesitation:hesitant} [<instead>]|{its:hesitant}) (<amount>|[pour] <scorer> [c'est] <amount>|<amount> pour <scorer>)
    examples: ["scuse, trente", "non, c'est l'inverse", "non, trente", "non, Tom trente", "non, c'était Lili", "pas Tom, Lili"]

  cell:
    whole: true
    say:
      - "[<pieces>] <sign_of_one> [<pieces>] {in_words}"
      - (<fix> <where>|<where> <fix>) [<instead>] <entry> <more_entries> {in_words}
      - <a_player> [{up_or_down:sign}] {number:points} [<pts>] {pardon:afterthought} {bare} {in_words}
    examples:
      - "Lili c'était pas douze, c'était vingt et un"
      - c'était quatre-vingts, pas huit
      - Tom, c'était vingt
      - à la première manche Tom avait vingt
      - non je me suis trompé, Tom c'est vingt
      - corrige la deuxième manche, Tom quinze et Lili dix
      - remplace le douze de Lili par vingt
      - le douze de Lili c'est un vingt
      - "Tom vingt, pardon"

  set_score:
    whole: true
    say:
      - >-
        (mets|remets|passe|corrige|on met|<can_you> mettre) [le (score|total) (de|d'|
        des)] <scorer> à [{up_or_down:sign}] {number:number} [{decimal}] [<pts>]
      - >-
        (<scorer> (a|ont|est à|en est à) [{up_or_down:sign}] {number:number} [<pts>] (en tout|au total)|le (score|total) (de|d'|
        des) <scorer> (c'est|est de) [{up_or_down:sign}] {number:number} [<pts>])
      - <scorer> (part (de|à)|(commence|démarre) à) [{up_or_down:sign}] {number:number} [<pts>]
    examples: [mets Tom à trois cents, mets Lili à moins dix, Tom a deux cents en tout, Tom part de trente]

  erase_round:
    whole: true
    say:
      - <erase> [toute] ([la|le|l'] ({nth:round}|{latest:round_back}) <round_word>|[la|le] <round_word> ({number:round}|{before:round_back})|{this:round_back} <round_word>) [de <scorer>] [[parce que|car] [elle|il|ça|on la|on le] (compte pas|est annulée|annule|refait)]
      - <erase> (le [dernier] score|les points|la case) de <scorer> [<where>]
    examples: [enlève la dernière manche, efface le score de Tom à la deuxième manche]

  reset:
    kind: order
    say:
      - >-
        ([on] (remets|remet|remettre|mets) (les (scores|compteurs|points)|tout [le monde]|l'ardoise) à zéro|remise à zéro|
        [on] efface (les scores|l'ardoise|tous les (scores|points))|on repart (à|de) zéro)
    examples: [remets les scores à zéro]

lists:
  swap:
    said: ((c'est|c'était) (l'inverse|le contraire)|(j'ai|t'as|on a) (inversé|interverti)|inverse (les deux|les scores))
  # At belote, people correct the count that they gave, where a tap sets the cell with its bonuses.
  in_words:
    said: ""
  # Just after a score they begin a correction, and at any other time a new score.
  apology:
    sure: (scuse|s'cuse|excuse[-moi|-nous]|désolé|sorry|enfin|ou plutôt|plutôt|en fait|je veux dire)
  hesitation:
    unsure: (attends|attendez|mince|zut|merde|oh mince|ah mince|ah zut)
  its:
    unsure: c'est
  # In « Léa à la deuxième manche, c'est vingt », it corrects her cell only if she has one.
  may_be_new:
    said: ""
  # They make a correction. With no verb, or if that player's score is due, the host asks.
  afterthought:
    said: (en fait|finalement|en vrai|en réalité|après réflexion)
  pardon:
    said: pardon
  bare:
    said: ""
  this:
    1: (cette|ce)
