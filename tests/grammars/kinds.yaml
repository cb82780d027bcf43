# One or two sentences of each kind, model-written, by language and game.
# A key is the reading that must be among the first two: its intent, "?" if it is unsure, then its slots' values.
fr:
  none:
    choose trou: [bon alors on se fait un petit Chacun son trou, on joue au jeu avec les doigts]
    choose kartatrou Jade Louis: [on fait un Kartatrou avec Jade et Louis jusqu'à quarante]
    ordinal 2: [euh le deuxième]
    ordinal last: [le dernier]
    bare_names Jade Louis Papa: ["y a Jade qui a cinq ans, Louis qui a sept ans et moi Papa"]
    bare_names Jade: [ben moi eh ben c'est jade]
    bare_names Ben Léa: [ben et léa]
    talk: [je suis crevée, merci Camille, qui veut du guacamole, j'ai pas envie de jouer à Kartatrou]
  trou:
    penalty Tom:
      - Tom s'est trompé
      - oh putain Tom, pénalité !
      - Tom pénalité pénalité pénalité
      - il a pas bougé, Tom
      - Tom, tu t'es encore fait avoir, mon pauvre
      - tabarnak, Tom y s'est fourré de trou
    penalty Lili Tom: [Lili et Tom se sont plantés tous les deux, "Lili s'est trompée, Tom a pas bougé"]
    penalty? Tom: [Tom a triché, pénalité pour Tomounet, "pénalité Tom, on mange des huîtres", je crois que Tom s'est trompé]
    confess: [je me suis trompée, j'ai pas bougé]
    undo: ["je me suis trompé, annule ça", annule annule annule, "laisse tomber, ça compte pas"]
    pause: [attends attends, "deux secondes, on sonne à la porte", "pause, je vais voir si le bébé dort"]
    end: ["bon on arrête là, dis-nous qui a gagné"]
    score first: [c'est qui qui gagne]
    score?: [un petit coup d'œil au classement général]
    talk:
      - Lili s'est trompée de verre
      - Tom a raté son train
      - Tom a failli se tromper
      - Tom s'est pas trompé
      - la dernière fois Tom s'est trompé
      - il paraît que Tom a perdu
      - pénalité pour Tom, non je rigole
      - Tom, plus vite
      - le train a été supprimé
      - Lili aussi veut du café
  kartatrou:
    swap draw: [je pioche]
    swap stuck draw: ["j'ai rien, je prends une carte"]
    swap: [je jette celle-là et j'en prends une autre]
    pile aloud 4 4 2: [quatre plus quatre plus deux, 4 + 4 + 2 = 10]
    pile aloud 4 3 3: [quatre et trois sept et trois dix]
    pile 2 5: [je pose 2 × 5, je pose 2x5, je mets deux cinq]
    pile 5 5: ["je pose cinq et cinq et je pioche, à toi Lili", "je pioche, ah non, je pose cinq et cinq"]
    red Tom: ["tiens Tom, carte rouge, na na nère"]
    guess 2: [euh je crois que c'est moins deux, il faut enlever deux]
    talk: [j'ai dix ans, j'ai un tas de devoirs, je pioche dans les chips, si je pose ça j'ai dix, je donne un bisou à Tom]
  ardoise:
    points 10 Les filles: [dix points aux filles]
    points Tom 0: ["Tom, pas de points"]
    talk: [Tom a marqué deux buts, Tom va marquer cinquante]
en:
  none:
    choose kartatrou: [the kids want to play Kartatrou]
    ordinal 1: [the first one]
    bare_names Jade Daddy: ["there's Jade who is five, and me, Daddy"]
  trou:
    penalty Tom: [Tom got it wrong, "oh damn, Tom, penalty!", "he didn't move, Tom", "ha ha, too slow Tom", Tom's in the wrong hole]
    penalty? Tom: [Tom cheated, "penalty for Tom, we are having oysters"]
    confess: [I messed up]
    pause: [wait wait, "one second, there's someone at the door"]
    talk: [Tom missed his train, Tom nearly got it wrong, yesterday Tom messed up, "penalty for Tom, just kidding", no penalty for Tom]
  kartatrou:
    swap draw: [I draw]
    pile aloud 4 4 2: [four plus four plus two]
    pile 2 5: [I lay 2 × 5]
    talk: [I have ten fingers, if I play this I have ten, I pass the salt]
