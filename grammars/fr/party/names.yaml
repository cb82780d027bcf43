# Changing a name, and spelling one.

reserved_names: [Troubadour, personne, moi, toi, tous, toutes, tout le monde, chacun, quelqu'un, oui, non, pénalité]

rules:
  one_letter: "[{double}] {letter}"
  more_letters: <one_letter> [<more_letters>]
  spelt_name: <one_letter> <more_letters>

lists:
  me:
    me: (appelle-moi|<can_you> m'appeler)
  letter:
    "a": a
    "b": (b|bé)
    "c": (c|cé)
    "d": (d|dé)
    "e": e
    "f": (f|effe)
    "g": (g|gé)
    "h": (h|hache)
    "i": i
    "j": (j|ji)
    "k": (k|ka)
    "l": (l|elle)
    "m": (m|emme)
    "n": (n|enne)
    "o": o
    "p": (p|pé)
    "q": q
    "r": (r|erre)
    "s": (s|esse)
    "t": (t|té)
    "u": u
    "v": (v|vé)
    "w": (w|double vé)
    "x": (x|ixe)
    "y": (y|i grec)
    "z": (z|zède)
    "é": e accent aigu
    "è": e accent grave
    "ê": e accent circonflexe
    "ë": e tréma
    "ï": i tréma
    "ç": (c|cé) cédille
    "-": (tiret|trait d'union)
  double:
    twice: (deux|double)
  same:
    written: "[<sorry_no>] [mon (prénom|nom)] [ça] (s'écrit|s'épelle)"

intents:
  rename_player:
    kind: setup
    say:
      - "[en fait|<sorry_no>] {player} [en fait|il|elle] (s'appelle|devient|son (nom|prénom|surnom|vrai nom) c'est|on l'appelle|appelle-le|appelle-la) [en fait|plutôt] {name}"
      - (appelle|on appelle|on va appeler|<can_you> appeler|surnomme) {player} [plutôt] {name}
      - (renomme|rebaptise|<can_you> renommer|change|remplace|change le (nom|prénom) (de|d')) {player} (en|par|pour) {name}
      - le (surnom|nom|prénom|vrai nom) (de|d') {player} (c'est|est|sera) {name}
      - (appelle-le|appelle-la|<can_you> l'appeler|on l'appelle|on va l'appeler) [plutôt] {name}
      - je [ne] m'appelle pas {player} (je m'appelle|mais|c'est) {name}
      - "{player} [ça] (s'écrit|s'épelle) <spelt_name>"
      - "{me} [plutôt] {name}"
    examples:
      [Léa s'appelle Zoé, appelle Hugo Titi, renomme Léa en Zoé, le surnom d'Inès c'est Nini, appelle-le Titi,
       "je m'appelle pas Léa, je m'appelle Zoé", Léa ça s'écrit L E A H, appelle-moi Titi]
  spell:
    kind: setup
    say:
      - ({same}|j'épelle|je l'épelle|je m'appelle|moi c'est) <spelt_name>
      - <one_letter> <spelt_name>
    examples: [ça s'écrit A deux N E, M A N O N]
