# The table asks for the reason behind the ranking.

rules:
  how_come: (pourquoi [ça|donc]|comment ça [se fait] [que]|comment c'est possible [que])
  comes_out: (gagne|a gagné|ai gagné|mène|perd|a perdu|ai perdu|(est|suis) [pas] (premier|première|devant|deuxième|dernier|dernière|derrière|classé))

intents:
  why:
    kind: answer
    say:
      - "[mais|et] <how_come>"
      - "[mais|et] <how_come> [c'est] [pas] ({player:ignored}|lui|elle|il|moi|je|j') [qui|il|elle] [<comes_out> [pas]] [(alors que|alors qu'|avec) {anything}]"
      - (comment (tu|t'as|on) (classes|calcules|comptes|classé|calculé)|(explique [nous]|pourquoi) (le|ce) (classement|résultat)|(c'est quoi|pourquoi|comment ça) [à] la moyenne)
    examples: [pourquoi, pourquoi c'est Léa qui gagne, explique le classement]
