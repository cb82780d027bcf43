title: Tens and More
called: (mes (dix|10) et plus|[my] ten[s] (and more|plus|and up))
include: [race]

rules:
  full_piles: "{0..15:piles} ((pile[s]|stack[s]|set[s]) [of ten]|tens)"
  rest: ((a|one) [last|final|small] (pile|stack)|a (last|final) one|[the] last (pile|one)|a remainder) (of|is) {0..20:rest} [point[s]]
  laid: (<full_piles> [[and|plus|with] <rest>|(and|plus|with) [a] {0..9:rest} [left [over]|more|extra]]|<rest>)
  in_all: (in all|in total|total|altogether|all together|overall)
  grand_total: "{0..199:number} [point[s]] [<in_all>]"
  who_has: (<player_has>|{player} [<i_have>]|<i_have>)

intents:
  correct:
    say: ["(<sorry_no>|actually) <is> {player}"]
    examples: ["no, it was Lili"]
  total:
    say:
      - "[<who_has>] <laid> [[so|[so] <thats>|[so|that|which] makes|so that makes|making|equals|for a total of|total] <grand_total>]"
      - "[<who_has>|<thats>|that makes] {0..199:number} (point[s] [<in_all>]|<in_all>) [for {player}]"
      - (<who_has>|<thats>|that makes|[my|the] total [is]|a total of|in (all|total) [<i_have>]) {0..199:number}
    examples: ["four piles and a last pile of three, so forty-three", forty-three in all, I've got forty]

topics:
  but:
    ask: how do (we|you|I) win
    answer: The first to lay every card and give the right total wins.

lines:
  layout:
    - Deal out all the cards, face down. On my signal, make as many piles of ten as you can, and a last one with what's left.
    - Special cards go in the middle. As soon as you finish, shout it out with your name.
  finished: Noted for {players}!
  ask_total: "{player}, how many points in all?"
  ask_rest: And what does the last pile come to?
  how_many: And how much is that in all?
  check: "{player} claims {total}. Check the piles together, and tell me if they're all correct."
  wrong_sum: I make it {total}, not {said}.
  wrong_rest: With a last pile of {rest}, you can't get to {said}.
  bad_rest: The last pile can't be more than ten.
  loses: Bad luck, {player}, maybe next time.
  is_out: "{player} is out of the race."
  not_first: Let's hear from {player} first.
  race_goes_on: The race is still on!
  score: "{player} {count}"
  move_total: "{player}'s total"
  help: When you've finished, shout it out with your name, then give me your piles and your total.
  rules:
    - On my signal, sort all your cards into piles of ten, with a last pile for what's left.
    - The first to finish gives their total, and we all check it.
    - If it's right they win, and if not, we hear from the next to finish.
