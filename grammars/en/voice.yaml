# For the voice alone: patterns that it would mispronounce.
respell:
  Chacun son trou: Shackan sawn troo
  Kartatrou: Karta troo
  Trou Trou Fort: Troo Troo For
  rematch: ree-match
  recount: ree-count
  '(\w+)ès': '\1ess'
