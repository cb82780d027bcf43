# What the three races of the Kartatrou box share.

rules:
  done: "[all] (done|finished)"

intents:
  finished:
    say:
      - "[<im>|<ive>|I|<we_are>|we've|<thats> it] <done> [[for|<its>] <players>]"
      - <players> [is|'s|has|are|have|<im>|<ive>] <done> [too|as well|first]
      - ([<there_is>|there are|<i_have>] no (more cards|cards left)|[<im>|<we_are>] out of cards|the (deck|pile) ((is|'s) empty|[has] (ran|run) out))
      - ({player} (won|was first|is first)|<is> {player} first)
    cues: ["<players> + <done>"]
    examples: [done, "Tom, done", Lili has finished, no more cards, Tom was first]
  all_good:
    say:
      - ([<its>|<thats>|they're|they are] all|everything (is|'s)|(the|his|her) (piles|cards) are [all]) (correct|good|right|fine|in the right places)
      - >-
        ([<its>|<thats>] correct|(<its>|<thats>) (right|good)|(it|that) [all] (adds up|checks out)|looks (good|right)|spot on|
        (he|she|{player}) got it right)
      - "[<there_is>|there are] no (mistake[s]|error[s])"
    cues: ["(all|everything|piles) + (correct|right|good|fine)"]
    examples: [all correct, that's right, no mistakes]
  mistake:
    say:
      - "[<sorry_no>] (<there_is>|(he|she|you|{player}) made|(I|we) (see|found)) (a mistake|an error|a slip)"
      - >-
        [<sorry_no>] ((<its>|<thats>) (wrong|incorrect)|<is_not> (right|correct|ten)|(that|it) <doesnt> (add up|make ten)|(he|
        she) got it wrong)
      - (mistake|error|wrong|incorrect)
    cues: ["(mistake|error|wrong|not ten)"]
    examples: [there's a mistake, that's wrong, mistake]
  why:
    kind: answer
    say: ["[but|and] (why|how come) [[did|does] ({player:ignored}|he|she|I|nobody) (win|wins|won|lose|lost)]"]
    examples: [why, why did Lili win]
  correct:
    say: ["((<sorry_no>|actually) <is> {player}|<sorry_no> {player} was first|(not|<is_not>) {player:wrong} [<is>] {player})"]
    examples: ["no, it was Lili"]

decoys:
  - "[{player}] [<im>|is|'s|<ive>|has] (not|nearly|almost|not quite|<isnt>|hasn't|haven't) <done> [yet]"
  - (are you|have you|<whos>|who has|who|when you're|if you're) <done> [yet] [{player}]
  - (is|has) {player} <done>
  - (well|nicely) done [<players>]
  - <players> well done
  - (is (it|that) [all] (correct|right)|is there a mistake)
  - one two [three [four [five [six [seven [eight [nine [ten]]]]]]]]
