# The table asks for the reason behind the ranking.

rules:
  how_come: (why|how come)
  comes_out: (win|wins|won|winning|lose|lost|leading|first|second|last|ahead|the winner|ranked)

intents:
  why:
    kind: answer
    say:
      - "[but|and] (<how_come> [is that|so]|how so|how is that possible)"
      - "[but|and] <how_come> [did|does|is|am|<didnt>|<isnt>|not] ({player:ignored}|he|she|I|me) [is|'s] [<comes_out>] [with {anything}]"
      - (how (do|did) you (rank us|work that out)|explain the (ranking|result)|(<whats> the|why the|what) average)
    examples: [why, why did Léa win, explain the ranking]
