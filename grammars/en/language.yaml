# What holds in every English sentence.

wake: ["[hey] troubadour", troubador]
signs: {"+": plus, "-": minus, "×": times, "=": equals, "&": and, ".": point}
conjunction: and

# Passed over anywhere, before a sentence, and after it. Never « no »: « no penalty » is not a penalty.
fillers: [um, umm, uh, uhh, er, erm, hmm, hm, mm, please, pls, you know]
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

zero_digit: oh  # As in "one oh five". With it, "one eighty" is a number too.
numbers:
  0: [nought, nil, none]
  100: [a hundred]
  1000: [a thousand]
  1000000: [a million]
