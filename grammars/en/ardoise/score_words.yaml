# The words of scores.yaml, and what may stand around a score.

lists:
  # It takes no word, and only makes its template lose a tie.
  last_resort:
    said: ""
  # These two are only sure in a game that is played in turns.
  word_played:
    said: ""
  passed:
    said: (passes|passed|('s|is) passing)
  next:
    entry: ""
  retract:
    said: (no|no no|no wait|wait no|nope|or rather|[no] sorry|[no|sorry] I mean|no actually)
  decimal:
    said: point {0..9:ignored}
  half:
    said: and a half
  up_or_down:
    minus: (minus|negative)
    plus: plus
  and:
    plus: (and|with|plus)
  joined:
    said: (and|then|and then)
  and_more:
    plus: (and|plus) (another|an extra|a bonus of)
  op:
    times: (times|multiplied by)
  factor:
    1: single
    2: double
    3: (triple|treble)
  article:
    said: (a|an)
  segment:
    said: the
  dart:
    0: miss
    40: (double top|tops)
    25: (outer|single) bull
    50: (bull|double bull|bullseye|bull's eye)
  several:
    7: sevens
    8: eights
    9: nines
    10: tens
    11: elevens
    12: twelves
    13: thirteens
    14: fourteens
    15: fifteens
    16: sixteens
    17: seventeens
    18: eighteens
    19: nineteens
    20: twenties
  no_points:
    0: (nothing|zilch|no (points|score)|missed)
  missed:
    0: ({passed}|misses|missed|(swaps|exchanges|changes|swapped|('s|is) (swapping|exchanging|changing)) [his|her] (tiles|letters)|<didnt> score|(scratches|crosses out) <label>)
  doubled:
    said: "[and <its>|which] (doubled|doubles)"
  more:
    said: (another|an extra)
  bonus:
    said: (bonus [<pts>]|penalty [<pts>])
  bonus_of:
    said: "[a|the] bonus [of]"
  sign_after:
    minus: (less|fewer)
    plus: (more|extra)
  "off":
    minus: "off [for]"
  everyone:
    all: (everyone|everybody|all of (us|you))
  others:
    said: ([all|each of] the others|(everyone|everybody) else|the other (team|two|three|four)|them|the (defence|defense|defenders))
  speaker:
    said: (me|us)
  subject_me:
    said: (I|we|they)
  rest:
    said: the (rest|remainder|difference)
  the_rest:
    said: the rest [of (us|you|them)] [all|each]
  likewise:
    said: "[the] same"
  same_after:
    said: (too|as well|[the] same)
  new_round:
    said: <next_round>
  to:
    to: (for|to|from|off|on)
  scored:
    plus: >-
      (scores|score|scored|gets|get|got|wins|win|won|makes|make|made|takes|take|took|gains|earns|earned|hits|hit|throws|threw|rolls|rolled|plays|(picks|picked) up|
      (closes|closed|goes out|went out|follows|replies|comes back|came back|is stuck|gets stuck|got stuck|is left|gets away|got away) with|(racks|racked|chalks|chalked|notches|notched|clocks|clocked) up|lands|landed|grabs|grabbed|nails|nailed|shoots|shot|totals|
      (finishes|finished|ends [up]|ended [up]|opens|opened|starts|started) (with|on)|manages|managed|adds|bags|nets|collects|(has|have|'s) (scored|made|won|thrown|hit|taken|picked up|rolled|managed))
    minus: (loses|lose|lost|drops|dropped|(has|have) lost)
  has_or_is_at:
    1: "'s"
  has:
    said: ((has|have) [got]|'s got|had)
  takes:
    plus: (takes|take|took|steals|stole|wins|won)
  gives:
    minus: (gives|gave|pays|paid)
  order:
    plus: "[<can_you>] (add|give|put|score|mark|write|note|award|jot|chalk) [down|up]"
    minus: "[<can_you>] (take|subtract|remove|deduct|knock|dock)"
  order_for:
    plus: "[<can_you>] (give|award|put)"
    minus: "[<can_you>] dock"
  moon:
    moon: (shoots|shot|has shot) the moon
  # What the points were won with, at Yahtzee or Scrabble.
  label:
    said: >-
      ([large|small|big|long|short] straight|full house|(three|four) of a kind|Yahtzee|chance|<face>|bingo|(double|triple) (word|letter) [score])
  nth:
    1: first
    2: second
    3: third
    4: fourth
    5: fifth
    6: sixth
    7: seventh
    8: eighth
    9: ninth
    10: tenth
    11: eleventh
    12: twelfth
    13: thirteenth
    14: fourteenth
    15: fifteenth
  latest:
    1: (last|latest)
    2: (second to last|last but one)
  at_first:
    1: the (start|beginning)
  before:
    1: "{previous}"
  previous:
    said: (previous|before)

parsing:
  asides: ["(<this_round>|well (done|played)|nice one|good darts|not bad|that hurts|tonight|today|thanks to {anything}|because {anything}|as usual|to start|ouch|(he|she) used (all [of] (his|her|the)|every) (tiles|letters)|[the] last (one|dart) (fell|bounced) out|unlucky|(bad|hard|tough) luck|oh dear|(great|good|nice|lovely) (shot|throw|word|hand|going|arrows|darts)|what a (round|hand|throw|word|shot))"]
  essentials:
    - (({nth:ignored}|{latest:ignored}) <round_word>|very ({nth:ignored}|{latest:ignored})|(in|on|for) the {nth:ignored}|at the (start|beginning)|times|half|twice|in total|other way|previous|minus|negative|loses|lost|double|triple|treble|the others|the rest)
    - (belote|capot|guard|bout|handful|slam)
  padding: >-
    troubadour the a an his her their our this that it he she they and then so but also too just well all of for on in with to s is has got ok okay
    here there time word tiles darts visit throw round hand turn go score points first last nice good great big lovely beautiful poor little
    fat whopping massive huge measly mere lousy modest solid tidy cool painful nasty decent brilliant excellent sadly finally meanwhile again old
    column cards put write mark note down up only exactly flat
  vetoes: ["(mistake|wrong|instead|needs|left|(last|on) (Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday))"]
  pronouns:
    Us: [we]
    Them: [they]
