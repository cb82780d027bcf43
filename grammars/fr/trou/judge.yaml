# The table names the judge.

rules:
  judges: (arbitre|arbitrera|juge|(fait|fera|est|sera|s'occupe de|prend) (l'arbitre|arbitre|l'arbitrage|[le] juge|le sifflet))
  this_round: (cette (manche|fois)|ce tour|en premier|d'abord|maintenant|pour commencer|la (première|prochaine) manche)

intents:
  name_judge:
    kind: setup
    say:
      - "[<sorry_no>] (c'est ({player}|moi) qui|{player} [il|elle|c'est (lui|elle) qui]) [va|veut|peut] <judges> [<this_round>]"
      - "[<sorry_no>] (l'arbitre|le juge) [<this_round>] (c'est|ce sera|ça sera|sera|est) {player}"
      - "[<sorry_no>] (c'est ({player}|moi)|{player} c'est [toi]) (l'arbitre|le juge) [<this_round>]"
      - "[<sorry_no>] ([c'est] (à|au tour de) {player} (d'arbitrer|de faire l'arbitre)|(avec|on (prend|met)) {player} (comme|en|pour) arbitre)"
    cues: ["{player} + (arbitrer|comme arbitre)"]
    examples: [c'est Léa qui arbitre, Léa fait l'arbitre, "l'arbitre, c'est Léa", c'est Léa l'arbitre, c'est à Léa d'arbitrer]
