topics:
  milieu:
    about: "[la carte] [le] (trou du milieu|milieu)"
    ask: qui perd (au|sur le|sur) [trou du] milieu
    answer: Tous les doigts filent au milieu, et seul le dernier arrivé a perdu.
  autres:
    about: "[la carte] [le] trou des autres"
    answer: Il faut viser le trou d'un autre joueur, jamais celui du milieu, et changer si on y était déjà.
  chacun:
    about: "[la carte] chacun son trou"
    answer: Chacun ramène son doigt dans son propre trou, et celui qui y est déjà ne bouge pas.
  doigt:
    about: "[la carte] [le|du] (doigt|pouce|majeur|petit doigt|l'auriculaire)"
    ask: (on joue avec|c'est avec) quel doigt
    answer: On change de trou avec le doigt annoncé, pour cette carte seulement.
  interdit:
    about:
      - (les cartes|une carte) (orange|oranges)
      - "[la carte] [pas] [le] trou (noir|de nez|de serrure|de souris|de fromage|interdit)"
      - ni (nez|noir|serrure|souris|fromage) ni (nez|noir|serrure|souris|fromage)
    answer: Il faut changer de trou, en évitant ceux que la carte interdit.
  pile:
    about: (les cartes|les trous) (superposées|superposés|empilées|empilés)
    ask: "[est-ce que] le milieu [il] (est interdit|compte pour combien [de trous])"
    answer: Le milieu ne fait qu'une place, interdite dès qu'un de ses trous est nommé.
  rester:
    ask: "[est-ce qu'|est-ce que] (on peut|on a le droit de|je peux|j'ai le droit de) (rester [dans (le même|son|mon) trou]|ne pas bouger)"
    answer: On ne reste que si l'on est déjà dans le trou demandé, ou si toutes les autres places sont interdites.
  penalite:
    about: (une|la|les) pénalité[s]
    ask: quand est-ce qu'on (prend|a) une pénalité
    answer: On en prend une en se trompant de trou ou de doigt, en restant sur place quand la carte fait bouger, ou en arrivant dernier dans un trou occupé.
  arbitre:
    about: (l'arbitre|un arbitre)
    answer: L'arbitre ne joue pas la manche, c'est lui qui annonce les fautes.
  manches:
    about: (une manche|trou trou fort)
    ask: (<there_is>|on fait|on joue) combien de manches
    answer: On joue en principe une manche par personne, et celui qui a le moins de pénalités est Trou Trou Fort.
  but:
    ask: (comment on gagne|on gagne comment)
    answer: Celui qui a pris le moins de pénalités à la fin est Trou Trou Fort.
