# The deals of belote, which are entries like any other, and those of tarot.

rules:
  deal_extra: ([and|plus|but] [the] {belote_word:with_belote}|{with_belote}|{belote_included:with_belote})
  deal_entry:
    - "[a] {capot:outcome} (for|to|by) <scorers> [<deal_extra>]"
    - <subject> ({capot_made:outcome}|{fell:outcome}) [<deal_extra>]
    - "[and|plus] [the] {belote_word:with_belote} (for|to) <scorers>"
    - <subject> [has|have|had] [the] {belote_word:with_belote}
    - "[the] {belote_word:ignored} goes to {player:belote}"
    - <subject> {took} [<labelled>]
  # With no name, it is about the team before.
  deal_sequel: >-
    {same_side} [he|she|they|we] ({scored:verb} [only] <amount> [<deal_extra>]|{capot_made:outcome}|{fell:outcome}|
    (has|have|had) [the] {belote_word:with_belote})

  took_it: (took|takes|bid|bids|played|plays|called|went for)
  a_contract: "[a|the|his|her] {contract}"
  bout: (bout|bouts|oudler|oudlers|ends|honours)
  # The facts of a deal, in any order. One of them must be a sign that it is tarot. The first name alone is the taker's.
  sign_of_tarot:
    - "[<took_it>] <a_contract>"
    - "{player:taker} (took [it]|is the taker|was the taker)"
    - "{outcome_verb:made} [<a_contract>] [by {number:gap} [<pts>]]"
    - "[has|had|with] ({number:bouts} <bout>|{no_bout:bouts})"
    - "[has|had|made|got|scored|with] {number:points} [{decimal}] <pts> [{half:decimal}]"
    - the (defence|defense|defenders) (has|have|had|made|got) {number:their_points} [<pts>]
    - (called|calling|with|partner|partnered by|played with) {player:partner}
    - "{player:partner} (is|was) (called|the partner)"
    - "{alone}"
    - "{corrected:again} by {number:gap} [<pts>]"
    - "[with|plus|<there_is>] <tarot_bonus>"
  tarot_bonus:
    - "[the] petit au bout (for|to|by) ({player:petit_by}|{side:petit})"
    - ({player:petit_by}|{side:petit}) (has|had|took|got|made) the petit au bout
    - "[the] {petit_alone:petit}"
    - "[for|to] {side} {last_resort:ignored}"
    - "[({player:ignored}|he|she) (has|had|declared|showed)] [a] {poignee} [for ({player:ignored}|{side:ignored})]"
    - "[a|the] [grand] {chelem}"
    - no ({no_petit:petit}|{no_poignee:poignee}|{no_chelem:chelem})
  tarot_fact:
    - <sign_of_tarot>
    - "[by|for|from] {player:named} ['s] {last_resort:ignored}"
    - (he|she|I|and|but|so)
    - "[has|had|made|got|scored|with] {number:points} [{decimal}|{half:decimal}]"
    - ({gap_sign:made}|by) {number:gap} [<pts>]
    - "[in|for|on] <a_round>"
    - "{corrected:again} {last_resort:ignored}"
    - "{denied:again} ([by] {number:ignored} [<bout>|<pts>]|[a] {contract:ignored}|{player:ignored})"
  tarot_facts: <tarot_fact> [<tarot_facts>]
  handful: (poignée|handful)
  slam: (chelem|slam)

lists:
  belote_word:
    added: belote [[and] rebelote]
  # "A hundred and twenty with the belote" is 140 to some, and 120 to others.
  with_belote:
    unclear: with [the] belote [[and] rebelote]
    added: with [the] belote [[and] rebelote] on top
  belote_included:
    included: (belote included|including [the] belote)
  capot:
    capot: capot
  capot_made:
    capot: ([made|make|got|get] [a] capot|(took|won) every trick)
  fell:
    dedans: ([is|are|were|went] (dedans|inside)|(went|go|goes|are|is) down|failed [the contract])
    swept: (is|are|were) capot
  took:
    said: (took|bid) [it]
  same_side:
    said: ""

  contract:
    prise: (prise|petite|small)
    garde: (garde|guard)
    garde_sans: (garde sans|guard without [the (dog|kitty)])
    garde_contre: (garde contre|guard against [the (dog|kitty)])
  outcome_verb:
    "yes": (made [it]|won|up|(just made [it]|made [it] exactly) {just:gap})
    "no": (failed|lost|missed|short|[went] down)
  just:
    0: ""
  gap_sign:
    "yes": (plus|up)
    "no": (minus|down)
  no_bout:
    0: no <bout>
  alone:
    said: ([is|was|played] (alone|on (his|her) own)|called (himself|herself)|no partner|nobody)
  side:
    attack: (the (attack|taker)|him|her|he|she)
    defence: "[the] (defence|defense|defenders)"
  petit_alone:
    unknown: petit au bout
  poignee:
    simple: "[single] <handful>"
    double: double <handful>
    triple: triple <handful>
  chelem:
    made: (<slam> [made|not announced]|unannounced <slam>)
    announced: (<slam> announced|announced <slam>) [and made]
    missed: ((<slam> [announced]|announced <slam>) [and|but] (missed|failed)|(missed|failed) <slam>)
    defence: <slam> (for|by) the (defence|defense)
  denied:
    said: (not|instead of)
  no_petit:
    none: petit au bout
  no_poignee:
    none: <handful>
  no_chelem:
    none: <slam>
  corrected:
    said: (<sorry_no> [<instead>]|<fix> [<instead>]|(it|that) was)

intents:
  tarot:
    whole: true
    say: ["[<tarot_facts>] <sign_of_tarot> [<tarot_facts>]"]
    examples: ["Lili took a guard, two bouts, forty-nine points", "guard by Lili, down by seven", petit au bout for the defence]
