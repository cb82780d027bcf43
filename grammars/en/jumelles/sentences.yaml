title: Twin Cards
called: ([les] [cartes] jumelles|twin cards|twins [game]|matching pairs)
include: [race]

rules:
  pairs: pair[s] [of (cards|twins)]
  amount: ({0..99:cards} [card[s]]|{0..50:pairs} <pairs>)
  name_first: (<player_has>|{player} [<i_have>|(he|she) has|found|won]) <amount> [[and] <name_first>]
  name_last: <amount> for {player} [[and] <name_last>]

intents:
  count:
    say:
      - "[<sorry_no>] <name_first>"
      - "[<sorry_no>] <name_last>"
      - (<i_have> <amount>|{0..99:cards} card[s]|{0..50:pairs} <pairs>) [for me]
    examples: ["Tom, sixteen cards", Tom has eight pairs, eight pairs for Lili, I've got sixteen cards]
