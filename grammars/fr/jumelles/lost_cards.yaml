# A box that has lost cards never adds up, so the table may close the count as it stands.

rules:
  some_cards: (des|quelques|une|{2..9:lost}) (carte[s]|paire[s]|jumelles)
  in_the_box: dans (la boîte|le jeu|le paquet)

intents:
  lost_cards:
    say:
      - "[il] (manque|nous manque) <some_cards> [<in_the_box>]"
      - "[il] en manque {1..9:lost} <in_the_box>"
      - (on a (perdu|égaré|paumé) <some_cards>|on (en|les) a (perdu|perdues) [{1..9:lost}]|(elles sont|elle est|<some_cards> (sont|est)|<there_is> <some_cards> [de]) (perdues|perdue))
      - (le jeu|la boîte|le paquet) ([n'] est pas (complet|complète)|est (incomplet|incomplète))
      - on a ([déjà|bien|tout] recompté|bien compté) [deux fois] [c'est (bon|ça|pareil)]
      - (on (garde|laisse|compte|finit|termine|valide) (comme ça|quand même|ces comptes)|tant pis|on continue quand même|c'est normal|on s'en (fiche|fout))
      - (on (a|n'a)|<there_is>|[il] y en a) que {20..35:left} [cartes] [en tout|dans la boîte]
    examples:
      [il manque des cartes, il en manque deux dans la boîte, on a perdu deux cartes, elles sont perdues,
       le jeu est pas complet, on a recompté, on garde comme ça, on a que trente-quatre cartes]
