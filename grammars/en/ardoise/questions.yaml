# What can be asked about the sheet.

lists:
  deals:
    said: (deal|deals|dealing|the dealer)
  i:
    said: (I|we)

intents:
  score:
    say: ["(<whos> ((closest|nearest) [to zero]|in (first|last) place|on top|trailing|[at the] bottom)|<whats> the (gap|difference)|how far (ahead|behind) (am I|are we)|read [me|us] [out|back] the (totals|sheet))"]
    cues: ["(the gap|how far (ahead|behind)|the totals|the standings|where (do we stand|are we))", "(everyone|everybody|we all) + (left|need)"]
    examples: [what's the gap]
  which_round:
    kind: question
    say: ["((what|which) <round_word> (is it|is this|are we (on|in))|how many (rounds|hands) (have we played|are left|so far))"]
    cues: ["(what|which|how many) + (round|rounds|hands|turns)"]
    examples: [what round are we on]
  who_is_missing:
    kind: question
    say: ["(who (hasn't|has not) (scored|counted|played|given (their|a) score) [yet]|<whos> (missing|left)|who are we [still] (waiting (on|for)|missing)|whose score is missing|has everyone (scored|counted))"]
    cues: ["(who|anyone) + (missing|waiting|yet)"]
    examples: [who hasn't scored yet]
  read_round:
    kind: question
    say:
      - (read [me|us] [back|out]|<tell_us>|what was|what were the scores (in|for)) <a_round>
      - (what|how many [points]|how much) did (<scorer>|{i:me}) (get|score|have|make) [<where>]
    cues: ["(read|remind|what) + (({nth:round}|{latest:round_back}) <round_word>|<round_word> {number:round})"]
    examples: [read back the third round, what did I get last round]
  which_target:
    kind: question
    say:
      - (what are we playing [up] to|<whats> the (target|goal|limit)|how many [points] to win)
      - (how many [more] [points]|how much|what) (does|do) (<scorer>|{i:me}) (need|have left) [to win]
    cues: ["(how many|how much|what) + (need|left|to go) + <scorer>"]
    examples: [what are we playing to, how many does Tom need]
  whose_turn:
    kind: question
    say: ["(whose (turn|go|throw|shot|move|{deals}) [is it] [to (play|throw|{deals})]|(who|<whos>) {deals}|<whos> (next|up)|is it my (turn|go))"]
    cues: ["(who|whose) + (turn|go|{deals})"]
    examples: [whose deal is it]
