# What the three races of the Kartatrou box share.

rules:
  done: "[tout] (fini|terminé)"
  all_laid: (tout (posé|rangé|placé|mis|classé)|(posé|rangé|placé) toutes (mes|ses) cartes|plus de cartes|plus rien)
  came_first: (en premier|(le|la) plus rapide|le premier|la première|d'abord|avant|premier)

parsing:
  asides: ["((on a|j'ai) [tout|bien] (vérifié|recompté|compté|regardé|contrôlé)|après vérification|j'ai gagné|stop)"]

intents:
  finished:
    say:
      - "[[moi] j'ai|on a|c'est] <done> [[pour|c'est|moi c'est] <players>]"
      - >-
        (<players> [a|ont|j'ai|il a|elle a|c'est|vient de]|c'est {player} qui a) (<done> [(tous|toutes) (ses|mes) (tas|cartes)|
        (ses|mes) tas|(sa|ma) (ligne|rangée|suite|série|colonne)|de (ranger|poser|classer|placer) [(ses|mes) cartes]]|finir|
        <all_laid>) [aussi|<came_first>]
      - >-
        ((<there_is>|j'ai|on a|il [en] reste|y en a) plus [de (cartes|pioche|paires|jumelles)|rien|aucune carte] [sur la table]|
        la (pioche|table) est (vide|finie)|on a tout (ramassé|pris|trouvé|retrouvé|attrapé)|(c'était|c'est|
        voilà) la dernière (paire|carte)|(on a (trouvé|ramassé|pris)) toutes les (paires|cartes|jumelles)|toutes les (cartes|
        paires|jumelles) sont (prises|ramassées|parties|trouvées)|plus (de|aucune) carte)
      - >-
        ((c'est|moi c'est|ici) {player} j'ai <done>|(ça y est|c'est bon|c'est fait) pour <players>|j'ai <all_laid> [[c'est|
        moi c'est] {player}]|(il|elle) a <done> {player}|c'est {player} [qui (a gagné|gagne)|qui est] <came_first>|
        c'est {player} qui a gagné|{player} [il|elle] (a gagné|est <came_first>|<came_first>)|(le premier|
        la première) <is> {player})
    maybe: ["(stop|ça y est [{player}]|{player} ça y est|j'ai gagné|top|prems)"]
    cues: ["<players> + <all_laid> + ...", "<players> + <done>", "(<done>|plus de cartes|tout ramassé)"]
    examples: [fini, "Tom, fini", Lili a terminé, y a plus de cartes, c'est Tom le premier]
  all_good:
    say:
      - >-
        [c'est bon] (tout est (bon|juste|correct|ok|parfait|en ordre|dans l'ordre|bien (rangé|placé)|à sa place|nickel|beau)|
        c'est [tout] (juste|bon|correct|parfait|exact|nickel|beau|validé|ok)|tout (bon|juste)|le compte (est bon|y est)|(il|
        elle|{player}) a [tout] (bon|juste)|(les|ses|tous les|tous ses) tas (sont (bons|justes|corrects)|font [bien|tous] dix)|
        (les|ses) cartes sont (bien (rangées|placées)|bonnes)|ça (fait [bien] dix partout|fait bien dix|colle|joue)|c'est bien [ça]|c'est [dans] le bon ordre|(il|elle|
        {player}) a tout bien (mis|placé|rangé|fait)|(je|on) valide|validé|rien à (dire|redire|signaler)|sans faute|impeccable|
        nickel)
      - >-
        (<there_is_no>|pas|aucune|zéro|<there_is> aucune|je vois (pas|aucune)|(il|elle) a (pas fait|fait aucune)|(il|
        elle) s'est pas) [d'|de] (erreur|faute|trompé)
    maybe: [parfait]
    cues: ["(tout|tous|tas|cartes) + (bon|juste|correct|exact|dans l'ordre|bien (placé|rangé))"]
    examples: [tout est bon, c'est juste, y a pas d'erreur]
  mistake:
    say:
      - >-
        [<sorry_no>] (<there_is>|(il|elle|{player}) a fait|t'as fait|je vois|(j'ai|on a) (trouvé|vu)) (une|un|deux|des) (erreur|faute|
        problème|souci|bug) [de calcul|dans (un|le|son) tas]
      - >-
        [<sorry_no>] (c'est (faux|pas bon|pas juste du tout|pas correct|raté|pas dans l'ordre|pas [dans] le bon ordre)|ça (va|
        colle|joue) pas|ça fait (pas dix|<not_ten>)|erreur|faux|(il|elle|tu|{player} [il|elle]) ((s'est|t'es) <erred> [(sur|
        avec|pour|dans) (le|les|un|son) ({0..5:ignored}|tas|dernier [tas])]|a (faux|mal (compté|rangé|placé|calculé)|
        inversé {anything}))|(<there_is> (un tas|une carte)|(ce|son|le|un|ton) [premier|deuxième|troisième|quatrième|
        dernier] tas|celui-là|celle-là|y en a (un|une)|<there_is> (un truc|quelque chose) [de]|(le|son|ton) {0..5:ignored}|
        (cette|une) carte) [qui|il|elle] ([est] (faux|fausse|pas (bon|bonne)|mal (placée|rangée)|pas à (sa|la bonne) place|
        au mauvais endroit)|fait (<not_ten>|pas dix)))
      - (il|elle|{player}) a mis (un|le) {0..5:ignored} (sous|sur|avec|à la place (de|du)|au lieu (de|du)|dans) [le|les|un] {0..5:ignored}
    cues: ["(erreur|faute|faux|trompé|mal (placé|rangé|compté|mis)|inversé|à l'envers|pas bon|pas dix)"]
    examples: [y a une erreur, c'est faux, elle a mis un trois sous le quatre]
  why:
    kind: answer
    say: ["[mais|et] (pourquoi [ça]|comment ça [se fait]) [[c'est] ({player:ignored}|lui|elle|personne) [qui] (gagne|a gagné)|j'ai (perdu|pas gagné)]"]
    examples: [pourquoi, pourquoi c'est Lili qui gagne]
  correct:
    say: ["((<sorry_no>|en fait) <is> {player} [<came_first>|qui a <done> [<came_first>]]|[<is>] pas {player:wrong} [<is>] {player})"]
    examples: ["non, c'était Lili"]

decoys:
  - "[{player}] [j'ai|a|t'as] (pas|presque|bientôt|pas encore) <done>"
  - (t'as|tu as|qui a|vous avez|quand t'as|si t'as) <done> [{player}]
  - un deux [trois [quatre [cinq [six [sept [huit [neuf [dix]]]]]]]]
