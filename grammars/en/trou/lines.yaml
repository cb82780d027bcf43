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
