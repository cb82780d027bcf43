reserved_names: [milieu, autres, chacun]  # The ids of cards, which are stored beside the names.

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
    first:
      zero: Take a hole card each, and put an action card face down in the centre.
      one: Take a hole card each, and put the last one in the centre.
      other: Take a hole card each, and stack the other {count} in the centre.
    then:
      zero: An action card in the centre.
      one: One card in the centre.
      other: "{count} cards in the centre."
  round: Round {round} of {rounds}.
  last_round:
    either: [Final round., Here comes the final round!, Time for the final round!]
  judge:
    either: ["Meet your referee, {player}!", "The referee's whistle goes to {player}.", "A warm welcome to our referee, {player}!"]
  who_judges: Remind me of your name?
  next_judge: For the coming round, the whistle goes to {player}.
  no_round_to_judge: There's no round after this one.
  playing: Step up, {players}.
  take_cards:
    first: Take {count} action cards.
    then: Take {count} cards.
  ready:
    first: Index fingers in your own holes, and tell me when you're ready!
    then:
      either: [On your signal!, Whenever you like!, Just say the word.]
  say_next:
    first: After each card, ask me for the next one.
    then: []
  table_go:
    first: The cards are all yours, {player}! Tell me when the round is over.
    then:
      either: ["The cards are all yours, {player}!", "We're listening, {player}!"]
  fingers_home: Fingers home!
  who: Who?
  for_whom: Who for?
  who_else: Two of you spoke at once. Who else?
  last_card: The last card was…
  no_card: I haven't called a card yet.
  real_cards: The referee has the cards.

  count:
    zero: "{player} has a clean sheet."
    other: "{player} is on {count}."
  # After a call: the name first, then the new count. None may sound like a call.
  count_up:
    either:
      - "{player} is on {count}."
      - "{player} is up to {count}."
      - "{player} moves to {count}."
      - "{player} is now at {count}."
      - "{player}, you're on {count}."
      - {one: "{player} is on just one.", other: "{player} reaches {count}."}
      - "{player}, {count} so far."
      - {one: "{player} is only on one.", other: "{player} climbs to {count}."}
      - "{player}, {count} in all."
      - "{player} stands at {count}."
  counted:
    either: ["Noted for {players}.", "{players}, all noted.", "{players}, it's in the book."]
  already_counted:
    either: [Already counted., Already noted.]
  withdrawn: These things happen.
  too_many_penalties: I only count up to {count}.
  not_started: The round hasn't started yet.
  is_judge: "{player} holds the whistle, and referees are safe."
  sits_out: "{player} is sitting this round out."
  nobody_left: That leaves nobody.
  move_penalty:
    one: the call on {players}
    other: the calls on {players}
  move_end_round: the end of the round
  move_correct: the correction for {players}
  move_remove: the reprieve for {players}
  move_judge: the whistle given to {player}
  move_faster: the quicker pace
  move_slower: the gentler pace
  move_manual_pace: the wait between cards
  move_timed_pace: the steady run of cards
  move_rounds: the round count set to {count}
  move_host_reads: the reading left to me
  move_table_reads: the reading left to you
  move_with_judge: the added referee
  move_without_judge: the dropped referee

  unsure_penalty: Did you say penalty for {players}?
  unsure_also: Did you say penalty for {players} too?
  unsure_players: Did you say penalty for {players}?
  unsure_culprits: Did you say penalty for {players}?
  unsure_correct: Did you mean {players}?
  unsure_remove: Shall I let {players} off?
  unsure_next: Do you want a fresh card?
  unsure_nobody: Was everyone right?
  unsure_replay: Do you want that card once more?
  unsure_name_judge: Shall I give {player} the whistle?
  unsure_end_round: Have you read all the cards?

  # Remarks in mid-round last about a second, so that the next card does not wait. Each must be fit for a child.
  first_penalty:
    either: [The very first!, It happens!, First time!]
  streak:
    either: [What a streak!, Hang in there!, Chin up!]
  long_run:
    either: [Good run!, It's been a while!]
  level:
    either: [All square!, Neck and neck!]
  final_card:
    either: [The last one!, And to finish…, And finally…]

  round_over:
    either: [What a round!, Catch your breath!, Rest those fingers!, Another round in the bag!]
  game_over:
    either: [And that's the game!, Time for the verdict!]
  score: "{player} {count}"
  scores:
    either: ["The board shows {scores:commas}.", "The tally is {scores:commas}.", "That leaves {scores:commas}."]
  clean_round:
    either: ["A perfect round for {players}!", "What a fine round, {players}!", "Hats off, {players}, that was spotless!"]
  new_leader:
    either: ["{player} takes the lead.", "{player} moves ahead.", "And it's {player} in front."]
  leader_on_average: On average, it's {player} in front.
  tied_lead:
    either: ["{players} are neck and neck.", "{players} share the lead."]
  still_open:
    either: [Anything could still happen!, It's all to play for!]
  close_finish:
    either: [There was only a finger in it!, What a close finish!]
  by_rate:
    first: You didn't all play the same number of cards, so I'm going by the average per card.
    then: I'm going by the average per card.
  rate: "{player}, {count} in {cards}"
  cards: {one: one card, other: "{count} cards"}
  rates: That gives {rates:commas}.
  too_few_cards: Too few cards were played to rank {players}.
  why_average: More cards mean more risk of penalties, so I divide by the cards played.
  why_fewest: Here, the fewer your penalties, the higher you rank.
  best: No one does better than {players}.
  winners:
    either:
      - zero: Nobody played, so there's no winner.
        one: The title of Trou Trou Fort goes to {players}. Congratulations!
        other: "{players} share the title of Trou Trou Fort. Congratulations!"
      - zero: Nobody played, so there's no winner.
        one: "{players} earns the title of Trou Trou Fort. What nimble fingers!"
        other: "{players} earn the title of Trou Trou Fort together. What nimble fingers!"
  cards_left:
    zero: That was the very last of the round.
    one: There's only one left.
    other: There are {count} left.
  cards_to_come: The coming round will have {count}.
  all_cards_played: They've all been played.
  all_judged: Everyone has had a turn as referee, so here is the verdict.
  too_few_fingers: There aren't enough fingers left to finish this round.
  too_few_for_judge: With two of you, you both play, and the cards are my job.

  manual: After each card, ask me for the next one.
  faster: Speeding up.
  slower: Slowing down.
  fastest: That's as fast as I go!
  slowest: That's as slow as I go.
  timed: I'll go straight from card to card.
  rounds_set:
    one: A single round it is.
    other: The game will last {count} rounds.
  rematch_rounds:
    one: The coming game will last a single round.
    other: The coming game will last {count} rounds.
  rounds_played: We've played that many already.
  host_reads: Leave the cards to me.
  table_reads: You take the cards, I'll take the scores.
  with_judge: You'll take turns as referee.
  without_judge: Everyone plays, and everyone keeps watch.
  judge_needed: This game needs a referee.
  three_for_real_cards: Whoever reads doesn't play, so it takes three of you. With two, leave the reading to me.
  three_for_a_judge: The referee doesn't play, so it takes three of you.
  between_rounds: Ask me again after this round.

  help: When someone slips up, say the word penalty, then their name.
  reprompt_ready: To begin the round, tell me that you're ready.
  reprompt_practice: To play for real, tell me that you're ready.
  reprompt_judging: Say the word penalty, then a name.
  reprompt_manual: Call a penalty with a name, or ask for the next card.
  reprompt_asking: Give me a name, or say “nobody”.
  reprompt_real_cards: Call a penalty with a name, or the end of the round.
  reprompt_over: Ask me for a rematch, or another game.
  rules:
    - Start with your index finger in your own hole, and on every card, change holes quickly, unless you're already in the one it calls for.
    - Anyone who picks the wrong hole or finger, or lands last in a taken hole gets a penalty, which you call out with their name.
    - Whoever has the fewest at the end wins.
  practice: Let's try a few, just for fun!
  # What was right, after each card of the practice.
  right_milieu: You had to dive for the centre. Only the last one there would have lost.
  right_autres: You had to take another player's hole, and never the centre.
  right_chacun: You had to go back to your own hole, or stay in it.
  right_doigt: You had to change holes with your thumb. After that, it's the index finger again.
  right_not_one: You had to change holes, and keep out of the nose.
  right_not_two: You had to change holes, and keep out of the mouse and the cheese.
  practice_call: Well spotted, but I'm not counting yet.
  practice_over: You've got the hang of it!
