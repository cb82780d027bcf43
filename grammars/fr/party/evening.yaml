# Questions about the evening, and how much the host talks.

rules:
  among: "[{tonight}|en tout|depuis le début] [(à|au|aux|en|de parties (de|d')) <a_game>] [{tonight}]"

lists:
  tonight:
    tonight: (ce soir|aujourd'hui|de la soirée|du jour)

intents:
  most_wins:
    kind: question
    say:
      - "[c'est] qui [est-ce qui|c'est qui|qui] (a gagné|gagne|a remporté) le plus [souvent|de parties|de fois] <among>"
      - "[c'est] qui [est-ce qui|qui] a le plus (gagné|de victoires|de parties gagnées) <among>"
      - (qui est|c'est qui) (le champion|la championne|le meilleur|la meilleure|le grand gagnant) {tonight}
    examples: [qui a gagné le plus de parties, qui a le plus gagné ce soir, c'est qui le champion de la soirée]
  record:
    kind: question
    say:
      - "(c'est quoi|quel est|c'est combien|[c'est] qui [qui] (a|détient)|(donne|dis|rappelle)[-moi|-nous]) le (record|meilleur score) [à battre|de tous les temps] [<the_game>]"
      - le record [<the_game>] [c'est (quoi|combien|qui)|[il] est (de|à) combien]
    examples: [quel est le record, "le record, c'est combien"]
  terse:
    kind: order
    say:
      - (parle [un peu|beaucoup] moins|<can_you> parler [un peu] moins|tu parles [beaucoup] trop|sois (bref|plus bref|moins bavard)|(t'es|tu es) trop bavard|fais [plus] court)
      - (moins de|pas de|arrête (les|tes|le|ton)|sans|plus de tes) (commentaires|blagues|blabla|bla bla)
    examples: [parle moins, arrête tes commentaires]
  chatty:
    kind: order
    say: ["(parle (plus|davantage|normalement|comme avant)|<can_you> (parler plus|reparler|commenter)|sois plus bavard|(remets|refais) (les|tes) commentaires)"]
    examples: [parle plus]
