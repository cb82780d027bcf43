# What the host says during « I guess ». Before the guess, no line may depend on the answer.

lines:
  the_guesser: the guesser
  pick_a_card:
    first: "{guesser} chooses which of {holder}'s cards to guess."
    then: []
  new_holder: All right, we're on {holder}'s hand.
  ask_holes:
    first: How many holes?
    then: How many holes has {holder} got?
  ask_value:
    first: "{holder}, what's your card worth?"
    then: Its value?
  ask_guess:
    first: So, {guesser}, what does it say?
    then:
      either: ["{guesser}, your answer?", "{guesser}, any idea?"]
  ask_sign: Plus, or minus?
  ask_size: By how much?
  holes_noted:
    first:
      one: I've noted one hole.
      other: I've noted {count} holes.
    then: Noted {count}.
  value_noted:
    first: I've noted {value}.
    then: Noted {value}.
  signed: "{number:signed}"
  no_sum: there's no sum
  sign_plus: plus
  sign_minus: minus
  read_back: "{guesser} says {guess}."
  turn_it_over:
    first: Turn the card over…
    then: Flip it!
  special_card: Then {guesser} picks a different one.
  only_specials: "{holder} shows the whole hand, then draws a card to be guessed."
  right:
    either: [Brilliant!, Well spotted!, Bravo!]
  right_again: And again!
  wrong:
    either: [Good try!, Nice try!]
  given_up: That's all right, let's look at the card together.
  working:
    first:
      one: If we do one hole {printed:signed}, we get {value}.
      other: If we do {count} holes {printed:signed}, we get {value}.
    then: "{count} {printed:signed} gives {value}."
  no_working:
    first: When there's no sum, the card is worth its holes, so {value}.
    then: When nothing is written, it stays at {value}.
  outcome:
    first: "{keeper} keeps the card, and {drawer} tops up."
    then: "{keeper} keeps it, {drawer} tops up."
  replay: Good thinking, but the card was miscounted. So {guesser} tries again, with another of {holder}'s cards.

  # A number that was missed, or not heard for sure. The races use these too.
  did_you_say: Did you say {heard:commas}?
  ask_again: Sorry? {question}
  suggest: I hear sentences better. {form}
  say_holes: Say something like “three holes”, with your own number.
  say_value: Say “my card is worth”, then the number.
  say_guess: Put “it says” before your sum.

  hint_holes: Touch each hole in the card with your finger, counting as you go.
  hint_value: Count the holes, do the sum in your head, and tell me only what you get.
  hint: Show the holes on your fingers. To reach what the card is worth, do you put some up, fold some down, or leave them be?
  hint_count: Keep the holes on your fingers. Change them slowly, finger by finger, until they show what the card is worth. How many fingers moved?
  hint_sign: The fingers that moved are your number. If they went up, put plus in front. If they went down, put minus in front. And if none moved, the card has no sum.
  hint_last: Ask a grown-up to do it with you, on their fingers. You're also allowed to give up.
