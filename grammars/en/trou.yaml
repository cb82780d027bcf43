title: Chacun son trou
called:
  - (chacun son trou|shakan son true|shack and son true)
  - (each to (their|his|your) own|to each (their|his) own) [hole]
  - (finger game|hole game|fingers and holes|find your hole)

rules:
  penalty: (penalty [point|card]|penalties|foul|forfeit)
  one_penalty: (a|one|another|one more|an extra|a big|a little) <penalty>
  a_penalty: (<penalty>|<one_penalty>) [each]
  # « No, penalty » and « no penalty » are the same words, so after « no » a call needs its article.
  no_but: <sorry_no> [<is>] <one_penalty>
  give: ([<can_you>|I|I'll|we|<lets>] give|<im> giving)
  put_down: (<give>|[<can_you>] (add|put|put down|mark|record|count|note))
  takes: (gets|get|takes|take|is getting|'s getting|are getting|receives|earns|picks up)
  take_back: "[<can_you>] (remove|cancel|undo|delete|erase|scratch|scrap|drop|take (back|away|off))"
  for: (for|to|on|against)
  culprits:
    - "[both] {player} [<more_culprits>]"
    - "{everyone} [<except>]"
  except: (but|but not|except [for]|apart from|other than|bar) {player:spared} [<more_spared>]
  more_culprits: "[and|and also|plus] [[one|<a_penalty>] <for>|<penalty>] {player} [<more_culprits>]"
  more_spared: "[and|or] {player:spared} [<more_spared>]"
  he: (he|she|they|you|who)
  was: (<he> (was|were|is|are)|he's|she's|they're|you're|<is>)
  wrong: (wrong (finger|hole)|forbidden hole)
  slow: "[way|far|much] too (slow|late)"
  a_place: (in|into|on|for|to) (the|his|her|your|their|my) ([wrong|same|own|black|nose|mouse|cheese|key|middle|centre|center] hole|middle|centre|center|nose|nostril|keyhole|cheese)
  a_finger: (the|his|her|your|their) [wrong] (finger|hole|thumb|index [finger]|middle finger|little finger|pinky)
  did:
    - (<didnt>|never|forgot to|hasn't|haven't) (move [<a_finger>]|moved|(change|switch) [hole[s]|finger[s]]|react|listen|use the right finger)
    - (used|picked|chose|took|got|put|kept|left) <a_finger> [<a_place>]
    - (used|picked|chose|went for) the wrong one
    - (went|stayed|landed) <a_place>
    - (cheated|missed [it]|hesitated|moved [too (soon|early|late)]|forgot|froze|stayed put|messed [it] up|got it wrong|made a mistake|(came|got there|arrived) last)
  state: (last [in|one in|there]|the last [one] [in]|<slow>|late|slowest|the slowest|[in|using] the <wrong>|[still] <a_place>|not (fast|quick) enough|cheating|asleep)
  reason:
    - "[for [the]] (<wrong>|wrong one)"
    - (<slow>|last [in|one in]|<didnt> move)
    - (<he> <did>|<was> <state>)
    - for (not (moving|changing [hole[s]])|being (last|late|slow|<slow>)|(using|picking) <a_finger>|going <a_place>|cheating|moving|hesitating)
    - (because|cause|cos|since) (<he> <did>|<was> <state>|{anything})
  # After a whole call, a reason may be in any words.
  any_reason: ((he|she|they) (was|were)|<he> (<didnt>|used|put|went|picked|took|forgot|moved|stayed|left|kept|touched|landed)) {anything}
  why: "[<reason>|<any_reason>] [again|too|as well|this time|on that one|for that [one]|on that card|for sure]"

lists:
  everyone:
    all: (everyone|everybody|all [of (you|us)|players|the players]|you all|the whole table)
  again:
    again: (again|once more)

intents:
  # Before `penalty`, so that « no, a penalty for Hugo » corrects a call when there is one to correct.
  correct:
    say:
      - (<sorry_no> (<is>|I (meant|mean|said)|make (it|that)) [for|on]|<sorry_no> for|<no_but> [<for>]) <players> [<reason>]
      - <sorry_no> <players> [instead]
      - "[<sorry_no>] (not|<is_not>) [for] {player:wrong} [but|<is>|I meant] [for] <players>"
      - "[<sorry_no>] [<is>|I (meant|said)] [[<a_penalty>] for] <players> [and] not [for] {player:wrong}"
      - ((I meant|make that|actually <is>|<is> actually) [for] <players>|[[no] <penalty> for] <players> instead [of {player:wrong}])
    examples: ["no, it was Hugo", "no, Hugo", "not Léa, Hugo", "it was Hugo, not Léa", I meant Hugo]

  penalty:
    say:
      - ([<is>|that'll be|<put_down>] <a_penalty>|<no_but>) [<for>] <culprits> <why>
      - "[the] penalty goes to <culprits> <why>"
      - <culprits> [<thats>] <a_penalty> [for (you|him|her)] <why>
      - "[<thats>] <a_penalty> (for|to) you <players> [<reason>]"
      - <give> <culprits> (<one_penalty>|one [more]|another [one]) [each] <why>
      - ([<thats>] (one [more]|another [one]) [each] for|one more to|<put_down> (one [more]|another [one]) <for>) <culprits> <why>
      - <culprits> [you|both|each|all] <takes> (<one_penalty>|the penalty|one [more]|another [one]) [each] <why>
      - "{everyone} [<takes>] <a_penalty> <except>"
      - (put|mark) <players> down for (<one_penalty>|one)
      - (you (get|take)|have|take) <one_penalty> <players> [<reason>]
      - "[<can_you>|I] (penalise|penalize) <culprits> <why>"
      - <culprits> [is|'s|are|gets|get|you're] (penalised|penalized) <why>
      - <wrong> [for] <players> [[<thats>] <a_penalty>]
      - <players> <wrong> [[<thats>] <a_penalty>]
      - <players> (<reason>|<did>|(was|were|is|'s) <state>) [so] ([<thats>] <a_penalty> [for (him|her|them|you)]|(give (him|her|them)|<he> <takes>) <one_penalty>)
      - <reason> [so] [<thats>] <a_penalty> [<for>] <culprits>
      - <reason> <players> [<thats>] <a_penalty>
      - <a_penalty> {everyone} (round|around)
      - ({again} [for] <players>|<players> {again}|{again} <a_penalty> [<for>] <players>|<a_penalty> ({again} [<for>] <players>|[<for>] <players> {again}))
      - <a_penalty> <for> <players> not [for] {player:spared}
      - <a_penalty> [<for>] {player:wrong} (no|sorry|no sorry|I mean) [<for>] <players>
    examples:
      - penalty for Léa, no, Hugo
      - penalty for Léa
      - penalty Léa, Hugo and Inès
      - penalty for Léa, she didn't move
      - penalty for everyone but Léa
      - the penalty goes to Hugo
      - penalty for Hugo, he used two fingers
      - Léa and Hugo, penalty
      - penalty for you, Léa
      - give Léa a penalty
      - one more for Hugo
      - Léa gets a penalty
      - everyone gets a penalty except Léa
      - put Hugo down for one
      - you get a penalty, Hugo
      - penalise Hugo
      - Léa is penalized
      - wrong finger, Léa
      - Léa, wrong hole
      - Hugo didn't move, penalty
      - too slow, penalty for Hugo
      - you didn't move Léa, that's a penalty
      - penalties all round
      - Hugo again
      - penalty for Léa, not Hugo

  nameless_penalty:
    say: ["[<thats> a|a] penalty [for [me|him|her|you]]"]
    examples: [penalty, penalty for me]

  # Only in answer to « Who? », which the party's `players` answers too.
  culprits:
    say: ["[<is>] ({everyone} [<except>]|<players> (<reason>|I think))"]
    examples: [everyone, "Hugo, I think"]

  also:
    say:
      - (and|and also|also|plus|same|and the same|ditto) [for|one for] <players> [too|as well]
      - "[for|you] <players> (too|as well|also|you too)"
      - (you too|so (did|was)) <players>
    examples: [and Hugo, Hugo too, so did Hugo]

  remove:
    say:
      - "[<sorry_no>] <take_back> (<players_own> [and <players_own>] [last] <penalty>|{player} 's [last one])"
      - "[<sorry_no>|<can_you>|I] take <players_own> [and <players_own>] ([[last] (<penalty>|one)] back|[last] <penalty> (away|off))"
      - "[<sorry_no>] <take_back> ((the|a|one|that) [last] <penalty> (for|from|on|off)|(one|that [one]|the one) (for|from)) <players>"
      - "[<can_you>] take ((the|a|one|that) <penalty>|one|that [one]) (off|from|(away|back) from) <players>"
      - (undo|cancel|take (it|that|one) back|one [<penalty>] (less|fewer|off)|one (less|fewer) <penalty>|minus one) for <players>
    examples:
      [remove Léa's penalty, take Léa's back, cancel the penalty for Inès, take one off Hugo, undo for Léa, one less for Léa]

  next:
    say:
      - "[the|on to the|[<can_you>] read the|go to the|give us the] next [card|one]"
      - (another card|new card|[<lets>] move on|moving on)
    examples: [next card, next, another card]
  nobody:
    say: ["([no|<is>|for|penalty for] (nobody|no one|noone) [this time]|(everyone|everybody) (is|'s|was) (fine|safe|right|good)|all (clear|safe))"]
    examples: [nobody]
  replay:
    say: ["([<lets>|<can_you>] ((do|play|read|try) (that|this|the) (one|card) again|(replay|redo) (that|this|the) card|read (it|that) again)|replay [that [one]|it]|do over|same card again)"]
    examples: [do that one again]
  which_card:
    say:
      - (what was|<whats>) (the|that) [last] card
      - ((what|which) card (was|is) (it|that)|[<can_you>] repeat the [last] card|what did the card say)
    examples: [what was the card, repeat the card]
  which_round:
    say: ["((what|which) round (is (it|this)|are we on)|how many rounds are left|<whos> the (judge|referee|ref))"]
    examples: [what round is it, who's the referee]
  end_round:
    say: ["([<thats> the] end [of] [the] round|[the] round [is|'s] (over|finished|done)|<thats> the round|we've finished the round|[<there_is>|there are] no more cards|[<we_are>] out of cards)"]
    examples: [end of round]

  rounds:
    say: ["[[<we_want>] (play|do|have)|we play|<we_are> playing|make it] [just|only] {1..30:number} round[s] [only]"]
    examples: [three rounds]
  host_reads:
    say: ["([<can_you>|you|you can] (read|call) [out] the cards|you (read|do the reading)|<you_are> reading [the cards])"]
    examples: [you read the cards]
  table_reads:
    say:
      - ((we|I|we'll|I'll|we will|I will) (read|call) the cards [ourselves|myself]|we'll read|(<we_want> (use|play with)|<we_are> using) the real cards)
      - "[you|<can_you>] (just|only) (keep [the] score|count the (points|penalties))"
    examples: [we'll read the cards, just keep score]
  with_judge:
    say: ["[[<we_want>] play] with a (judge|referee|ref)"]
    examples: [with a referee]
  without_judge:
    say: ["(([[<we_want>] play] without a|no) (judge|referee|ref)|(everyone|everybody) plays)"]
    examples: [no referee]
  manual_pace:
    say: ["(wait (until we say|for us to say) next|manual (mode|pace)|at our own pace|one card at a time|card by card)"]
    examples: [at our own pace]
  timed_pace:
    say: ["(keep the cards coming|automatic (mode|pace)|go automatically)"]
    examples: [keep the cards coming]

decoys:
  - "[no] [<there_is>|<is>|there was] (no|not a|never a|zero|no more|without a) <penalty> [[<for>] <culprits>]"
  - <players> ([gets|has|get] no|(<doesnt>|<didnt>|<dont>|shouldn't) (get|deserve) a) <penalty>
  - (<dont>|never) (give <players> (a <penalty>|one)|give a <penalty> to <players>|(penalise|penalize) <players>)
  - <dont> ((remove|cancel) <players_own> <penalty>|take <players_own> back)
  - "[{player}] [you|he|she] (should have|should've|could have|nearly|almost) (had|got|gotten) <one_penalty> [{player}]"
  - ((that|you) (deserves|deserve)|that (should|could|would|might) (be|have been)|[<is>] (nearly|almost)|maybe) <a_penalty> [[<for>] {player}]
  - "{player} (deserves|should get|might get|will get) <one_penalty>"
  - "[{player}] (if (you (move|cheat|do that [again])|(he|she) moves)|otherwise|or else|next time|one more time and) [<its>|you get] <a_penalty> [[<for>] {player}]"
  - <a_penalty> [<for>] {player} (if (you (move|cheat)|(he|she) moves)|next time|last time|or not|or what|right|really|no|<is_not> fair)
  - "[careful|watch out] [{player}] (<you_are> (going to|gonna)|you'll|(he's|she's) (going to|gonna)) get <one_penalty> [{player}]"
  - (why [<is>|is it|is that]|how come|what do you mean|(is|was) (that|it)|what|if|when) <a_penalty> [[<for>] {player}]
  - (why (did|does)|did|does|should|if) {player} (get|gets) <one_penalty>
  - "{player} [already] (has|has got|'s got|had|got|is on) [already] ({0..12:number} [<penalty>]|a <penalty>) [already]"
  - ((he|she|you|who|they) said|I <didnt> say|you [have to] say|did you say) <a_penalty> [<for>] {player}
  - oh no {player}
  - take <players_own> (bag|coat|hand|seat|place)
  - (a glass [of (red|wine|water)]|a beer|a coffee|a slice|a pizza|a point|a card|plenty|a present|(that|this) one's|wait) for {player}
  - ((centre|center|middle) hole|(another player's|someone else's) hole|thumb|middle finger|little finger|not the (black hole|nostril|keyhole|mouse hole|cheese hole))

topics:
  milieu:
    about: "[the] ((centre|center|middle) hole [card]|hole in the middle|middle|centre|center|trou du milieu)"
    ask: who loses (on|in) the (centre|center|middle) [hole]
    answer: Every finger dives for the centre, and only the last one there loses.
  autres:
    about: "[the] ((another player's|other player's|other players'|someone else's|somebody else's|other people's) hole[s] [card]|trou des autres)"
    answer: Go for another player's hole, never the centre, and move on if you were in one already.
  chacun:
    about: "[the] (each to their own [hole]|[your] own hole|chacun son trou) [card]"
    answer: Everyone brings their finger back to their own hole, and if you're there already, you stay.
  doigt:
    about: "[the|a] (finger|thumb|middle finger|little finger|pinky) [card[s]]"
    ask: (which|what) finger do (we|you|I) (use|play with)
    answer: Change holes using the finger I call, then go back to your index finger on the next card.
  interdit:
    about:
      - (the orange cards|an orange card|orange cards|[a] forbidden hole)
      - "[not] [the] (black hole|nostril|nose hole|keyhole|mouse hole|cheese hole) [card]"
      - neither (nose|black|key|mouse|cheese) nor (nose|black|key|mouse|cheese)
    answer: You have to change holes, and keep out of any that the card names.
  pile:
    about: "[the] stacked (cards|holes|middle|centre|center)"
    ask: (is the (middle|centre|center) (forbidden|allowed)|how many holes (is|are in) the (middle|centre|center))
    answer: The centre is a single place, and it's out of bounds as soon as one of its holes is named.
  rester:
    ask: ((can|may) (I|we|you)|(am I|are we|are you) allowed to) stay [put|where I am|in (the same|my|your) hole]
    answer: You may only stay if you're already in the hole that's called, or if every other place is out of bounds.
  penalite:
    about: (a penalty|penalties|the penalties)
    ask: (when|how) do (we|you|I) get a penalty
    answer: You get one for the wrong hole or the wrong finger, for not moving, or for landing last in a hole that's taken.
  arbitre:
    about: (the|a) (referee|judge|ref)
    answer: The referee sits the round out, and calls the mistakes.
  manches:
    about: (a round|trou trou fort)
    ask: how many rounds [are there|do we play|are we playing]
    answer: There's usually one round per person, and whoever has the fewest penalties is crowned Trou Trou Fort.
  but:
    ask: how do (we|you|I) win
    answer: Whoever has the fewest penalties at the end is Trou Trou Fort.

lines:
  # Cards. Each has one fixed wording, with any negation first. « Centre », so that only one card starts with « middle ».
  card_milieu: Centre hole!
  card_autres: Another player's hole!
  card_chacun: Each to their own!
  card_pouce: Thumb!
  card_majeur: Middle finger!
  card_auriculaire: Little finger!
  card_not_one: Not the {hole}!
  card_not_two: Neither {first} nor {second}!
  hole_noir: black hole
  hole_nez: nose hole
  hole_serrure: keyhole
  hole_souris: mouse hole
  hole_fromage: cheese hole
  short_noir: black
  short_nez: nose
  short_serrure: key
  short_souris: mouse
  short_fromage: cheese

  layout:
    zero: Take a hole card each, and put an action card face down in the centre.
    one: Take a hole card each, and put the last one in the centre.
    other: Take a hole card each, and stack the other {count} in the centre.
  round: Round {round} of {rounds}.
  last_round: Final round.
  judge: "{player} is the referee."
  playing: Step up, {players}.
  take_cards: Take {count} action cards.
  ready: Index fingers in your own holes, and tell me when you're ready!
  ready_again: Tell me when you're ready.
  say_next: After each card, ask me for the next one.
  table_go: The cards are all yours, {player}! Tell me when the round is over.
  fingers_home: Fingers home!
  who: Who?
  for_whom: Who for?
  last_card: The last card was…
  no_card: I haven't called a card yet.
  real_cards: The referee has the cards.

  count:
    zero: "{player} has a clean sheet."
    other: "{player} is on {count}."
  counted: Noted for {players}.
  already_counted: Already counted.
  not_started: The round hasn't started yet.
  is_judge: "{player} is refereeing this round."
  sits_out: "{player} is sitting this round out."
  nobody_left: That leaves nobody.
  move_penalty:
    one: the call on {players}
    other: the calls on {players}
  move_correct: the correction for {players}
  move_remove: the reprieve for {players}

  round_over: What a round!
  score: "{player} {count}"
  scores: The board shows {scores:commas}.
  by_rate: You didn't all play the same number of cards, so I'm going by the average per card.
  winners:
    zero: Nobody played, so there's no winner.
    one: The title of Trou Trou Fort goes to {players}. Congratulations!
    other: "{players} share the title of Trou Trou Fort. Congratulations!"

  faster: Speeding up.
  slower: Slowing down.
  fastest: That's as fast as I go!
  slowest: That's as slow as I go.
  timed: I'll go straight from card to card.
  rounds_set:
    one: A single round it is.
    other: "{count} rounds it is."
  rounds_played: We've played that many already.
  host_reads: Leave the cards to me.
  table_reads: You take the cards, I'll take the scores.
  with_judge: You'll take turns as referee.
  without_judge: Everyone plays, and everyone keeps watch.
  judge_needed: This game needs a referee.
  between_rounds: Ask me again after this round.

  help: When someone slips up, say the word penalty, then their name.
  rules:
    - Start with your index finger in your own hole, and on every card, move it quickly to wherever the card says.
    - Anyone who goes wrong, stays put, or lands last in a taken hole gets a penalty, which you call out with their name.
    - Whoever has the fewest at the end wins.
  practice: Let's try a few, just for fun!
  practice_call: Well spotted, but this is only practice.
  practice_over: You've got the hang of it!
