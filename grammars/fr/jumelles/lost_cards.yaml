# A box that has lost cards never adds up, so the table may close the count as it stands.

rules:
  some_cards: (des|quelques|une|{2..9:lost}) (carte[s]|paire[s]|jumelles)

intents:
  lost_cards:
    say:
      - "[il] (manque|nous manque) (<some_cards>|une paire) [dans (la boîte|le jeu|le paquet)]"
      - (on a (perdu|égaré|paumé) <some_cards>|on (en|les) a (perdu|perdues) [{1..9:lost}]|(elles sont|elle est|<there_is> <some_cards> [de]) (perdues|perdue))
      - (le jeu|la boîte|le paquet) ([n'] est pas (complet|complète)|est (incomplet|incomplète))
      - on a [déjà|bien|tout] recompté [deux fois] [c'est (bon|ça|pareil)]
      - (on (garde|laisse|compte|finit|termine|valide) (comme ça|quand même|ces comptes)|tant pis|c'est normal|on s'en (fiche|fout))
      - (on (a|n'a)|<there_is>|[il] y en a) que {20..35:left} [cartes] [en tout|dans la boîte]
    examples:
      [il manque des cartes dans la boîte, on a perdu deux cartes, elles sont perdues, le jeu est pas complet, on a recompté,
       on garde comme ça, on a que trente-quatre cartes]
