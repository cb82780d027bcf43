title: Kartatrou
called: (kartatrou|carte à trous|carte à trou|cartes à trous|karta trou|cartatrou|kartatrous)

rules:
  lays: (pose|a posé|met|a mis|joue|a joué|fait|a fait)
  i_lay: (je pose|j'pose|j'ai posé|je vais poser|on pose|(il|elle) (pose|a posé))
  i_play: (je (joue|pose|mets|donne|lance|sors)|j'ai (joué|posé|mis)|(il|elle|on) (joue|pose|met)|mets)
  a_pile: "[encore] (un [autre|nouveau|petit|deuxième|troisième|dernier]|le [deuxième|troisième|dernier]|mon [premier|deuxième|troisième|dernier]|son [premier|deuxième|troisième|dernier]|{2..5:count}) (tas|paquet[s]) [de dix [points]] [de plus]"
  at: (pour|sur|à|a|contre|devant|chez)
  holes: trou[s]
  stuck: (je [ne] peux (pas [jouer]|rien faire)|j'ai (rien|pas dix))

  # Cards, as people say them.
  card:
    - ({0..20:value}|(le|une carte [à|de|qui vaut]|une à|la carte à|un autre) {0..20:worth}) [point[s]|moins {0..9:subtract}]
    - un {0..20:after_one} [moins {0..9:subtract}]  # One card, or two: the game decides.
    - "{2..5:copies} (fois|cartes (de|à)) {0..20:worth}"
    - "{0..5:slip} (non|pardon|non pardon) {0..20:value}"
    - "[une carte à|une à] {0..9:holes} <holes> [(plus {0..9:add}|moins {0..9:subtract}) [doigt[s]]|sans calcul]"
    - "[le|un|mon|son|la carte] {joker} [[à|de|pour|qui vaut|qui fait|vaut] {0..9:joker_value}]"
  cards: (<card> [[et|puis|et puis|avec|et encore] <cards>]|({0..20:value}|un {0..20:after_one}) plus <cards>)
  pile_cards: "[un tas [avec]] <cards> [(ça fait|égale|font) dix]"
  sum: (<cards>|{0..100:value} <more_terms>)
  more_terms: ((plus|et|et plus) {0..100:add}|moins {0..100:subtract}) [<more_terms>]

  red: (carte rouge|carton rouge|rouge)
  violet: (carte violette|violette|violet|[carte] mauve)
  blue: (carte bleue|bleue|bleu|carte je devine)
  green: (carte verte|verte)
  a: (la|une|ma|sa|le|un)

  # « Je devine »
  written: (c'est (écrit|marqué)|<there_is> (écrit|marqué)|il est (écrit|marqué)|(ça|la carte) dit|c'était (écrit|marqué)|le calcul c'est)
  i_think: ([moi] je (pense|crois|dis) [que|qu']|je sais|je dirais|je devine [que]|peut-être|à mon avis|ça doit être)
  operation:
    - (plus {0..9:add}|moins {0..9:subtract}) [doigt[s]]
    - ({0..9:add} [doigt[s]] (de plus|en plus)|{0..9:subtract} [doigt[s]] (de moins|en moins))
    - "[il] (faut (enlever|retirer)|on enlève|on retire) {0..9:subtract}"
    - "[il] (faut (ajouter|rajouter)|on ajoute|on rajoute) {0..9:add}"
    - "{no_sum}"
  item:
    - "[<there_is>|j'en vois|je vois|elle a|j'ai|ma carte a|la carte a|c'est] {0..9:holes} [seul|petit|petits] <holes>"
    - (([il] y en a|j'en vois|j'en compte|elle en a) [que|qu'] {0..9:holes} [seul]|{1..1:holes} seul|juste {1..1:holes})
    - ((ma carte|la carte|sa carte|la mienne) [elle]|elle|ça) (vaut|fait) {0..20:value} [point[s]]
    - ((la valeur|sa valeur) [c'est]|qui vaut|vaut|valeur|c'est un|c'est une carte (à|de)) {0..20:value}
    - "{0..20:value} point[s]"
    - "[<i_think>] [<written>|c'est|ça fait|<there_is>|c'est un|c'est une carte] <operation> [sur la carte|je crois|je pense|peut-être]"
    - "[<i_think>] (<written> {0..9:size} [doigt[s]]|{0..9:size} doigt[s])"
    - "[<i_think>] [c'est] {0..20:bare} [je crois|je pense]"
  items: "[{rather}] <item> [[et] <items>]"

lists:
  joker:
    joker: (joker|jokère)
  no_sum:
    none:
      - (<there_is_no>|pas|aucun|sans|<there_is> aucun|elle a pas|elle n'a pas) [de|d'] calcul[s]
      - "[([il] (y|n'y) a|ya)] rien [d'écrit|de marqué|du tout|écrit|n'est écrit]"
  rather:
    rather: (non|nan|pardon|plutôt|enfin|ah non|ou plutôt|en fait|je veux dire|attends)
  sign:
    plus: plus
    minus: moins

intents:
  pile:
    say:
      - "[<there_is>|c'est|ça fait|ajoute|rajoute|mets|donne|compte|note|<can_you> (noter|mettre|compter|ajouter)] <a_pile> (pour|à|chez) ({player}|moi)"
      - "{player} [aussi] [il|elle] [<lays>|a|a réussi|marque|gagne|vient de (poser|faire)] <a_pile> [aussi]"
      - "{player} [il|elle] (a fait|fait|a posé|pose|marque|a marqué|vient de faire) dix [points]"
      - ((dix [points] [de plus]|tas) pour|(ajoute|rajoute|donne) dix [points] (à|pour)) {player}
      - (<a_pile> {player}|pour {player} <a_pile>)
      - "[c'est bon] [moi [aussi]] (<i_lay>|j'ai [fait|trouvé|réussi à faire]|je fais|(il|elle) a fait) (<a_pile>|dix [points])"
      - "[moi] (<i_lay>|je mets) <pile_cards> [pour {player}]"
      - "{player} [il|elle|je] (pose|a posé) <pile_cards>"
    examples:
      - un tas pour Tom
      - deux tas pour Maman
      - Tom pose un tas
      - Tom a fait dix
      - dix points pour Lili
      - un tas, Tom
      - je pose un tas
      - j'ai dix
      - je pose cinq, trois et deux
      - je pose trois trous plus deux, quatre et le joker à un
      - Lili pose cinq et cinq
      - j'ai réussi à faire dix
      - je pose un cinq, un trois et le joker à deux
      - je pose deux fois cinq
  mistake:
    say:
      - "[<sorry_no>] (<there_is>|c'est|(il|elle) a fait|t'as fait) une (erreur|faute) [de calcul|dans le tas]"
      - "[<sorry_no>] ((ça|le tas|ton tas|son tas) [ne] (fait|faisait) pas dix|ça fait (huit|neuf|onze|douze) pas dix|le tas est faux|c'est pas dix|erreur de calcul) [{player}]"
      - "[<sorry_no>] ({player} (s'est (trompé|trompée)|a mal compté|a fait une erreur)|(il|elle) a mal compté|(enlève|retire) le tas <of_player>)"
    examples: [y a une erreur, ça fait pas dix, Tom s'est trompé, enlève le tas de Tom]
  correct:
    say:
      - (<sorry_no>|en fait) <is> [pour|sur|chez] {player} [[et] pas {player:wrong}]
      - "[<sorry_no>] [<is>] pas [pour|sur|chez] {player:wrong} [mais|<is>] [pour|sur|chez] {player}"
      - ([<sorry_no>] <is> le tas <of_player>|<sorry_no> (pour|sur|chez) {player})
    examples: ["non, c'était Lili", "pas Tom, Lili", "non, chez Lili"]
  swap:
    say:
      - "[moi|<stuck>] (j'échange|je change|je vais (échanger|changer une carte)|(il|elle) (échange|change)) [une carte|ma carte|de carte|sa carte|une]"
      - "[moi] (je fais un échange|[<stuck>] je passe [mon tour]|(il|elle) passe [son tour]|(je jette une carte|je remets une carte dans la pioche) [et je pioche]|je [me] défausse [une carte]|j'en (échange|change) une)"
      - "{player} [il|elle] ((échange|a échangé) [une carte|sa carte]|(change|a changé) (une|de) carte|passe [son tour])"
    examples: [j'échange, je change une carte, elle échange, je passe, Tom échange]
  red:
    say:
      - "[<i_play>|{player:actor} <lays>] [<a>] <red> <at> {player}"
      - (<i_play> <a> <red>|[une] carte rouge [{player}]|{player:actor} <lays> <a> <red>)
      - "{player} (carte rouge|carton rouge|(prend|reçoit) <a> <red>|[toi] tu [ne] joues pas|tu (passes|sautes) ton tour|je te (mets|donne|pose) <a> <red>)"
      - (tu [ne] joues pas|tu (passes|sautes) ton tour|je te (mets|donne|pose) <a> <red>|[une] <red> pour toi) {player}
    examples: [carte rouge pour Tom, rouge sur Tom, je joue la rouge, "Tom, tu ne joues pas", "tu joues pas, Tom"]
  green:
    say:
      - "[{player}] (si [si] [moi] je joue|[<i_play> <a>|j'ai <a>|une] carte verte|[<i_play>|j'ai|je contre avec] <a> verte) [carte verte|si je joue]"
      - ([<a>] <green> (pour|de|d'|à) {player}|{player} (<lays>|a|contre avec) <a> <green>)
    examples: ["si, je joue", carte verte, Tom joue sa verte]
  # Only while the host waits for a green.
  has_one:
    say: ["(j'en ai une|je contre)"]
    examples: [j'en ai une]
  violet:
    say:
      - "[<i_play>|{player:actor} <lays>] [<a>] <violet> <at> {player}"
      - (<i_play> <a> <violet>|[une] carte violette [{player}]|{player} carte violette|{player:actor} <lays> <a> <violet>)
      - "[{player}] je (pioche|prends) [une carte] dans ton jeu [{player}]"
      - (je|{player:actor}) (pioche|prends|prend) [une carte] (chez|dans le jeu (de|d')) {player}
      - (je (pioche|prends|pique|vole) une carte à|je te (prends|pique|vole) une carte) {player}
    examples: [je prends une carte à Tom, violette sur Tom, carte violette, "je pioche une carte dans ton jeu, Tom", je pioche chez Tom]
  blue:
    say:
      - "[moi] ((je|{player:actor}|il|elle) devine|je (vais|veux) deviner|je (joue|pose|fais) [la|un] je devine) [[une carte] (<at>|avec|dans le jeu (de|d')|[la carte] (de|d')) {player}|[ta carte] {player}] [<items>]"
      - "{player} je devine [ta carte|chez toi]"
      - "[<i_play>|{player:actor} <lays>] [<a>] <blue> <at> {player}"
      - (<i_play> <a> (<blue>|je devine)|[une] carte bleue [{player}]|{player} carte bleue|carte je devine)
    examples: [je devine, je devine chez Tom, "Tom, je devine", la bleue sur Maman, carte bleue]

  objection:
    say:
      - "[<sorry_no>] (en fait|en vrai|sur la carte) [<written>|<is>] <operation> [en fait]"
      - (<sorry_no>|mais) (<written>|c'était) <operation>
      - <written> <operation> (en fait|en vrai|sur la carte)
    examples: [en fait c'est écrit moins un, "non, c'est écrit plus deux", y a marqué plus un sur la carte]
  # Before `guess`, which takes the same words until the card is turned over.
  read_out:
    say: [<written> <operation>]
    examples: [y a marqué moins deux]
  guess:
    say:
      - <items>
      - "[<written>|c'est|de|en] {sign}"
    examples:
      [trois trous, y en a trois, un seul, trois, ma carte vaut un, elle vaut quatre, ça fait cinq, c'est écrit moins deux,
       plus un, y a marqué plus trois, deux de moins, plus deux doigts, il n'y a pas de calcul, y a pas de calcul,
       sans calcul, y a rien d'écrit, "moins un, euh non, moins deux", moins]
  special_card:
    say: ["(<is>|je suis (tombé|tombée) sur) (une [carte] (spéciale|rouge|verte|bleue|violette|orange)|un joker|le joker)"]
    examples: [c'est une spéciale, c'est un joker]
  only_specials:
    say: ["(j'ai|je n'ai|(il|elle) [n'] a|<there_is>) que des [cartes] spéciales"]
    examples: [j'ai que des spéciales]
  hint:
    say:
      - "[donne-moi|je veux|je peux avoir|tu me donnes|<can_you> me donner] (un [petit] indice|indice)"
      - (je [ne] sais pas|j'sais pas|chais pas|j'en sais rien|aucune idée|c'est trop dur|j'y arrive pas|je n'y arrive pas|comment on fait|aide-moi)
    examples: [un indice, je sais pas]

  whose_turn:
    say: ["(c'est à qui [le tour|de jouer]|à qui (le tour|de jouer|c'est)|qui (joue|doit jouer|commence)|c'est le tour de qui|(c'est qui|qui c'est|qui est-ce) qui joue|c'est à moi|c'est mon tour)"]
    examples: [c'est à qui]
  give_turn:
    say: ["[<sorry_no>] (c'est à {player} [de jouer]|[c'est] (au|le) tour <of_player>|à {player} de jouer|{player} c'est à toi [de jouer])"]
    examples: [c'est à Tom]
  empty_deck:
    say: ["((<there_is>|[il] n'y a|on a|on n'a) plus de (pioche|cartes [dans la pioche])|plus de pioche|la pioche est (vide|finie|épuisée))"]
    examples: [y a plus de pioche]
  starter:
    say: ["({player} commence|c'est {player} (qui commence|le plus jeune|la plus jeune))"]
    examples: [Lili commence]
  target:
    say: ["([on va|on joue|on continue|on peut aller] jusqu'à|on joue (en|à)|on fait une partie en|partie en) {0..199:number} [points]"]
    examples: [on va jusqu'à quarante]
  points_only:
    say: ["((compte|tu comptes|on compte|garde) (juste|seulement|que) les points|[on joue] sans les tours|(n'annonce|annonce) pas les tours)"]
    examples: [compte juste les points]
  keep_turns:
    say: ["(annonce|compte|gère|[on joue] avec) les tours"]
    examples: [annonce les tours]

decoys:
  - un deux [trois [quatre [cinq [six [sept [huit [neuf [dix]]]]]]]]
  - "{0..10:number} et {0..10:number} [ça fait|font] {0..20:number}"
  - (j'ai|{player} a) (presque|pas|pas encore|bientôt) dix [ans]
  - ça fait presque dix
  - (j'ai|{player} a) dix ans
  - (si|pourquoi|et si|quand) (je joue|je mets|je pose|tu joues|tu mets) (<a> (<red>|<violet>|<blue>|<green>) [<at> {player}]|un tas)
  - (pas de|aucun|pourquoi [un]|si c'est un|presque un|il a dit un|elle a dit un) tas pour {player}
  - (pas de|pourquoi|attention) <red> <at> {player}
  - <there_is> un tas de (linge|vaisselle|choses|trucs)
  - un (verre de|petit) rouge pour {player}
  - "{player} a [déjà] {0..10:number} (tas|points) déjà"
  - "{player} a déjà {0..10:number} tas"
  - (je|il|elle) (pioche|repioche) [une carte]
  - (je [ne] pose pas|j'ai pas de tas|je [ne] devine pas|j'échange pas|je [ne] passe pas)
