# The deals of belote, which are entries like any other, and those of tarot.

rules:
  deal_extra: ([et|plus|avec|mais] [la|une] {belote_word:with_belote}|{belote_included:with_belote})
  deal_entry:
    - "[un|c'est [un]] {capot:outcome} (pour|de|des) <scorers> [<deal_extra>]"
    - <subject> ({capot_made:outcome}|{fell:outcome}) [<deal_extra>]
    - "{dedans:outcome} pour <scorers>"
    - "[et|plus|avec|[il] y a] [la|une] {belote_word:with_belote} (pour|à|aux|de|des|chez) <scorers>"
    - <subject> [a|ont|ai|avait|avaient|(a|ont) eu|annonce|a annoncé|garde] [aussi] [la|une|notre|leur|sa] {belote_word:with_belote}
    - "[la] {belote_word:ignored} est (pour|à) {player:belote}"
    - <subject> {took} [à|en] [cœur|pique|carreau|trèfle] [<labelled>]
  # With no name, it is about the team before.
  deal_sequel: >-
    {same_side} [il|elle|ils|elles|on] ({scored:verb} [que] <amount> [<deal_extra>]|{capot_made:outcome}|{fell:outcome}|
    (a|ont|avait|avaient) [la] {belote_word:with_belote})

  taker: ({player:taker}|je|moi)
  took_it: (a pris|ai pris|prend|prends|avait pris|a fait|fait|a tenté|tente|a joué|joue|a annoncé|annonce|part (en|sur)|est parti (en|sur)|en|a demandé)
  a_contract: "[une|la|sa|ma] {contract}"
  bout: (bout|bouts|oudler|oudlers)
  tarot_opening:
    - "[c'est] <taker> [qui|il|elle] [<took_it>] <a_contract>"
    - "[c'est] {player:taker} [qui|il|elle] (a pris|prend|avait pris|est (le preneur|la preneuse))"
    - (le preneur|preneur|la preneuse) [c'est] {player:taker}
    - "[pour|sur|dans] <a_contract> [(de|pour|par) {player:taker}|{player:taker}]"
    - "{player:taker} [il|elle] {gardes:contract}"
    - <taker> [il|elle] {outcome_verb:made} <a_contract> [de {number:gap} [<pts>]]
    - "[{player:taker}] [il|elle|c'est|elle est|il est] {outcome_verb:made} [de {number:gap} [<pts>]]"
    - "[{player:taker}] [il|elle] [a|avait|avec] ({number:bouts} <bout>|{no_bout:bouts})"
    - "[{player:taker}] [il|elle] [a|avait|a fait|fait|avec] (les {3..3:bouts} <bout>|un seul {one_bout:bouts})"
    - "[il|elle] [a|a fait|fait|avec|et] {number:points} [{decimal}] <pts> [{half:decimal}]"
    - (la défense|les défenseurs|on) (a|ont|fait|font|a fait|ont fait) {number:their_points} [<pts>]
    - "[il|elle|{player:ignored}] (a appelé|appelle|avec|appelé|partenaire|son partenaire c'est|(il|elle) (était|est|joue|jouait) avec) {player:partner}"
    - ({player:partner} (est|était) (appelé|son partenaire|le partenaire|avec (lui|elle))|[c'est] {player:partner} [qui] (a|avait) le roi)
    - "[il|elle|{player:ignored}] {alone}"
    - "[avec|plus|[il] y (a|avait)] <tarot_bonus>"
  tarot_bonus:
    - "[le|un] petit au bout (pour|à|de|par|chez|pris par|mené par) ({player:petit_by}|{side:petit})"
    - "[c'est] ({player:petit_by}|{side:petit}) [qui] (a|avait|a mis|met|a mené|mène|a fait|fait|a pris|prend|a eu) le petit au bout"
    - "[le|un] {petit_alone:petit}"
    - "{he:petit} (a|avait|a mis|met|a mené|mène|a fait|fait|a eu) [aussi] le petit au bout"
    - "[pour|à] {side:petit}"
    - "[({player:ignored}|il|elle|<a_side>) (a|avait|a annoncé|annonce|a montré|montre)] [une|la] {poignee} [(pour|de|à|chez|en) ({player:ignored}|<a_side>)]"
    - "[({player:ignored}|il|elle) (a fait|fait|a réussi|réussit)] [un|le] [grand] {chelem} [(pour|de) {player:ignored}]"
    - (pas de|sans [le]) ({no_petit:petit}|{no_poignee:poignee}|{no_chelem:chelem})
  a_side: "{side:ignored}"
  tarot_fact:
    - <tarot_opening>
    - "[il|elle] [a|a fait|fait|avec|à] {number:points} [{decimal}|{half:decimal}]"
    - "{gap_sign:made} {number:gap}"
    - de {number:gap} [<pts>]
    - (pour|par) {player:taker}
    - (il|elle) {outcome_verb:made} <a_contract> [de {number:gap} [<pts>]]
    - "[à|pour|sur|de] <a_round>"
    - "{corrected:again}"
    - "[et] (pas|au lieu de) ({number:ignored} [<bout>|<pts>]|[une] {contract:ignored}|{player:ignored})"
    - (il|elle) (a appelé|appelle) [le roi de|à] (cœur|pique|carreau|trèfle)
  tarot_facts: "[et|mais|donc|{retract}] <tarot_fact> [<tarot_facts>]"

lists:
  belote_word:
    added: (belote [[et] rebelote]|vingt de belote)
  belote_included:
    included: (belote (comprise|incluse)|(en comptant|y compris|dont) la belote)
  capot:
    capot: capot
  dedans:
    dedans: dedans
  capot_made:
    capot: "[fait|font|(a|ont|ai) (fait|réussi)|(les|vous|nous) (a|ont) mis|(les|vous|nous) (met|mettent)] [un|le] capot"
  fell:
    dedans: ([est|sont|suis|sommes|êtes|tombe|tombent|(est|sont) tombés] dedans|chute|chutent|(a|ont|ai) chuté)
    swept: (est|sont|suis|sommes|êtes) capot
  took:
    said: (a|ont|ai|avait|avaient) pris
  same_side:
    said: ""

  contract:
    prise: (prise|petite|pousse)
    garde: garde
    garde_sans: garde sans [le chien|chien]
    garde_contre: garde contre [le chien]
  gardes:
    garde: a gardé
  outcome_verb:
    "yes": (faite|fait|réussie|réussit|gagnée|gagne|passée|passe|a (fait|réussi|gagné)|l'a (faite|réussie)|la (fait|gagne|réussit)|ça passe|juste faite {just:gap}|faite [tout] (juste|pile) {just:gap})
    "no": (chutée|chute|perdue|perd|ratée|rate|tombe|dedans|est dedans|a (chuté|perdu|raté)|la (chute|perd|rate))
  just:
    0: ""
  gap_sign:
    "yes": plus
    "no": moins
  no_bout:
    0: (sans [aucun|un seul]|aucun|pas de|pas un) <bout>
  one_bout:
    1: <bout>
  alone:
    said: ([est|était|joue|jouait] [tout|toute] (seul|seule)|s'est appelé [tout seul|toute seule|lui-même|elle-même]|sans partenaire|personne|[le] roi [était|est] (au|dans le) chien)
  side:
    attack: (l'attaque|le preneur|la preneuse|lui|elle)
    defence: ([la] défense|les défenseurs)
  he:
    attack: (il|elle)
  petit_alone:
    unknown: petit au bout
  poignee:
    simple: ([simple] poignée|poignée simple)
    double: (double poignée|poignée double)
    triple: (triple poignée|poignée triple)
  chelem:
    made: chelem [réussi|non annoncé|pas annoncé|sans (annonce|l'annoncer)]
    announced: chelem annoncé [[et] (réussi|fait)]
    missed: chelem [annoncé] [et|mais] (raté|chuté|manqué|perdu|pas (réussi|fait))
    defence: chelem (pour|de) la défense
  no_petit:
    none: petit au bout
  no_poignee:
    none: poignée
  no_chelem:
    none: chelem
  corrected:
    said: (<sorry_no> [<instead>]|<fix> [<instead>]|c'était|en fait [c'était|c'est])

intents:
  tarot:
    whole: true
    say: ["[{corrected:again}] [[à|pour|sur] <a_round> [{corrected:again}]] <tarot_opening> [<tarot_facts>]"]
    examples: ["Lili a pris une garde, deux bouts, quarante-neuf points", "garde de Lili, chutée de sept", petit au bout pour la défense]
