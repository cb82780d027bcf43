# What the three races of the Kartatrou box share.

rules:
  done: (fini|terminé)

intents:
  finished:
    say:
      - "[[moi] j'ai|on a|c'est] <done> [[pour|c'est] <players>]"
      - (<players> [a|ont|j'ai|il a|elle a|c'est]|c'est {player} qui a) <done> [aussi|en premier|le premier|la première]
      - ((<there_is>|[il] n'y a|j'ai) plus de (cartes|pioche)|la pioche est (vide|finie)|{player} a tout posé)
    examples: [fini, "Tom, fini", Lili a terminé, y a plus de cartes]
  all_good:
    say:
      - "[c'est bon] (tout est (bon|juste|correct|ok)|c'est (juste|bon|correct|parfait|tout bon|tout juste)|tout bon|le compte est bon)"
      - (<there_is_no>|pas|aucune|zéro) [d'|de] (erreur[s]|faute[s])
    examples: [tout est bon, c'est juste, y a pas d'erreur]
  mistake:
    say:
      - "[<sorry_no>] (<there_is>|(il|elle|{player}) a fait|t'as fait|je vois) une (erreur|faute) [de calcul]"
      - "[<sorry_no>] (c'est faux|c'est pas bon|ce n'est pas bon|ça [ne] fait pas dix|erreur|(il|elle|{player}) s'est (trompé|trompée)|<there_is> un tas (faux|qui fait (huit|neuf|onze|douze|pas dix)))"
    examples: [y a une erreur, c'est faux]

decoys:
  - "[{player}] [j'ai|a|t'as] (pas|presque|bientôt|pas encore) <done>"
  - (t'as|tu as|qui a|vous avez|quand t'as|si t'as) <done> [{player}]
  - un deux [trois [quatre [cinq [six [sept [huit [neuf [dix]]]]]]]]
