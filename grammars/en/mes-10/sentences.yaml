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
  total:
    say:
      - "[<who_has>] <laid> [[so|[so] <thats>|[so|that|which] makes|so that makes|making|equals|for a total of|total] <grand_total>]"
      - "[<who_has>|<thats>|that makes] {0..199:number} (point[s] [<in_all>]|<in_all>) [for {player}]"
      - (<who_has>|<thats>|that makes|[my|the] total [is]|a total of|in (all|total) [<i_have>]) {0..199:number}
    examples: ["four piles and a last pile of three, so forty-three", forty-three in all, I've got forty]
