# What the host can be told to do, in every game.

rules:
  the_last_move: >-
    (ça|tout ça|la|le|celle-là|celui-là|la dernière [pénalité|action|chose]|le dernier [coup|tas|truc|point|score]|(le|ce) coup|
    (la|cette|sa) pénalité|ce que (je viens de dire|j'ai dit|tu viens de (noter|faire|mettre|compter)|t'as (noté|mis|compté)))
  i_erred: ((je me suis|on s'est) <erred>|j'ai (fait une (erreur|bêtise|boulette|gaffe)|dit une (bêtise|connerie)|mal vu|parlé trop vite))
  a_moment: ((deux|trente|cinq|une) secondes|(une|deux|cinq|dix) minutes|un (instant|moment)|minute [papillon]|seconde|deux sec)
  break_reason:
    - <there_is> <determiner> {anything} qui {anything}
    - (on|ça|quelqu'un) (sonne|frappe|toque|cogne|a sonné) [à la porte]
    - >-
      (je|on|faut que je|je dois|on doit) (vais|va|aille|aller) (aux toilettes|faire pipi|pisser|au petit coin|(chercher|ouvrir|
      répondre|voir|sortir|fumer|boire|manger|coucher|prendre) [{anything}])
    - >-
      ({player:ignored} (est au téléphone|est pas (là|prêt)|revient|(est|va) aux toilettes|est parti {anything})|(on est|
      je suis) pas prêt|<there_is> (le téléphone|quelqu'un|le livreur|le four|ça) [qui (sonne|frappe|arrive)|à la porte]|
      je reviens|(le téléphone|mon (téléphone|portable|cell)) sonne|j'ai un appel|le (bébé|petit) pleure|(les pizzas|
      le livreur) (arrive|est là|sont là)|(j'ai|on a) renversé {anything})
  other_table: "[mais] (sans <players> [[et|mais] avec <names>]|avec <names> [en plus|aussi] [[et|mais] sans <players>])"
  the_sound: le (son|volume)

lists:
  oneself:
    me: "[moi] je suis"

intents:
  start:
    kind: order
    say:
      - "[c'est bon|attention] c'est parti [mon kiki|pour la (première|deuxième|troisième|dernière) manche]"
      - >-
        [c'est bon] [on est [tous]|nous sommes [tous]|{oneself}|tout le monde est|tous] [fin] (prêt|prêts|prête|
        prêtes) [à (jouer|commencer)|c'est parti|on y va|partez]
      - >-
        (on y va|on joue|allons-y|allez-y|vas-y|en avant [la musique|toute]|en route|en piste|go|let's go|top départ|
        [à vos marques] [prêts] [feu] partez|[à vos marques] prêts feu [go]|trois deux un [zéro] (partez|go|top|c'est parti)|
        un deux trois (partez|go)|feu|fais péter|fais-nous rêver|c'est quand (tu veux|vous voulez)|on attend plus que toi|
        à toi de jouer|on t'attend|(les doigts|tous les doigts|les cartes) sont (en place|prêts|distribuées)|roule ma poule|
        roulez jeunesse|que la partie commence|quand tu veux|on t'écoute|on est (chauds|parés|partis|en place|installés)|
        tout le monde est (en place|installé)|c'est bon pour (moi|nous|tout le monde))
      - >-
        ((on|<can_you>|on peut|nous pouvons) (commence|démarre|débute|attaque|y aller|starte) [la partie|la manche|le jeu|
        la course|à jouer]|(commence|démarre) (la partie|la manche|le jeu|la course)|démarre)
      - >-
        ((lance|on lance|envoie|balance|pars|fais partir) (la partie|la manche|le jeu|la course|le chrono|la sauce|
        la première [carte]|les cartes|ça)|lance|envoie|envoyer|balance|mets en (route|marche)|on (essaie|joue|
        y va) pour de (vrai|bon)|on se lance|commençons|(lis|donne|tire)[-nous] la première [carte]|première carte|
        donne[-nous] le (départ|top|signal))
      - >-
        ([c'est parti pour la|on passe à la|on (fait|attaque) la] (manche suivante|prochaine manche|nouvelle manche)|
        on (passe à|fait|attaque|lance) la (deuxième|troisième|dernière) manche)
    maybe: ["(commence|à toi|c'est bon|on est bons|ça y est)"]
    cues: ["(commence|démarre|prêts|lance|partez|y aller|première carte|départ)"]
    examples: [c'est parti, prêts, on y va, on commence, lance la partie, manche suivante]

  undo:
    kind: order
    say:
      - (annule|annuler|annulez|annulation|on annule|j'annule|<can_you> annuler|cancelle|undo|contrôle Z|ctrl Z) [<the_last_move>]
      - >-
        (<sorry_no>|erreur|<i_erred>|c'était (une blague|pour rire)|je (rigole|rigolais|plaisantais|blaguais)) (annule|efface|
        enlève|retire) [<the_last_move>]
      - >-
        ((reviens|retour|on revient|revenir|retourne|recule|un coup) [d'] [un (coup|cran|tour)] en arrière|(fais|machine|
        marche) [machine|marche] arrière)
      - "[on|je] (efface|enlève|retire|oublie|supprime|vire|raye|barre|ôte|défais|défaire|ignore|tiens pas compte de) <the_last_move>"
      - >-
        ((on|tu) (la|le) compte pas|(ça|elle|celle-là|celui-là|ce coup-là) [elle|il|ça] compte pas|[la|le] (compte|
        note) pas <the_last_move>|(la|le) (compte|note) pas|fallait pas [la|le] (compter|noter)|fausse (alerte|manip)|
        c'était une erreur|erreur de ma part|au temps pour moi|autant pour moi|j'ai rien dit|fais comme si j'avais rien dit)
    maybe:
      - >-
        (efface|enlève|retire|oublie|en fait non|finalement non|c'était (pour rire|une blague)|t'as mal (compris|entendu)|
        c'est pas ce que j'ai dit|tu t'es trompé)
    cues: ["(annule|efface|en arrière|compte pas|(enlève|retire) (ça|la|le))"]
    examples: [annule, annule ça, "non, annule", "je me suis trompé, annule", reviens en arrière, efface ça, ça compte pas]
  # A game may take it for a player's own fault. Otherwise it undoes.
  confess:
    say: ["[<sorry_no>] [c'est moi] <i_erred>"]
    examples: [je me suis trompé]
  redo:
    kind: order
    say:
      - (rétablis|rétablir|rétablissez|on rétablit|<can_you> rétablir|restaure) [<the_last_move>]
      - >-
        [<sorry_no>|si] (remets(-la|-le) [lui]|remettre (ça|la pénalité)|remets (ça|la pénalité|le tas|comme (avant|c'était))|
        annule l'annulation|fallait (pas (annuler|l'enlever)|(la|le) (garder|laisser))|remets ce que t'as (enlevé|annulé|effacé|
        retiré)|(elle|il|ça) comptait)
    cues: ["(rétablis|rétablir) + ...", "(remets|remettre) + (la|le|ça|annulé|enlevé)"]
    examples: [rétablis, remets-la]

  pause:
    kind: order
    say:
      - >-
        [on fait (une|un|la)|on fait|faisons une|fais [une]|faire une|mets|mets (en|sur)|mettre [en|sur]|on met [en|sur]|
        on se met en|une|on prend (une|un)|prendre une|je demande une|(j'ai|on a) besoin d'une|on se fait une|pèse sur] (pause|
        break|coupure) [pipi|clope|café|toilettes|bière|apéro|goûter|technique|cigarette|dessert] [[de] <a_moment>]
      - >-
        (temps mort|time out|(mets|mettre) (le jeu|la partie|ça|toi) (en|sur) pause|stop|[on] (arrête|s'arrête|stoppe|souffle|
        attends|patiente|bouge pas|laisse-nous|donne-nous|laisse-moi|donne-moi) <a_moment> [pour {anything}]|[on] (suspend|fige|
        gèle|interromps) (la partie|le jeu)|laisse-nous souffler|on (souffle [un coup]|interrompt)|<break_reason> attends|
        minute papillon)
      - (attends|<a_moment>|stop|bouge pas) <break_reason>
    maybe: ["(attends attends|<a_moment>|(attends|attendez)(-nous|-moi))"]
    cues:
      - ((faire|fais|faisons|fait|prend|prendre|veux|besoin d'|demande) (une pause|un break)|en pause|temps mort) + ...
      - pause
      - (attends|stop|bouge pas|<a_moment>|patiente) + <break_reason> + ...
      - stop stop + ...
    examples: [pause, on fait une pause, temps mort, "deux secondes, on sonne à la porte"]
  resume:
    kind: order
    say:
      - >-
        [c'est bon] (on reprend|reprends|reprenons|reprise|[on peut|<can_you>] reprendre|on continue|continue|continuons|
        on repart|[on] (relance|redémarre|poursuit)) [la partie|le jeu|à jouer|[là] où (on|t') ([en] était|s'était arrêté)]
      - >-
        (c'est reparti [mon kiki|pour un tour]|[on] y retourne|[on] s'y (remet|remettre)|fin de la pause|la pause est (finie|
        terminée)|pause (finie|terminée)|finie la pause|(enlève|arrête) la pause|(on est|je suis|nous sommes|
        tout le monde est) (revenu|de retour)|(nous|me) revoilà|remets en (route|marche))
    maybe: ["(c'est bon|on est [tous] là|tout le monde est là)"]
    cues: ["(reprend|reprendre|continue|reparti|revenus|de retour|y retourner|relance)"]
    examples: [on reprend, c'est reparti]

  louder:
    kind: order
    say:
      - "[parle|<can_you> parler|mets|cause] [un peu|encore|beaucoup] plus fort"
      - >-
        ((monte|augmente|remonte|hausse|pousse) (<the_sound>|le ton|la voix)|monte un peu|plus de (son|volume)|(on|
        je) (t'entend|entend|vous entend) (pas [bien|assez]|rien|mal|à peine)|[c'est|tu parles] (pas assez fort|trop bas|
        trop doucement))
    cues: ["(le son|volume) + (monte|augmente|plus|fond) + ...", "parle + plus fort + ...", plus fort, "t'entend + (pas|rien|mal) + ..."]
    examples: [plus fort, monte le son]
  softer:
    kind: order
    say:
      - "[parle|<can_you> parler|mets] [un peu|encore|beaucoup] (moins fort|plus bas)"
      - >-
        ((baisse|diminue|descends|réduis) (<the_sound>|le ton|la voix|d'un ton)|baisse|moins de (son|volume|bruit)|[c'est|
        tu parles|t'es] [beaucoup|bien] trop fort|(crie|hurle|gueule) (pas|moins)|arrête de (crier|hurler|gueuler)|tu (cries|
        hurles|gueules)|tu (nous|me) casses les oreilles|pas si fort|chuchote|tu fais trop de bruit|(mets-la|
        mets-toi) en sourdine|parle [plus] doucement)
    cues: ["(le son|volume) + (baisse|diminue|moins) + ...", "moins fort + ...", "(trop fort|baisse)"]
    examples: [moins fort, baisse le son]
  faster:
    kind: order
    say:
      - "[va|on va|lis|parle|<can_you> aller|enchaîne|passe les cartes] [un peu|encore|beaucoup] (plus vite|plus rapide|plus rapidement)"
      - >-
        ([on] (accélère|speede|speed|active) [le rythme|la cadence]|(augmente|monte) (le rythme|la cadence|la vitesse)|(c'est|
        ça va|tu vas) [beaucoup|bien] trop (lent|lentement|mou|long)|(c'est|ça va) pas assez (vite|rapide)|ça traîne|
        on s'endort|(dépêche|grouille|magne)[-toi]|passe la (seconde|deuxième)|mets (le turbo|la gomme|les gaz)|du nerf|
        c'est (lent|mou|longuet))
    cues: ["(accélère|speede) + ...", "(plus vite|trop lent|plus rapide)"]
    examples: [plus vite, accélère]
  slower:
    kind: order
    say:
      - >-
        [va|vas-y|on va|lis|parle|<can_you> aller] [un peu|encore|beaucoup] (moins vite|moins rapide|plus lentement|plus lent|
        plus doucement|doucement|mollo|tranquille)
      - >-
        ([on] (ralentis|ralentit|ralentir|ralentissez) [le rythme|la cadence]|(baisse|diminue|réduis) (le rythme|la cadence|
        la vitesse)|[va] pas si vite|[ça va|tu vas|c'est|t'es|tu lis|tu parles] [beaucoup|bien] trop (vite|rapide)|(on a|
        j'ai) pas le temps [de (suivre|bouger|réfléchir)]|(laisse|donne)(-nous|-moi) ((le|plus de) temps|respirer) [entre (les|
        deux) cartes]|calme-toi|calme le jeu|du calme|(on arrive|j'arrive) (pas|plus) à suivre|(on suit|je suis) plus|
        lève le pied)
    cues:
      - (ralentis|ralentir|moins vite|trop vite|trop rapide|plus de temps|le temps de suivre) + ...
      - (lentement|doucement)
      - (rythme|cadence|vitesse) + (calme|baisse|moins|diminue)
    examples: [moins vite, ça va trop vite]

  set_score:
    say:
      - >-
        ((mets|met|remets|mettez|mettre|remettre|passe|fixe|corrige|on met|
        <can_you> mettre) {player} à {0..199:number} [<units>]|mais {player} à {0..199:number})
      - "[mets|met|mais|remets|corrige|change] le (score|compteur|total) <of_player> (à|c'est|est de) {0..199:number} [<units>]"
      - (corrige {player} [il|elle] (a|en a|est à)|{player} [il|elle] (devrait|doit) (être à|en avoir|avoir)) {0..199:number} [<units>]
    maybe: ["{player} [il|elle] (en a|est à|a) {0..199:number} [<units>] ([et] pas [à] {0..199:ignored}|en (fait|vrai))"]
    cues: ["{player} + à {0..199:number} + (score|mets|remets|corrige|total)"]
    examples: [mets Léa à trois, mais léa à trois, mets le score d'Inès à 12, Léa devrait être à deux]

  end:
    kind: order
    say:
      - >-
        [stop|c'est fini] (on arrête|on s'arrête|j'arrête|arrêtons|<we_want> (arrêter|s'arrêter)|on abandonne|on stoppe|
        on [va] en reste là) [de jouer|la partie|le jeu|les frais|tout|ici|là|ça là] [pour (ce soir|aujourd'hui)]
      - >-
        (fin de [la] partie|fin du jeu|[on] (arrête|termine|stoppe|quitte|finis|abandonne|clôture|laisse tomber|(mets|
        mettre) fin (à|au)) (la partie|le jeu|cette partie)|arrête tout|[on a] (fini de jouer|assez joué)|la partie est (finie|
        terminée)|partie (finie|terminée)|on (joue plus|veut plus jouer)|([c'est] (fini|terminé)|c'est tout|ça suffit|
        c'est assez|on a fini) pour (ce soir|aujourd'hui)|on range [tout|le jeu]|on (remballe|plie)|game over)
    maybe: ["(arrête|c'est fini|c'est terminé)"]
    cues: ["(arrête|termine|fin|finir|stoppe) + (partie|jeu|jouer)", "(on|nous) (arrête|s'arrête|arrêtons)"]
    examples: [on arrête, fin de la partie]
  rematch:
    kind: order
    say:
      - >-
        ([on] [s'] en (refait|refaire|rejoue|relance) une [autre|dernière]|[on] [s'] en (fait|faire|joue) une (autre|dernière|
        deuxième)|[on] [se] (refait|refaire|relance|rejoue) une [autre|nouvelle|dernière] (partie|game)|[on] (remet|
        remettre) le couvert|(relance|refais|remets)-nous une [partie]|[on] (fait|faire|lance|joue) une (autre|nouvelle|
        dernière|deuxième) (partie|game)|(on rejoue|rejouer|[on] recommence) [la partie|une partie|à zéro|au même jeu|tout|
        du début|avec les mêmes]|([on] remet|remets-nous) ça [avec] [les mêmes]|on s'en refait une|encore une [partie|dernière]|
        une autre [partie|game]|une dernière [partie]|[une] nouvelle partie|on repart pour (un tour|une [partie])|
        la même [chose]|on joue encore|je veux (rejouer|encore jouer|recommencer))
      - "[on fait|on prend|je veux|on veut|je (demande|réclame|prends)|faire] ([la|une|ma|notre] revanche|la belle) [<other_table>]"
      - (on en refait une|on rejoue|on recommence|une autre partie|encore une [partie]) <other_table>
    maybe: ["encore [une fois]"]
    cues: ["(revanche|(autre|nouvelle|dernière) partie|refait une|en refaire) + ...", "(rejoue|recommence)"]
    examples: [on en refait une, revanche, revanche sans Hugo, on rejoue avec Zoé]
  sleep:
    kind: order
    say:
      - >-
        (tais-toi|taisez-vous|te taire|silence|dors|[va|aller] dormir|(va|aller) te coucher|endors-toi|bonne (nuit|soirée)|
        [on te dit] au revoir|bye|ciao|tchao|à (demain|bientôt|la prochaine|plus)|arrête (d'écouter|de parler)|[mets-toi|
        te mettre] en veille|repose-toi|te reposer|éteins-toi|t'éteindre|coupe-toi|ferme-la|ta gueule|laisse-nous tranquilles|
        fais dodo|on a plus besoin de toi)
    cues: ["(bonne nuit|au revoir|ciao|tchao|bye|à bientôt|à la prochaine|t'éteindre|éteins-toi|en veille|tais-toi|te taire) + ..."]
    examples: [tais-toi]
  wake:
    say: ["(réveille-toi|debout|bonjour|bonsoir|salut|coucou|allô|t'es là|es-tu là|tu m'entends|tu dors)"]
    examples: [réveille-toi]
  erase:
    kind: order
    say:
      - >-
        (oublie-nous|oublie tout|(efface|supprime|oublie) (tout|l'historique|nos parties|toutes les parties|nos noms|
        nos prénoms|nos données|ta mémoire))
    examples: [oublie-nous]
