# Corrections. `correct` is about the move just made, if it can be; `cell` points to one cell.

rules:
  instead: (c'était|c'est|j'ai dit|je voulais dire|plutôt|en fait [c'était|c'est]|ça fait|ça faisait|mets)
  fix_word: >-
    (<i_erred>|(t'as|j'ai|on a|il a|elle a) mal (compté|compris|entendu|noté)|tu t'es trompé|{player:ignored} s'est trompé|[c'est une|y a une] erreur|correction|rectification|
    [<can_you>|[il] faut|on|je] (corrige|rectifie|modifie|change)|(j'ai|on a) recompté|après recomptage|au temps pour moi|autant pour moi|en fait)
  fix: "[<sorry_no>] [attends] <fix_word> [attends|pardon|désolé|<fix_word>]"
  old: "[{up_or_down:old_sign}] {number:old} [<pts>]"
  not_old: ([et|mais] [non] pas|au lieu de|à la place de) <old>
  had: (c'était|c'est|[il|elle|ils|on] (avait|avaient|a|ont|a fait|ont fait|avait fait|a marqué|fait|a eu|en a|en avait)|ça (fait|faisait))
  had_then: "[il|elle|ils|on] (avait|avaient) [fait|marqué|eu|pris]"
  had_not: >-
    ((c'était|c'est|ça (fait|faisait)) pas|[il|elle|ils|on] ((avait|avaient|a|ont) pas [fait|marqué|eu])|pas)
  where: "[à|pour|sur|dans|au|de] <a_round>"
  whose: "[pour|à|de|le score de|les points de] (<scorer>|{pronoun:player}|{subject_me:me}|{speaker:me})"
  pointed: (<whose> [<where>]|<where> [<whose>])
  erase: "[on|<can_you>|[il] faut] (enlève|efface|supprime|retire|annule|raye|barre|oublie)"
  new_value: <amount> [<deal_extra>] [(pour|à) <scorer>]

intents:
  # Its file comes first, so that « non, trente pour Léa » corrects a move when there is one to correct.
  correct:
    whole: true
    say:
      - >-
        (<sorry_no> [<instead>]|j'ai dit|je voulais dire|<fix> [<instead>]|c'était) (<amount> [<deal_extra>]|<entries>) [plutôt|en fait]
      - (<sorry_no> [<instead>]|j'ai dit|je voulais dire|<fix> <instead>|c'était) [pour|à] <named>
      - >-
        ([<sorry_no>|<fix>] [c'est|c'était] pas [pour] {player:wrong} [mais|<instead>] [pour] <scorer>|[<sorry_no>|<fix>] [c'est|
        c'était] [pour] <scorer> [et] pas [pour] {player:wrong})
    examples: ["non, trente", "non, Tom trente", "non, c'était Lili", "pas Tom, Lili"]

  cell:
    whole: true
    say:
      - "[<sorry_no>|<fix>] [<pointed>] <had_not> <old> [(pour|à) <scorer>] [<where>] [mais] [<had>|<instead>] <new_value> [<where>]"
      - "[<sorry_no>|<fix>] [<pointed>] [<had>] <new_value> [<where>] <not_old> [<where>]"
      - "[<sorry_no>] <pointed> (c'était|ça faisait|[il|elle] avait fait) [plutôt] <new_value> [<where>] [en fait]"
      - "[<sorry_no>] (<where> <whose> <had_then> <new_value>|<whose> <had_then> <amount> <where>|<whose> <where> <had_then> <new_value>)"
      - <sorry_no> <whose> <had_then> <new_value>
      - <fix> <pointed> [<had>|<instead>|à] <new_value> [<where>]
      - (<fix> <where>|<where> <fix>) [<instead>] <entries>
      - <whose> [<had>] <amount> (en fait|plutôt|<fix>)
      - "[<fix>] (remplace|change|corrige) [le|les] <old> [<pointed>] (par|en|c'est|c'était) <new_value> [<where>]"
      - "[<sorry_no>|<fix>] (le|les) <old> <pointed> (c'est|c'était) [un] <amount>"
      - <fix> (<whose> <where>|<where> <whose>)
    maybe:
      - <fix> {anything} <whose> [<had>] <amount>
    examples:
      - "Lili c'était pas douze, c'était vingt et un"
      - c'était quatre-vingts, pas huit
      - Tom, c'était vingt
      - à la première manche Tom avait vingt
      - pardon, Tom avait vingt
      - non je me suis trompé, Tom c'est vingt
      - corrige la deuxième manche, Tom quinze
      - Tom vingt en fait
      - remplace le douze de Lili par vingt
      - le douze de Lili c'est un vingt
      - corrige la deuxième manche de Tom

  set_score:
    whole: true
    say:
      - >-
        (mets|remets|passe|corrige|on met|<can_you> mettre) [le (score|total) (de|d'|
        des)] <scorer> à [{up_or_down:sign}] {number:number} [{decimal}] [<pts>]
      - >-
        (<scorer> (a|ont|est à|en est à) [{up_or_down:sign}] {number:number} [<pts>] (en tout|au total)|le (score|total) (de|d'|
        des) <scorer> (c'est|est de) [{up_or_down:sign}] {number:number} [<pts>])
      - <scorer> (part|commence|démarre) (de|à|avec) [{up_or_down:sign}] {number:number} [<pts>]
    examples: [mets Tom à trois cents, mets Lili à moins dix, Tom a deux cents en tout, Tom part de trente]

  erase_round:
    whole: true
    say:
      - <erase> [toute] ([la|le|l'] ({nth:round}|{latest:round_back}) <round_word>|[la|le] <round_word> ({number:round}|{before:round_back})|{this:round_back} <round_word>) [de <scorer>]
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
  this:
    1: (cette|ce)
