# Help for a young player: what they may ask, and what the host answers.

rules:
  i_hold: (<i_have>|<im> (on|at)|<thats>|that makes|with|if <i_have>|we have|<he_or_she> has|<player_has>) [only|just] <sum> [points] [so far|already]
  how_many_short:
    - (how (many|much) [more] [points|piles]|what [else|card]|which card) ((do I|do we|does <he_or_she>|does {player}) [still] (need|have to add)|am I (missing|short)|should I add|(is|are|'s) (missing|left))
    - (how (many|much) more [points|piles]|I need how many [more])
  to_reach: (to (make|get|get to|reach)|to|until|for) {1..100:goal}
  the_answer: the (answer|solution)

lists:
  wonders:
    wonders: (<whats> <the_answer>|what was <the_answer>)

intents:
  shortfall:
    kind: question
    say:
      - "[<i_hold>] <how_many_short> [<to_reach>|(for|to make) a pile|to (win|finish)]"
      - <i_hold> how (many|much) <to_reach>
      - <how_many_short> [<to_reach>] (if <i_have>|when <i_have>|with) <sum> [<to_reach>]
      - "{0..10:value} (plus|and) (what|how many) (is|makes|make|equals) {1..20:goal}"
    examples:
      - I've got seven, how many more do I need?
      - I have four and three, how many to make ten
      - what do I need if I have eight
      - seven plus what makes ten
      - how many more does Tom need to win
  hint:
    say: ["[give me|can I have|I (want|need)] (another|one more|an easier|a better) (hint|clue)"]
    examples: [one more hint]
  special:
    kind: answer
    say: ["[<i_play>] a special [card]"]
    examples: [I play a special]
  give_up_guess:
    say:
      - "[I <dont> know|<its> too hard] ((I|we) give (up|in)|(<he_or_she>|{player}) gives up|<im> giving up|I <dont> want to guess)"
      - "[<lets>] (skip|forget|drop) (the|this) (riddle|guess)"
      - ([<can_you>] [just] (tell|give) (me|us|him|her)|I want) <the_answer>
      - "{wonders}"
    examples: [I give up, skip this riddle, just tell me the answer, what's the answer]

decoys:
  - (do you|<dont>|never) give up
  - <dont> (say|tell (him|her|me)) <the_answer>

lines:
  shortfall:
    zero: You need nothing more, you're there!
    other: You're {count} short of {goal}.
  excess: You've gone past {goal}, by {count}.
  shortfall_of_what: Tell me what you have so far, and ask me again.
  piles_to_go:
    zero: "{player} is already home and dry."
    one: "{player} still has to find one more."
    other: "{player} still has to find {count} more piles."
  hint_turn: Take your biggest card, and look for the ones that bring it up to ten. If none do, you're allowed to trade a card.

  help: Tell me what you play. It can be a pile, a swap, or a special card with someone's name.
  help_preparation: Call out your first piles with your name, then tell me when you're ready.
  help_guess: Give me the number of holes, what the card is worth, and then the guess. You can also say “hint”, or “I give up”.
  reprompt_preparation: Call out your piles, or tell me when you're ready.
  reprompt_turn: "{player}, what do you choose between a pile, a swap and a special?"
  which_special: Which one? Tell me its colour, and who it's for.
  reprompt_threatened: "{player}, call out your green if you have one."
  reprompt_no_turns: Call out your piles with your name.
  rules:
    - When you want a card's value, count its holes, then do the sum written on it.
    - On your turn, you lay cards that make ten, or swap a card, or play a special.
    - Each pile scores ten points, and the first to the target wins.
  quiz: Let's try one, just for fun! Imagine a card with {holes} holes, and {added:signed} on it.
  quiz_ask: What is it worth?
  quiz_right: Brilliant, you've got it! Tell me when you're ready.
  quiz_wrong: Good try! If we do {holes} holes {added:signed}, we get {total}. Tell me when you're ready.
