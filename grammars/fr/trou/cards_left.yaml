intents:
  cards_left:
    kind: question
    say:
      - "[il] ([en|nous] reste [encore] combien [de cartes]|(y a|y en a) encore combien [de cartes]) [dans la manche|à jouer]"
      - ([encore] combien de cartes [[il] reste|encore|avant la fin]|combien (il en reste|il reste de cartes|reste-t-il de cartes|en reste-t-il))
      - (c'est bientôt (fini|la fin [de la manche])|on (est|en est) à (quelle carte|combien de cartes)|il [en] reste (beaucoup [de cartes]|des cartes))
    examples: [il reste combien de cartes, encore combien de cartes, c'est bientôt fini]
