# Corrections. `correct` is about the move just made, if it can be; `cell` points to one cell.

rules:
  instead: (<is>|I said|I meant|I mean|make (that|it)|actually [<is>]|it should be)
  fix_word: >-
    (my (mistake|bad)|I (made a mistake|got it wrong|miscounted|misread|was wrong|recounted|added [it up] wrong)|<thats> wrong|I (missed|forgot) a (card|letter|tile|dart)|I misspoke|on a recount|you misheard|I got (that|this|{player:ignored} ['s]) wrong|correction|[<can_you>] (correct|fix|change)|actually)
  fix: "[<sorry_no>] [wait] <fix_word> [wait|sorry|<fix_word>]"
  old: "[{up_or_down:old_sign}] {number:old} [<pts>]"
  not_old: ([and] not|instead of|rather than) <old>
  where: "[in|for|on|at] <a_round> [score]"
  erase: "[<can_you>] (remove|delete|erase|drop|scrap|cancel|undo|cross out|take off)"
  # The pieces of a correction, in any order. One of them must be a sign that it is one.
  sign_of_one:
    - <fix>
    - <not_old>
    - ([it] (<isnt>|wasn't)|<is_not>|<didnt> (get|score|have)) <old>
    - (<a_player> 's|the|that|his|her) <old> [for <a_player>] [<where>] (was|is|should (be|have been))
    - (replace|change|correct) [the|that|his|her|<a_player> ['s]] <old> [for <a_player>] [<where>] (with|to)
    - ((it|that) was|should (be|have [been|had]|read)|was (really|actually)|instead)
    - (<where>|<sorry_no>) [for] <a_player> (was|had)
    - <a_player> 's was
    - (make|turn) (<a_player> 's|that|his|her) <old> [<where>] (a|an|into)
    - <a_player> (is|has|had|got|scored|{bare}) <amount> {afterthought}
    - <sorry_no> <a_player> (is|'s|should get)
    - (go|going) back to <a_round>
    - "[earlier] (I said|you (wrote|put|said)) <old> [for <a_player>] [earlier|<where>] [but] (it was|<its>|it should (be|have been))"
    - <a_player> (in|for|on) <numbered_round> (is|'s) {may_be_new}
    - <a_player> ((was|had) <amount> <where>|['s] <where> was)
  a_player: ([the|team] {player:whose}|{pronoun:whose}|{subject_me:me}|{speaker:me})
  piece:
    - <sign_of_one>
    - <sorry_no>
    - "[for|to] <a_player> ['s] [score|points]"
    - <where>
    - <this_round>
    - "[a|to] <amount> [<deal_extra>]"
    - (<its>|he|she|they|it|that|but|really|is|was|had|got|scored|has|make (that|it)|put|give|write|I (said|meant|mean))
  pieces: <piece> [<pieces>]

intents:
  # Its file comes first, so that "no, thirty for Léa" corrects a move when there is one to correct.
  correct:
    whole: true
    say:
      - (<sorry_no> [<instead>]|I said|I meant|make (that|it)|<fix> [<instead>]|(it|that) was) (<amount> [<deal_extra>]|<entries>|<numbers_first>) [instead]
      - "[<sorry_no>|<fix>] {swap} [<instead>] [<entries>|<numbers_first>]"
      - (<sorry_no> [<instead>]|I said|I meant|<fix> <instead>) [for|to] <named>
      - >-
        ([<sorry_no>|<fix>] (not|<is_not>) [for] {player:wrong} [but|<instead>] [for] <scorer>|
        [<sorry_no>|<fix>] [<is>] [for] <scorer> not [for] {player:wrong})
      - ({apology:hesitant} [<instead>]|{hesitation:hesitant} [<instead>]|{its:hesitant}) (<amount>|[for] <scorer> <amount>|<amount> for <scorer>)
    examples: ["hang on, thirty", "no, it's the other way round", "no, thirty", "no, Tom thirty", "no, it was Lili", "not Tom, Lili"]

  cell:
    whole: true
    say:
      - "[<pieces>] <sign_of_one> [<pieces>] {in_words}"
      - (<fix> <where>|<where> <fix>) [<instead>] <entry> <more_entries> {in_words}
      - <a_player> [{up_or_down:sign}] {number:points} [<pts>] {pardon:afterthought} {bare} {in_words}
    examples:
      - "Lili wasn't twelve, it was twenty-one"
      - it was eighty, not eight
      - Tom should be twenty
      - Tom had twenty in round two
      - my mistake, Tom had twenty
      - correct the second round, Tom fifteen and Lili ten
      - change Lili's twelve to twenty
      - "Tom twenty, sorry"

  set_score:
    whole: true
    say:
      - >-
        [<can_you>] ((set|put|reset) <scorer> [['s] (score|total)]|(change|correct) <scorer> ['s] total) [back] (to|at|
        on) [{up_or_down:sign}] {number:number} [{decimal}] [<pts>]
      - >-
        (<scorer> (has|have|is on|are on) [{up_or_down:sign}] {number:number} [<pts>] (in total|altogether)|
        <scorer> ['s] total should be [{up_or_down:sign}] {number:number} [<pts>])
      - <scorer> starts (on|at|from) [{up_or_down:sign}] {number:number} [<pts>]
    examples: [set Tom to three hundred, set Lili to minus ten, Tom has two hundred in total, Tom starts on thirty]

  erase_round:
    whole: true
    say:
      - <erase> ([the] ({nth:round}|{latest:round_back}|{before:round_back}|{this:round_back}) <round_word>|<round_word> {number:round}) [for <scorer>] [(it|that) (doesn't|does not|didn't) count|it was a misdeal]
      - <erase> <scorer> ['s] [last] (score|points) [<where>]
    examples: [remove the last round, delete Tom's score in round two]

  reset:
    kind: order
    say: ["[<can_you>] ((reset|clear|wipe) [all] the (scores|sheet|points)|(reset|set|put) (the scores|everyone|everything) [back] to zero)"]
    examples: [reset the scores]

lists:
  swap:
    said: ([<is>] [the] other way (round|around)|swap (them|those))
  # At belote, people correct the count that they gave, where a tap sets the cell with its bonuses.
  in_words:
    said: ""
  # Just after a score they begin a correction, and at any other time a new score.
  apology:
    sure: (excuse me|my apologies|whoops|I mean|or rather|(scratch|scrap|strike) that|(hang on|hold on|wait) (<is>|<thats>))
  hesitation:
    unsure: (hang on|hold on|wait|damn)
  its:
    unsure: (<its>|<thats>)
  # In "Léa in round two is twenty", it corrects her cell only if she has one.
  may_be_new:
    said: ""
  # They make a correction. With no verb, or if that player's score is due, the host asks.
  afterthought:
    said: (actually|in fact|after all)
  pardon:
    said: sorry
  bare:
    said: ""
  this:
    1: (this|that)
