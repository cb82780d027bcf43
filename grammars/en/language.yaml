# What holds in every English sentence.

wake: ["[hey] troubadour", troubador]
signs: {"+": plus, "-": minus}
conjunction: and

# Passed over anywhere, before a sentence, and after it. Never « no »: « no penalty » is not a penalty.
fillers: [um, umm, uh, uhh, er, erm, hmm, please, pls, you know]
openers:
  [oh, ah, ooh, hey, oi, and, but, so, well, ok, okay, right, alright, all right, now, then, yes, yeah, yep, wait, hang on,
   hold on, oops, whoops, sorry, come on, go on, look, boom, ha, haha, actually, anyway, I mean, definitely]
closers: [thanks, thank you, cheers, then, now, ha, haha, sorry, mate, guys, folks, obviously, of course, I'm afraid]
# {anything} never takes these: « penalty for Léa, she didn't do anything » is a protest, not a call with a reason.
hedges:
  [if, unless, why, when, but, or, nothing, anything, never, even, already, nearly, almost, would, should, could, might,
   said, say, says, saying, asked, right, fine, safe, first, won, winning, next, earlier, yesterday, ago, fair, unfair, sure,
   see, deserve, deserved, joking, kidding, serious, mad, crazy, playing, lucky, penalty, penalties]

# Seating by voice: what belongs to the name after it, names that are ordinary words too, and spare names.
introductions: [my name is, my name's]
titles: [aunt, auntie, aunty, uncle, cousin, mr, mrs, ms, miss, mister, grandma, grandpa, granny, grandad]
word_like_names:
  [mum, mummy, mom, mommy, mama, mother, dad, daddy, papa, father, gran, granny, grandma, nan, nana, grandad, grandpa, will,
   mark, bill, may, hope, drew, guy, rose, violet, sky, chip, ben, max, jack, grace, joy, penny, pat, sue, nick, frank, buddy,
   captain, chief]
nicknames:
  [Captain, Tiger, Butterfly, Crocodile, Kangaroo, Chocolate, Dragon, Hedgehog, Squirrel, Sunflower, Flamingo, Giraffe,
   Pelican, Dinosaur]

# For the voice alone: patterns that it would mispronounce.
respell:
  Chacun son trou: Shackan sawn troo
  Kartatrou: Karta troo
  Trou Trou Fort: Troo Troo For
  rematch: ree-match
  recount: ree-count
  '(\w+)ès': '\1ess'

numbers:
  0: [nought, nil, none]
  100: [a hundred]
  101: [one hundred and one, a hundred and one]
  102: [one hundred and two, a hundred and two]
  103: [one hundred and three, a hundred and three]
  104: [one hundred and four, a hundred and four]
  105: [one hundred and five, a hundred and five]
  106: [one hundred and six, a hundred and six]
  107: [one hundred and seven, a hundred and seven]
  108: [one hundred and eight, a hundred and eight]
  109: [one hundred and nine, a hundred and nine]
  110: [one hundred and ten, a hundred and ten]
  111: [one hundred and eleven, a hundred and eleven]
  112: [one hundred and twelve, a hundred and twelve]
  113: [one hundred and thirteen, a hundred and thirteen]
  114: [one hundred and fourteen, a hundred and fourteen]
  115: [one hundred and fifteen, a hundred and fifteen]
  116: [one hundred and sixteen, a hundred and sixteen]
  117: [one hundred and seventeen, a hundred and seventeen]
  118: [one hundred and eighteen, a hundred and eighteen]
  119: [one hundred and nineteen, a hundred and nineteen]
  120: [one hundred and twenty, a hundred and twenty]
  121: [one hundred and twenty-one, a hundred and twenty-one]
  122: [one hundred and twenty-two, a hundred and twenty-two]
  123: [one hundred and twenty-three, a hundred and twenty-three]
  124: [one hundred and twenty-four, a hundred and twenty-four]
  125: [one hundred and twenty-five, a hundred and twenty-five]
  126: [one hundred and twenty-six, a hundred and twenty-six]
  127: [one hundred and twenty-seven, a hundred and twenty-seven]
  128: [one hundred and twenty-eight, a hundred and twenty-eight]
  129: [one hundred and twenty-nine, a hundred and twenty-nine]
  130: [one hundred and thirty, a hundred and thirty]
  131: [one hundred and thirty-one, a hundred and thirty-one]
  132: [one hundred and thirty-two, a hundred and thirty-two]
  133: [one hundred and thirty-three, a hundred and thirty-three]
  134: [one hundred and thirty-four, a hundred and thirty-four]
  135: [one hundred and thirty-five, a hundred and thirty-five]
  136: [one hundred and thirty-six, a hundred and thirty-six]
  137: [one hundred and thirty-seven, a hundred and thirty-seven]
  138: [one hundred and thirty-eight, a hundred and thirty-eight]
  139: [one hundred and thirty-nine, a hundred and thirty-nine]
  140: [one hundred and forty, a hundred and forty]
  141: [one hundred and forty-one, a hundred and forty-one]
  142: [one hundred and forty-two, a hundred and forty-two]
  143: [one hundred and forty-three, a hundred and forty-three]
  144: [one hundred and forty-four, a hundred and forty-four]
  145: [one hundred and forty-five, a hundred and forty-five]
  146: [one hundred and forty-six, a hundred and forty-six]
  147: [one hundred and forty-seven, a hundred and forty-seven]
  148: [one hundred and forty-eight, a hundred and forty-eight]
  149: [one hundred and forty-nine, a hundred and forty-nine]
  150: [one hundred and fifty, a hundred and fifty]
  151: [one hundred and fifty-one, a hundred and fifty-one]
  152: [one hundred and fifty-two, a hundred and fifty-two]
  153: [one hundred and fifty-three, a hundred and fifty-three]
  154: [one hundred and fifty-four, a hundred and fifty-four]
  155: [one hundred and fifty-five, a hundred and fifty-five]
  156: [one hundred and fifty-six, a hundred and fifty-six]
  157: [one hundred and fifty-seven, a hundred and fifty-seven]
  158: [one hundred and fifty-eight, a hundred and fifty-eight]
  159: [one hundred and fifty-nine, a hundred and fifty-nine]
  160: [one hundred and sixty, a hundred and sixty]
  161: [one hundred and sixty-one, a hundred and sixty-one]
  162: [one hundred and sixty-two, a hundred and sixty-two]
  163: [one hundred and sixty-three, a hundred and sixty-three]
  164: [one hundred and sixty-four, a hundred and sixty-four]
  165: [one hundred and sixty-five, a hundred and sixty-five]
  166: [one hundred and sixty-six, a hundred and sixty-six]
  167: [one hundred and sixty-seven, a hundred and sixty-seven]
  168: [one hundred and sixty-eight, a hundred and sixty-eight]
  169: [one hundred and sixty-nine, a hundred and sixty-nine]
  170: [one hundred and seventy, a hundred and seventy]
  171: [one hundred and seventy-one, a hundred and seventy-one]
  172: [one hundred and seventy-two, a hundred and seventy-two]
  173: [one hundred and seventy-three, a hundred and seventy-three]
  174: [one hundred and seventy-four, a hundred and seventy-four]
  175: [one hundred and seventy-five, a hundred and seventy-five]
  176: [one hundred and seventy-six, a hundred and seventy-six]
  177: [one hundred and seventy-seven, a hundred and seventy-seven]
  178: [one hundred and seventy-eight, a hundred and seventy-eight]
  179: [one hundred and seventy-nine, a hundred and seventy-nine]
  180: [one hundred and eighty, a hundred and eighty]
  181: [one hundred and eighty-one, a hundred and eighty-one]
  182: [one hundred and eighty-two, a hundred and eighty-two]
  183: [one hundred and eighty-three, a hundred and eighty-three]
  184: [one hundred and eighty-four, a hundred and eighty-four]
  185: [one hundred and eighty-five, a hundred and eighty-five]
  186: [one hundred and eighty-six, a hundred and eighty-six]
  187: [one hundred and eighty-seven, a hundred and eighty-seven]
  188: [one hundred and eighty-eight, a hundred and eighty-eight]
  189: [one hundred and eighty-nine, a hundred and eighty-nine]
  190: [one hundred and ninety, a hundred and ninety]
  191: [one hundred and ninety-one, a hundred and ninety-one]
  192: [one hundred and ninety-two, a hundred and ninety-two]
  193: [one hundred and ninety-three, a hundred and ninety-three]
  194: [one hundred and ninety-four, a hundred and ninety-four]
  195: [one hundred and ninety-five, a hundred and ninety-five]
  196: [one hundred and ninety-six, a hundred and ninety-six]
  197: [one hundred and ninety-seven, a hundred and ninety-seven]
  198: [one hundred and ninety-eight, a hundred and ninety-eight]
  199: [one hundred and ninety-nine, a hundred and ninety-nine]
