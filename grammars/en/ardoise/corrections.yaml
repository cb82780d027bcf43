# Corrections. `correct` is about the move just made, if it can be; `cell` points to one cell.

rules:
  instead: (<is>|I said|I meant|I mean|make (that|it)|actually [<is>]|it should be)
  fix_word: >-
    (my (mistake|bad)|I (made a mistake|got it wrong|miscounted|was wrong|recounted)|<thats> wrong|you misheard|correction|[<can_you>] (correct|fix|change)|actually)
  fix: "[<sorry_no>] [wait] <fix_word> [wait|sorry|<fix_word>]"
  old: "[{up_or_down:old_sign}] {number:old} [<pts>]"
  not_old: ([and] not|instead of|rather than) <old>
  had: (<is>|[he|she|they] (was|had|got|scored|has|should (be|have)))
  had_not: ([it] (<isnt>|wasn't)|<is_not>|[he|she|they] <didnt> (get|score|have)|not)
  where: "[in|for|on|at] <a_round> [score]"
  whose: "[for] (<scorer> ['s] [score|points]|{pronoun:player}|{subject_me:me}|{speaker:me})"
  pointed: (<whose> [<where>]|<where> [<whose>])
  erase: "[<can_you>] (remove|delete|erase|drop|scrap|cancel|undo|cross out|take off)"
  new_value: <amount> [<deal_extra>] [(for|to) <scorer>]

intents:
  # Its file comes first, so that "no, thirty for Léa" corrects a move when there is one to correct.
  correct:
    whole: true
    say:
      - (<sorry_no> [<instead>]|I said|I meant|make (that|it)|<fix> [<instead>]|(it|that) was) (<amount> [<deal_extra>]|<entries>) [instead]
      - (<sorry_no> [<instead>]|I said|I meant|<fix> <instead>) [for|to] <named>
      - >-
        ([<sorry_no>|<fix>] (not|<is_not>) [for] {player:wrong} [but|<instead>] [for] <scorer>|
        [<sorry_no>|<fix>] [<is>] [for] <scorer> not [for] {player:wrong})
    examples: ["no, thirty", "no, Tom thirty", "no, it was Lili", "not Tom, Lili"]

  cell:
    whole: true
    say:
      - "[<sorry_no>|<fix>] [<pointed>] <had_not> <old> [for <scorer>] [<where>] [but] [<had>|<instead>] <new_value> [<where>]"
      - "[<sorry_no>|<fix>] [<pointed>] [<had>|<instead>] <new_value> [<where>] <not_old> [<where>]"
      - "[<sorry_no>] <pointed> ((it|that) was|should (be|have [been])|actually (had|got|scored)) <new_value> [<where>]"
      - (<sorry_no>|<where>) <whose> (was|had) <new_value>
      - <whose> (was|had) <amount> <where>
      - <fix> <pointed> [<had>|<instead>|to] <new_value> [<where>]
      - (<fix> <where>|<where> <fix>) [<instead>] <entries>
      - <whose> [<had>] <amount> (instead|<fix>)
      - "[<can_you>] (replace|change|correct) [the|<scorer> ['s]] <old> [<pointed>] (with|to) <new_value> [<where>]"
      - <fix> (<whose> <where>|<where> <whose>)
    maybe:
      - <fix> {anything} <whose> [<had>] <amount>
    examples:
      - "Lili wasn't twelve, it was twenty-one"
      - it was eighty, not eight
      - Tom should be twenty
      - sorry, Tom was twenty
      - Tom had twenty in round two
      - my mistake, Tom had twenty
      - correct the second round, Tom fifteen
      - Tom twenty instead
      - change Lili's twelve to twenty
      - correct Tom in round two

  set_score:
    whole: true
    say:
      - >-
        [<can_you>] ((set|put|reset) <scorer> [['s] (score|total)]|(change|correct) <scorer> ['s] total) [back] (to|at|
        on) [{up_or_down:sign}] {number:number} [{decimal}] [<pts>]
      - >-
        (<scorer> (has|have|is on|are on) [{up_or_down:sign}] {number:number} [<pts>] (in total|altogether)|
        <scorer> ['s] total should be [{up_or_down:sign}] {number:number} [<pts>])
      - <scorer> starts (on|at|with|from) [{up_or_down:sign}] {number:number} [<pts>]
    examples: [set Tom to three hundred, set Lili to minus ten, Tom has two hundred in total, Tom starts on thirty]

  erase_round:
    whole: true
    say:
      - <erase> ([the] ({nth:round}|{latest:round_back}|{before:round_back}|{this:round_back}) <round_word>|<round_word> {number:round}) [for <scorer>]
      - <erase> <scorer> ['s] [last] (score|points) [<where>]
    examples: [remove the last round, delete Tom's score in round two]

  reset:
    kind: order
    say: ["[<can_you>] ((reset|clear|wipe) [all] the (scores|sheet|points)|(reset|set|put) (the scores|everyone|everything) [back] to zero)"]
    examples: [reset the scores]

lists:
  this:
    1: (this|that)
