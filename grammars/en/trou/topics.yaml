topics:
  milieu:
    about: "[the] ((centre|center|middle) hole [card]|hole in the middle|middle|centre|center|trou du milieu)"
    ask: who loses (on|in) the (centre|center|middle) [hole]
    answer: Every finger dives for the centre, and only the last one there loses.
  autres:
    about: "[the] ((another player's|other player's|other players'|someone else's|somebody else's|other people's) hole[s] [card]|trou des autres)"
    answer: Go for another player's hole, never the centre, and move on if you were in one already.
  chacun:
    about: "[the] (each to their own [hole]|[your] own hole|chacun son trou) [card]"
    answer: Everyone brings their finger back to their own hole, and if you're there already, you stay.
  doigt:
    about: "[the|a] (finger|thumb|middle finger|little finger|pinky) [card[s]]"
    ask: (which|what) finger do (we|you|I) (use|play with)
    answer: Change holes using the finger I call, then go back to your index finger on the next card.
  interdit:
    about:
      - (the orange cards|an orange card|orange cards|[a] forbidden hole)
      - "[not] [the] (black hole|nostril|nose hole|keyhole|mouse hole|cheese hole) [card]"
      - neither (nose|black|key|mouse|cheese) nor (nose|black|key|mouse|cheese)
    answer: You have to change holes, and keep out of any that the card names.
  pile:
    about: "[the] stacked (cards|holes|middle|centre|center)"
    ask: (is the (middle|centre|center) (forbidden|allowed)|how many holes (is|are in) the (middle|centre|center))
    answer: The centre is a single place, and it's out of bounds as soon as one of its holes is named.
  rester:
    ask: ((can|may) (I|we|you)|(am I|are we|are you) allowed to) stay [put|where I am|in (the same|my|your) hole]
    answer: You may only stay if you're already in the hole that's called, or if every other place is out of bounds.
  penalite:
    about: (a penalty|penalties|the penalties)
    ask: (when|how) do (we|you|I) get a penalty
    answer: You get one for the wrong hole or the wrong finger, for staying put when the card says to move, or for landing last in a hole that's taken.
  arbitre:
    about: (the|a) (referee|judge|ref)
    answer: The referee sits the round out, and calls the mistakes.
  manches:
    about: (a round|trou trou fort)
    ask: how many rounds [are there|do we play|are we playing]
    answer: There's usually one round per person, and whoever has the fewest penalties is crowned Trou Trou Fort.
  but:
    ask: how do (we|you|I) win
    answer: Whoever has the fewest penalties at the end is Trou Trou Fort.
