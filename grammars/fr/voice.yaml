# For the voice alone: patterns that it would mispronounce.
respell:
  "plus(?= (un|une|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|zéro|ou)\\b)": plusse
  "(?<=\\bde )plus(?= ?[.,!?]|$)": plusse
  "plus(?=, ou moins)": plusse
  "(?<=dix et )plus": plusse
  joker: jokère
  jokers: jokères
  Kartatrou: Carte à trou
