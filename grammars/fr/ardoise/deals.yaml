# The deals of belote, which are entries like any other, and those of tarot.

rules:
  deal_extra: ([et|plus|mais|et en plus|et avec ça] [la|une|sa|leur|notre] {belote_word:with_belote}|{with_belote}|{belote_included:with_belote})
  deal_entry:
    - "[un|c'est [un]] {capot:outcome} [pour|de|des] <scorers> [<deal_extra>]"
    - <subject> ({capot_made:outcome}|{fell:outcome}) [<deal_extra>]
    - "[c'est] {dedans:outcome} [pour] <scorers> [<deal_extra>]"
    - "[et|plus|avec|[il] y (a|avait)|ajoute|rajoute|compte|oublie pas|(j'ai|on a) oublié] [la|une|un|les] {belote_word:with_belote} (pour|à|aux|de|des|chez) <scorers>"
    - <subject> [a|ont|ai|avait|avaient|(a|ont) eu|annonce|a annoncé|garde] [aussi] [la|une|notre|leur|sa] {belote_word:with_belote}
    - "[la] {belote_word:ignored} (est|était|c'est|c'était) (pour|à|chez) {player:belote}"
    - <subject> {brought_down:outcome}
    - "{swept:outcome} <scorers>"
    - (<subject> (a|ont|annonce) une {tierce:points}|[une] {tierce:points} pour <scorers>)
    - "[oublie pas|plus|avec|compte] {pronoun:player} {belote_word:with_belote}"
    - <subject> {took} [à|en] [cœur|pique|carreau|trèfle] [<labelled>]
  # With no name, it is about the team before.
  deal_sequel: >-
    {same_side} [il|elle|ils|elles|on] ({scored:verb} [que] <amount> [<deal_extra>]|{capot_made:outcome}|{fell:outcome}|
    (a|ont|avait|avaient|garde|gardent|sauve|sauvent) [la|sa|leur|notre] {belote_word:with_belote})

  took_it: >-
    (a pris|ai pris|prend|prends|avait pris|a tenté|tente|a joué|joue|a annoncé|annonce|part (en|sur)|est parti (en|sur)|en|a demandé|y va en|se lance (en|sur|dans)|a fait|fait|vient de (faire|prendre|jouer))
  a_contract: "[pour|sur|dans] [une|la|sa|ma] [simple] {contract}"
  bout: (bout|bouts|oudler|oudlers)
  # The facts of a deal, in any order. One of them must be a sign that it is tarot. The first name alone is the taker's.
  sign_of_tarot:
    - "[<took_it>|avec] <a_contract>"
    - "[c'est] {player:taker} [qui|il|elle] (a pris|prend|avait pris|est (le preneur|la preneuse)|{gardes:contract})"
    - (le preneur|preneur|la preneuse) [c'est] {player:taker}
    - "{outcome_verb:made} [<a_contract>] [de {number:gap} [<pts>]]"
    - il en manque {lacks:made} {number:gap} [<pts>]
    - "[a|avait|avec|et] ({number:bouts} <bout>|{no_bout:bouts}|les {3..3:bouts} <bout>|(un seul|qu'un [seul]) {one_bout:bouts})"
    - "[a|avait|a fait|fait|avec] {number:points} [{decimal}] <pts> [{half:decimal}]"
    - (la défense|les défenseurs) (a|ont|fait|font|a fait|ont fait) {number:their_points} [<pts>]
    - (a appelé|appelle|avait appelé|avec|appelé|partenaire|son partenaire c'est|(était|est|joue|jouait) avec|associé à) {player:partner}
    - ({player:partner} ([est|était] (appelé|son partenaire|le partenaire|avec (lui|elle))|en partenaire)|[c'est] {player:partner} [qui] (a|avait) le roi)
    - "{alone}"
    - "{denied_that:again} {player:ignored} [qui] (a|avait) pris [mais|c'est|c'était] {player:taker}"
    - "{corrected:again} de {number:gap} [<pts>] {last_resort:ignored}"
    - "[avec|plus|[il] y (a|avait)|(j'ai|on a) oublié|oublie pas|ajoute|rajoute|compte] <tarot_bonus>"
  tarot_bonus:
    - "[le|un] petit au bout [est|était|c'est|c'était] (pour|à|aux|au|de|par|chez|en|côté|pris par|mené par) ({player:petit_by}|{side:petit})"
    - >-
      [c'est] ({player:petit_by}|{side:petit}|{he:petit}) [qui] ([a|avait|ont] [aussi] (mis|mené|fait|pris|eu|emmené|amené|réussi|placé|ramassé)|a|avait|ont|met|mène|prend|emmène) [aussi]
      le petit au bout
    - "[le|un] {petit_alone:petit}"
    - "[pour|à] {side} {last_resort:ignored}"
    - "[({player:ignored}|il|elle|<a_side>) (a|avait|ont|(a|avait) [aussi] (annoncé|montré|déclaré)|annonce|montre)] [aussi] [une|la|sa] {poignee} [annoncée] [(pour|de|à|chez|en) ({player:ignored}|<a_side>)]"
    - "[a fait|a réussi] [un|le] [grand] {chelem}"
    - (pas de|sans [le]) ({no_petit:petit}|{no_poignee:poignee}|{no_chelem:chelem})
  a_side: "{side:ignored}"
  tarot_fact:
    - <sign_of_tarot>
    - "[c'est|de|pour|par] {player:named} [qui] {last_resort:ignored}"
    - (il|elle|je|et|mais|donc|c'est)
    - "[a|a fait|fait|avec|à|avait] {number:points} [{decimal}|{half:decimal}]"
    - ({gap_sign:made}|de|il [lui] manque {lacks:made}) {number:gap} [<pts>]
    - "{lacks:made} {number:gap} [<pts>] (de chute|en dessous|trop court)"
    - "{spare:made} {number:gap} [<pts>] (de mieux|au-dessus|de (marge|rab))"
    - "[à|pour|sur|de|dans] <a_round>"
    - "{corrected:again} {last_resort:ignored}"
    - "{denied:again} ([de] {number:ignored} [<bout>|<pts>]|[une] {contract:ignored}|{player:ignored})"
    - "[a appelé|appelle] ((le|au) roi de|à) (cœur|pique|carreau|trèfle)"
  tarot_facts: <tarot_fact> [<tarot_facts>]

lists:
  belote_word:
    added: (belote [[et] rebelote] [en plus]|vingt [points] de [la] belote)
  # « Cent vingt avec la belote » is 140 to some, and 120 to others.
  with_belote:
    unclear: avec [la|une|sa|leur|notre] (belote [[et] rebelote]|[les] vingt [points] de [la] belote)
    added: avec [la|une|sa|leur|notre] belote [[et] rebelote] (en plus|par-dessus|à ajouter)
  belote_included:
    included: (belote (comprise|incluse)|(en comptant|y compris|dont) (la|[les] vingt de) belote)
  capot:
    capot: capot
  dedans:
    dedans: dedans
  capot_made:
    capot:
      - "[fait|font|réussit|(a|ont|ai) (fait|réussi)|(les|vous|nous) (a|ont) mis|(les|vous|nous) (met|mettent)|(leur|vous|nous) (met|mettent|colle|a mis|ont mis)] [un|le] capot"
      - (fait|font|prend|ramasse|(a|ont) (fait|pris|ramassé)) tous les plis [[donc|c'est [un]] capot]
  fell:
    dedans: ([est|sont|suis|sommes|êtes|tombe|tombent|(est|sont) tombés] dedans|chute|chutent|tombe|tombent|(est|sont) tombés|(a|ont|ai) chuté|(fait|font|a|ont) pas (le|leur|son|notre) contrat)
    swept: ((est|sont|suis|sommes|êtes) capot|(se prend|se prennent|s'est pris|se sont pris) [un|le] capot)
  brought_down:
    brought_down: (les|vous|nous) (a|ont) (mis dedans|fait (chuter|tomber))
  swept:
    swept: capot contre
  tierce:
    20: "tierce {declared:more}"
  declared:
    said: ""
  took:
    said: ((a|ont|ai|avait|avaient) pris|(est|sont) partis)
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
    "yes": ([le|son] contrat [est] (rempli|réussi|fait|tenu|gagné)|(remplit|a rempli|réussit|a réussi|fait|a fait) (son|le) contrat|remplie|(l'a|la) (passée|gagnée|remporte)|l'emporte|s'en (sort|tire)|est passé|a passé|faite|fait|remporte|remportée|a remporté|remplit|rentre|rentrée|tient|faisait|passait|réussie|réussit|gagnée|gagne|passée|passe|(a|avait|l'avait) (fait|réussi|gagné)|était (faite|passée)|l'a (faite|réussie)|la (fait|gagne|réussit)|ça passe|juste faite {just:gap}|(faite|fait|passe|réussie) [<a_contract>] [tout] (juste|pile [poil]|au point près) {just:gap})
    "no": ([le|son] contrat [est] (chuté|raté|manqué|perdu)|(rate|chute|a raté|a chuté) (son|le) contrat|l'a (chutée|ratée|perdue|loupée)|est tombé|s'est (vautré|ramassé)|se (casse la figure|viande|gamelle)|coule|pas faite|(passe|la fait) pas|chutée|chute|se (plante|vautre|rate|ramasse)|s'est planté|échoue|loupe|loupée|manquée|plonge|tombée|chutait|perdue|perd|ratée|rate|tombe|dedans|est dedans|(a|avait|l'avait) (chuté|perdu|raté)|était (chutée|dedans)|la (chute|perd|rate))
  lacks:
    "no": ""
  spare:
    "yes": ""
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
    attack: ([l'] attaque|[le] preneur|la preneuse|lui|elle)
    defence: ([la] défense|[les] défenseurs)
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
  denied:
    said: ([non] pas|et non|au lieu de)
  denied_that:
    said: "[non] (c'est|c'était) pas"
  no_petit:
    none: petit au bout
  no_poignee:
    none: poignée
  no_chelem:
    none: chelem
  corrected:
    said: (<sorry_no> [<instead>]|<fix> [<instead>]|c'était|ou plutôt|enfin non|scuse|excuse-moi|en fait|finalement)

intents:
  tarot:
    whole: true
    say: ["[<tarot_facts>] <sign_of_tarot> [<tarot_facts>]"]
    examples: ["Lili a pris une garde, deux bouts, quarante-neuf points", "garde de Lili, chutée de sept", petit au bout pour la défense]
