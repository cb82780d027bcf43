# What is said in every game, and between games. Templates are hassil's; docs/extending.md explains them.

rules:
  one: (un|une)
  is: (c'est|c'était)
  there_is: "([il] y a|ya)"
  there_is_no: "([il] (y|n'y) a|ya) pas"
  can_you: (tu peux|peux-tu|est-ce que tu peux|tu pourrais|tu veux bien)
  we_want: (on veut|on voudrait|je veux|je voudrais|on va|on peut|on aimerait|j'aimerais)
  of_player: (de|d') {player}
  players: "{player} [<more_players>]"
  more_players: "[et|et aussi|puis] {player} [<more_players>]"
  names: "{name} [<more_names>]"
  more_names: "[et|et puis|puis] {name} [<more_names>]"
  the_game: "[à|au|aux|un|un petit|une|le|la|les|du|de|des] {game}"
  the_scores: "(le score|les scores|les points|le classement|les résultats|les comptes)"
  units: (point[s]|pénalité[s])
  sorry_no: "(non|nan|ah non|mais non|euh non|pardon|non pardon)"

lists:
  oneself:
    me: ([moi] je suis|j'suis)

intents:
  start:
    say:
      - "[c'est bon] c'est (parti|partie) [mon kiki|les amis|pour la (première|deuxième|troisième|dernière) manche]"
      - "[c'est bon] [on est|nous sommes|{oneself}|tout le monde est|tous] (prêt|prêts|prête|prêtes) [c'est parti|on y va|partez]"
      - ([c'est bon] on y va|allons-y|allez-y|vas-y|vas-y lance|en avant|go|let's go|top départ|[à vos marques prêts] partez)
      - (on commence|on démarre|on peut commencer|on peut y aller|on attaque|<can_you> (commencer|y aller|lancer)) [la partie|la manche]
      - ((commence|démarre) [la partie|la manche|le jeu]|(lance|on lance) (la partie|la manche|le jeu))
      - "[c'est parti pour la] (manche suivante|prochaine manche|nouvelle manche)"
    examples: [c'est parti, prêts, on y va, on commence, lance la partie, manche suivante]

  score:
    say:
      - "[quel est|quels sont|c'est quoi|(donne|dis|rappelle|redonne)[-moi|-nous]|<can_you> [nous|me] (donner|dire|rappeler)|on peut avoir] <the_scores>"
      - (score|scores|classement|<the_scores> c'est quoi|fais le point|c'est quoi mon score|ça (fait combien|donne quoi) <the_scores>)
      - (on en est où|où on en est|où en est-on|où en sommes-nous|où est-ce qu'on en est|on est à combien|on en est à combien|ça fait combien en tout|on a combien) [dans les scores|[au niveau] des scores|au score|de points]
      - "[c'est] qui [est-ce qui|c'est qui|qui] (gagne|mène|perd|est en tête|est devant|est premier|est dernier|a gagné|est en train de gagner|a le (plus|moins) de <units>)"
      - "[il|elle] (a|en a|est à|en est à) combien [de <units>] {player}"
      - "{player} [il|elle] ((a|en a|est à|en est à) combien [de (<units>|tas)]|en est où)"
      - combien [de <units>] (a|en a|pour|il a|elle a|elle en a|il en a) {player}
      - "[quel est|c'est quoi] le score <of_player>"
      - (j'ai|j'en ai|j'en suis à) combien [de <units>]
    examples:
      [quel est le score, les scores, score, on en est où, qui gagne, "elle a combien, Léa", Léa en a combien,
       combien de pénalités pour Léa, le score d'Inès, j'ai combien]

  undo:
    say:
      - (annule|annuler|annulez|annulation|on annule|j'annule|<can_you> annuler) [ça|la dernière [pénalité]|le dernier [coup|tas]|le coup|ce coup|la pénalité]
      - (<sorry_no>|erreur) (annule|annuler) [ça]
      - "[<sorry_no>] (je me suis|j'me suis|je m'suis|on s'est) (trompé|trompée|trompés|planté|plantée|gouré|gourée) [annule [ça]]"
      - (reviens|retour|on revient) en arrière
      - (efface|enlève|retire|oublie) (ça|la dernière [pénalité]|le dernier coup)
    examples: [annule, annule ça, "non, annule", je me suis trompé, reviens en arrière, efface ça]

  redo:
    say:
      - (rétablis|rétablir|rétablissez|on rétablit|<can_you> rétablir) [ça|la|le|la pénalité|le coup]
      - "[<sorry_no>|finalement|en fait] (remets-la|remets-le|remets ça|annule l'annulation)"
    examples: [rétablis, remets-la]

  pause:
    say:
      - "[on fait une|on fait [la]|faisons une|fais [une]|mets|mets en|mets sur|on met en|on se met en|une|petite|on fait une petite|<can_you> (faire une|mettre en)] pause [pipi]"
      - (temps mort|mets (le jeu|la partie) en pause|stop|attends (deux secondes|une minute|une seconde))
    examples: [pause, on fait une pause, temps mort]

  resume:
    say:
      - "[c'est bon] (on reprend|reprends|reprenons|reprise|on peut reprendre|<can_you> reprendre|on continue|on repart) [la partie|le jeu]"
      - (c'est reparti|on y retourne|fin de la pause|la pause est finie)
    examples: [on reprend, c'est reparti]

  repeat:
    say:
      - (répète|répétez|répéter|redis|redis-le|<can_you> (répéter|redire)) [ça|un peu]
      - (j'ai|je n'ai|on a|on n'a) (pas|rien) [bien] (entendu|compris)
      - (t'as dit quoi|tu as dit quoi|qu'est-ce que (t'as|tu as) dit)
    examples: [répète, j'ai pas entendu, t'as dit quoi]

  help:
    say:
      - (aide|à l'aide|de l'aide|aide-moi|aide-nous|au secours|j'ai besoin d'aide)
      - ((je|on) (dis|dit|dois dire|doit dire|peux dire|peut dire|fais|fait) quoi|qu'est-ce (que je|qu'on) (dis|dit|peux dire|peut dire|dois dire|doit dire|fait))
    examples: [aide, je dis quoi]

  teach:
    say:
      - (on joue comment|comment on joue|comment ça se joue|comment ça marche|ça se joue comment|comment est-ce qu'on joue) [<the_game>]
      - "[c'est quoi|quelles sont|(explique|rappelle|dis|donne)[-moi|-nous]|<can_you> [nous|m'] expliquer] (les règles|la règle) [du jeu|<the_game>]"
      - (apprends-nous [à jouer]|on [ne] connaît pas les règles|explique[-moi|-nous] le jeu|on s'entraîne|on fait un essai|un tour pour du beurre)
    examples: [on joue comment, comment on joue à Kartatrou, c'est quoi les règles, on fait un essai]

  explain:
    say:
      - (c'est quoi|qu'est-ce que c'est [que]|ça veut dire quoi|que veut dire|qu'est-ce que ça veut dire|explique[-moi|-nous]|comment (ça marche|marche|on joue)|on fait quoi (sur|avec|pour)) [déjà] {topic} [déjà]
      - ((elle|il|ça) (fait|sert à|vaut|veut dire) quoi|(que fait|qu'est-ce qu'elle fait|qu'est-ce qu'il fait|qu'est-ce que fait|à quoi sert|à quoi (elle|il|ça) sert)) [déjà] {topic} [déjà]
      - "{topic} (c'est quoi|[elle|il|ça] (fait|sert à|veut dire) quoi|ça marche comment|on fait quoi) [déjà]"
      - "{question:topic}"
    examples: ["c'est quoi, trou des autres", "ça veut dire quoi, le pouce", "il fait quoi, le pouce", "le majeur, c'est quoi", il y a combien de manches]

  sum:
    say:
      - <sum> (ça fait|ça vaut|elle vaut|ça donne|c'est|égale|égal|font) (combien|quoi)
      - (combien (font|fait|ça fait|vaut|valent)|c'est combien|ça (fait|vaut) combien|calcule) <sum>
    examples: ["trois trous plus deux, ça fait combien", combien font cinq et trois]

  set_score:
    say:
      - ((mets|met|remets|mettez|passe|fixe|corrige|on met|<can_you> mettre) {player} à {0..199:number} [<units>]|mais {player} à {0..199:number})
      - "[mets|met|mais|remets|corrige] le score <of_player> (à|c'est|est de) {0..199:number} [<units>]"
    examples: [mets Léa à trois, mais léa à trois, mets le score d'Inès à 12]

  what_was_noted:
    say:
      - ((t'as|tu as) (noté|compté|marqué|compris) quoi|qu'est-ce que (t'as|tu as) (noté|compté|marqué|compris))
      - (c'était|c'est|elle était|il était) pour qui [la dernière [pénalité]|le dernier [tas]]
      - (c'était quoi le dernier coup|(la dernière [pénalité]|le dernier tas) c'était pour qui)
    examples: [t'as noté quoi, "c'était pour qui, la dernière", c'était quoi le dernier coup]

  last_winner:
    say:
      - "[c'est] qui [est-ce qui|qui] (a|avait) gagné (la dernière fois|la dernière partie|l'autre fois|hier|la fois d'avant)"
    examples: [qui a gagné la dernière fois]

  louder:
    say:
      - "[parle|<can_you> parler] [un peu|encore] plus fort"
      - ((monte|augmente) [un peu] le (son|volume)|on [ne] t'entend pas [bien])
    examples: [plus fort, monte le son]
  softer:
    say:
      - "[parle|<can_you> parler] [un peu|encore] (moins fort|plus bas)"
      - ((baisse|diminue) [un peu] le (son|volume)|(c'est|tu parles) trop fort)
    examples: [moins fort, baisse le son]
  faster:
    say: ["([va|on va|lis|<can_you> aller] [un peu|encore] plus vite|accélère [un peu]|plus rapide|c'est trop lent)"]
    examples: [plus vite]
  slower:
    say:
      - "([va|on va|lis|<can_you> aller] [un peu|encore] (moins vite|plus lentement|plus doucement)|ralentis [un peu]|pas si vite|(ça va|tu vas) trop vite|c'est trop rapide)"
    examples: [moins vite]

  "yes":
    say:
      - (oui|ouais|ouaip|ok|okay|d'accord|c'est ça|exact|exactement|tout à fait|bien sûr|carrément|absolument|je confirme|on confirme|volontiers)
      - ([oui|ouais] (c'est bon|c'est sûr|vas-y)|(oui|ouais) (sûr|on est sûrs|je veux bien|on arrête|arrête|efface [tout]|c'est le dernier|on reprend|on confirme))
      - (on est [toujours|tous] là|je suis là|c'est bien ça)
    examples: [oui, ouais, c'est ça, oui c'est bon, on est là]
  "no":
    say: ["(non|nan|[non] (pas du tout|surtout pas|pas encore|pas maintenant|laisse tomber|c'est pas ça)|non (c'est bon|on continue))"]
    examples: [non, nan]

  end:
    say:
      - "[stop|c'est fini] (on arrête|on s'arrête|j'arrête|arrête|arrêtons|<we_want> arrêter|on abandonne) [de jouer|la partie|le jeu|tout|ici]"
      - (fin de [la] partie|fin du jeu|(termine|on termine|stoppe) (la partie|le jeu)|on a fini de jouer|la partie est (finie|terminée)|on [ne] joue plus)
    examples: [on arrête, fin de la partie]
  rematch:
    say:
      - (on en refait une [autre|dernière]|on en fait une (autre|dernière)|on refait une partie|on rejoue|on recommence [la partie|une partie|à zéro]|on remet ça|encore une partie|une autre partie|[une] nouvelle partie)
      - "[on fait|on prend|je veux] [la|une|ma|notre] revanche"
    examples: [on en refait une, revanche]
  sleep:
    say: ["(tais-toi|silence|dors|va dormir|endors-toi|bonne nuit|au revoir|arrête d'écouter|mets-toi en veille|repose-toi)"]
    examples: [tais-toi]
  wake:
    say: ["(réveille-toi|debout|bonjour|bonsoir|salut|coucou|t'es là|tu es là|tu m'entends)"]
    examples: [réveille-toi]
  erase:
    say: ["(oublie-nous|oublie tout|efface (tout|l'historique|nos parties|toutes les parties|nos noms|nos prénoms))"]
    examples: [oublie-nous]

  choose:
    say:
      - (on joue|si on jouait|on rejoue|on fait|on refait|on se fait|jouons|on passe|lance|on lance|on change pour|<we_want> (jouer|faire)) [une partie] <the_game> [avec <names>]
    examples: [on joue à Chacun son trou, "on joue à chacun son trou avec Zoé et Bob"]
  game_named:
    say: ["[une partie] <the_game>"]
    examples: [chacun son trou]
  games:
    say:
      - (on joue à quoi|à quoi on joue|quels jeux [tu connais]|(t'as|tu as) quoi comme jeux|tu connais quels jeux|<we_want> jouer|on joue|on change de jeu|change de jeu|un autre jeu|on joue à autre chose)
    examples: [on joue à quoi, on change de jeu]

  introduce:
    say:
      - "[moi] (moi c'est|moi je suis|je m'appelle|j'm'appelle|mon (nom|prénom) (c'est|est)|appelle-moi) {name} [et (lui|elle) c'est {name}]"
      - (on joue avec <names>|avec {name} <more_names>|les joueurs (sont|c'est) <names>)
    examples: [moi c'est Zoé, je m'appelle Bob, "avec Zoé, Bob et Nina"]
  # Too close to ordinary talk to be heard except while seating.
  bare_names:
    say:
      - "[c'est|je suis|avec|<there_is>|on est|nous c'est|moi|aussi|ensuite|après [c'est]|puis|(lui|elle) c'est|(il|elle) s'appelle|voici] <names> [aussi]"
    examples: [Zoé, Zoé et Bob, il y a Zoé]
  unclear_name:
    say: ["(moi c'est|je m'appelle) [{anything}]"]
    examples: [je m'appelle comme ça]
  rename:
    say: ["<sorry_no> [c'est|moi c'est|je m'appelle|j'ai dit] {name} [[et] pas {player}]"]
    examples: ["non, c'est Zoé"]
  join:
    say:
      - (rajoute|ajoute|on rajoute|on ajoute|<can_you> (rajouter|ajouter)|inscris) <names> [à la partie|au jeu]
      - <names> (joue avec nous|joue aussi|veut jouer|nous rejoint|vient jouer|rejoint la partie|jouent avec nous)
    examples: [rajoute Mamie, Zoé joue avec nous]
  leave:
    say:
      - "{player} (s'en va [se coucher]|doit partir|part|nous quitte|quitte la partie|arrête (de jouer|la partie)|[ne] joue plus|[ne] veut plus jouer|abandonne|va se coucher|est parti|est partie)"
      - (enlève|retire|supprime) {player} (de la partie|du jeu|des joueurs|de la liste)
      - on (continue|joue) sans {player}
    examples: [Hugo s'en va, retire Hugo de la partie, on continue sans Hugo]
  # While seating only.
  unseat:
    say: ["((enlève|retire|supprime) {player}|{player} [ne] joue pas)"]
    examples: [enlève Léa]
  seated:
    say: ["(c'est tout [le monde]|c'est bon|c'est fini|on est (au complet|tous là)|tout le monde est là|<there_is> tout le monde|[<there_is>] personne d'autre|c'est complet|j'ai fini)"]
    examples: [c'est tout]
  usual:
    say: ["((comme|les mêmes que) d'habitude|comme d'hab|[avec] les mêmes [joueurs]|[les mêmes que|comme] la dernière fois|comme tout à l'heure)"]
    examples: [comme d'habitude]

  # Answers to the host's questions.
  players:
    say: ["[c'est|c'était] [pour|à|sur|chez] <players>"]
    examples: [Léa, c'est Léa et Hugo]
  number:
    say: ["{0..199:number}"]
    examples: [trois]

decoys:
  - (j'ai|t'as|il a|elle a|on a) annulé [le resto|le restaurant|la réunion|ça]
  - (on arrête pas|on n'arrête pas|on reprend pas|on ne reprend pas|annule pas|n'annule pas|c'est pas parti|pas de pause|pas prêt|pas prêts|(je suis|on est) pas (prêt|prêts))
  - "{player} (passe|passe-moi|tu me passes|donne-moi) (les chips|le sel|le pain|l'eau|la bouteille)"
  - (à toi|mais non|bravo|merci|bien joué|attention|salut|vas-y|c'est pas) {player}
  - (je sais|c'est pas grave|c'est pas vrai|c'est pas juste|n'importe quoi|tu rigoles|trop drôle|oh là là|à table|bon appétit|joyeux (noël|anniversaire)|tchin [tchin])
