# A box that has lost cards never adds up, so the table may close the count as it stands.

rules:
  some_cards: (some|a few|a|one|a couple of|{2..9:lost}) (card[s]|pair[s])

intents:
  lost_cards:
    say:
      - ([<there_is>|there are] <some_cards> [are|is] (missing|lost)|(<we_are>|the (box|deck|pack) is) missing <some_cards>) [from the box]
      - ((we|we've|we have) lost (<some_cards>|them|some)|(they're|they are|[some] cards (are|have been)) (lost|missing))
      - the (box|deck|pack|game) (<isnt> complete|is incomplete)
      - (we|we've|we have) [already] (recounted|counted (again|twice))
      - ((keep|leave) (it|them) (like that|as (it is|they are))|finish anyway|never mind|<thats> normal)
      - (we only have|there are only) {20..35:left} [cards] [in all|in the box]
    examples:
      [two cards are missing, we lost a pair, they're lost, the deck isn't complete, we counted again, finish anyway,
       we only have thirty-four cards]
