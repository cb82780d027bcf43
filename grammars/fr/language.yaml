# What holds in every French sentence.

wake: ["[dis] troubadour"]
signs: {"+": plus, "-": moins, "×": fois, "=": égale, "&": et, ".": virgule}
decimal_mark: ","
conjunction: et

# Skipped anywhere, even inside a clause. party/parts.yaml has the longer asides.
fillers:
  [euh, heu, hum, hmm, hm, mm, bah, ben, eh ben, et ben, ah ben, bon ben, beh, alors, du coup, allez, hein, donc, s'il te plaît,
   s'il vous plaît, steuplaît, stp, svp, ne, vraiment, carrément, complètement, totalement, clairement, franchement,
   quand même, un peu, un petit peu, petit, petite, petits, petites, juste, seulement, simplement, monsieur, madame, comme par hasard,
   ah, oh, hé, hop, là, direct, cette fois, sur celle-là, sur ce coup, maintenant, finalement, évidemment, p'tit, p'tite, en fait, putain, vite fait, genre]
# Skipped before a clause, and after it.
openers:
  [ah, oh, hé, eh, et, mais, bon, ok, hop, voilà, tiens, attends, attendez, là, oups, ouh, eh bien, et puis, et bim, bim,
   paf, youpi, ça y est, finalement, bonjour, salut, haha, ha, oui, ouais, vas-y, désolé, pardon, maintenant, enfin]
closers: [merci, voilà, là, quoi, hop, haha, ha, ah, pardon, d'ailleurs, désolé, désolée, maintenant, évidemment, bien sûr]
# {anything} never takes these: « pénalité Léa, elle a rien fait » is a protest, not a call with a reason.
hedges:
  [si, sinon, pourquoi, quand, mais, ou, rien, jamais, aucune, déjà, presque, failli, aurait, aurais, dit, demandé, raison,
   gagné, prochaine, avant, hier, heure, dernièrement, injuste, juste, sûr, sûre, vu, mérite, mérité, rigoles, fou, folle,
   sérieux, sérieuse, droit, bien, bon, malade, tort, accord, faute, rêvé, pénalités, pénalité, rigole, blague, plaisante, toujours, souvent, demain, non]

numbers:
  70: [septante]
  80: [quatre-vingt, huitante, octante]
  90: [nonante]

elisions: {de: "d'"}
# In the host's lines, before a title or a team's name that has its own article.
contractions: {" de Les ": " des ", " à Les ": " aux ", " de L'": " de l'", " à L'": " à l'"}
elide_before: "[aeiou]|h[aeiou]|y[^aeiou]"

# Seating by voice: what any word may follow as a name, what belongs to the name after it,
# names that are ordinary words too, and spare names.
introductions: [je m'appelle, moi c'est, mon prénom c'est, mon nom c'est]
titles: [tata, tatie, tante, tonton, oncle, monsieur, madame, papi, papy, mamie, mamy, pépé, mémé, matante, mononcle]
word_like_names:
  [maman, papa, mamie, mamy, papi, papy, mémé, pépé, grand-mère, grand-père, parrain, marraine, nounou, ben, pierre, rose,
   claire, violette, blanche, marine, marin, prune, olive, aimé, aimée, juste, constant, clément, aurore, ange, max, manuel,
   marie, jean, lou, victoire, france, noël, capitaine, chef, grand-maman, grand-papa, jade, ambre]
nicknames:
  [Capitaine, Renard, Papillon, Crocodile, Kangourou, Chocolat, Dragon, Hérisson, Écureuil, Tournesol, Flamant, Girafe,
   Coccinelle, Dinosaure]
clitics: [vous, toi, moi, nous]  # What ends an order, and never a name: « asseyez-vous ».
