# Changing a name, and spelling one.

reserved_names: [Troubadour, nobody, no one, me, you, all, everyone, everybody, someone, "yes", "no", penalty]

rules:
  one_letter: "[{double}] {letter}"
  more_letters: <one_letter> [<more_letters>]
  spelt_name: <one_letter> <more_letters>

lists:
  me:
    me: "[<can_you>] call me"
  letter:
    "a": a
    "b": b
    "c": c
    "d": d
    "e": e
    "f": f
    "g": g
    "h": h
    "i": i
    "j": j
    "k": k
    "l": l
    "m": m
    "n": n
    "o": o
    "p": p
    "q": q
    "r": r
    "s": s
    "t": t
    "u": u
    "v": v
    "w": w
    "x": x
    "y": y
    "z": (z|zed)
    "é": e acute
    "è": e grave
    "ê": e circumflex
    "ë": e umlaut
    "ï": i umlaut
    "ç": c cedilla
    "-": (hyphen|dash)
  double:
    twice: double
  same:
    written: "[<sorry_no>] (it's|it is|that's|my name is) (spelt|spelled|written)"

intents:
  rename_player:
    kind: setup
    say:
      - "[actually|<sorry_no>] {player} ((is|'s) [actually|really|now] (called|named)|goes by|becomes) {name}"
      - "[<can_you>|let's] (call|nickname) {player} {name} [instead]"
      - "[<can_you>] (rename|change) {player} ['s name] (to|as) {name}"
      - "{player} 's [real] (name|nickname) is {name}"
      - "[<can_you>|let's] call (him|her|them) {name} [instead]"
      - (I'm not|my name isn't) {player} (I'm|it's|my name is) {name}
      - "{player} is (spelt|spelled|written) <spelt_name>"
      - "{me} {name} [instead]"
    examples:
      [Léa is called Zoé, call Hugo Titi, rename Léa to Zoé, Hugo's nickname is Titi, call him Titi, "I'm not Léa, I'm Zoé",
       Léa is spelt L E A H, call me Titi]
  spell:
    kind: setup
    say:
      - ({same}|I'll spell it|my name is) <spelt_name>
      - <one_letter> <spelt_name>
    examples: [it's spelt A double N E, M A N O N]
