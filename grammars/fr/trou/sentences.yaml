title: Chacun son trou
called: "(chacun son trou|chacun sont trou|chacun ses trous)"

rules:
  penalty: (pénalité[s]|péno|péna|pénalty|carte [de] pénalité|point de pénalité)
  a_penalty: "[<one>|une petite|une bonne|une autre|une nouvelle] <penalty> [de plus|en plus|chacun|chacune]"
  give: ((mets|donne|colle|ajoute|rajoute|file)[-lui|-leur|-moi]|met|mettez|donnez|compte|note|inflige|on met|on donne|je mets|je donne|j'ajoute|je rajoute|tu [me|lui] mets|tu [lui] donnes|tu rajoutes|mettre|<can_you> (mettre|donner|ajouter|rajouter|compter|noter)|[il] faut (mettre|donner))
  give_one: ((mets|met|mettez|donne|donnes|ajoute|rajoute|rajoutes|compte|colle|file) [lui] en|j'en (mets|donne)|on en (met|donne)|tu en mets|t'en mets|<can_you> en (mettre|donner)) une [de plus|autre]
  takes: (prend|prends|prennent|prenez|se prend|te prends|se prennent|reçoit|récolte|écope d'|mange)
  take_back: ((enlève|retire)[-lui]|enlèves|retires|enlevez|retirez|ôte|annule|annulez|supprime|efface|on enlève|on retire|on annule|j'enlève|je retire|tu enlèves|tu retires|<can_you> (enlever|retirer|annuler|supprimer))
  for: (pour|à|a|sur|contre)
  culprits:
    - "{player} [<more_culprits>]"
    - "{everyone} [<except>]"
  except: (sauf|à part|excepté|mais pas) [pour|à] {player:spared} [<more_spared>]
  more_culprits: "[et|et aussi|puis|plus] [[une|<a_penalty>] <for>|<penalty>] {player} [aussi] [<more_culprits>]"
  more_spared: "[et] {player:spared} [<more_spared>]"
  he: (il|elle|ils|elles|tu|qui|vous|on)
  has: (<he> [n'] (a|as|ont|avez|avait)|t'as)
  was: (<he> [n'] (est|es|était|étais|sont|étaient|êtes)|t'es|t'étais|c'est|c'était)
  wrong: (mauvais (doigt|trou)|pas le bon (doigt|trou)|erreur de (doigt|trou)|trou (interdit|occupé|déjà pris))
  last: "[arrivé|arrivée|arrivés] [le|la|les|en|bon|bonne] (dernier [arrivé]|dernière [arrivée]|derniers|dernières)"
  slow: "[beaucoup|bien] trop (lent|lente|lents|tard|long|longue)"
  erred: (trompé|trompée|trompés|planté|plantée|gouré|gourée|loupé|loupée|raté|ratée) [de (doigt|trou)]
  a_place: (dans|sur|au) [le|son|ton|mon|un] ([mauvais|même] trou [noir|du milieu|de nez|de souris|de serrure|de fromage|interdit|occupé]|milieu|nez|fromage|la serrure|la souris)
  did:
    - pas (bougé [son doigt|ton doigt|le doigt]|changé [de (trou|doigt)]|réagi|écouté|été assez (vite|rapide)|(mis|pris|utilisé) le bon doigt)
    - (mis|pris|utilisé|gardé|laissé|sorti) (le|son|ton|l') [mauvais] (doigt|trou|pouce|index|majeur|petit doigt) [<a_place>]
    - (triché|raté|loupé|perdu|hésité|bougé [trop tôt|trop tard]|oublié [de (bouger|changer [de (trou|doigt)])]|été <slow>|fini <last>|fait une (faute|erreur)|faux)
  reason:
    - "[pour] (<wrong>|<last>|<slow>|pas bougé|pas changé de trou|en retard|le mauvais (doigt|trou))"
    - <has> [encore] <did>
    - <was> [encore] (<last>|<slow>|[arrivé|arrivée] (en retard|après [moi]|<slow>)|[le] <wrong>|[resté|restée|allé|allée] <a_place>|pas dans le bon trou|pas assez rapide)
    - (<he> (s'est|t'es|se sont|vous êtes)|t'es) [encore] <erred>
    - (<he> [ne] (bouge|bouges) pas|<he> (triche|triches|dort|dors|dormait|dormais|rêve|rêvait|traîne))
  # After a whole call, a reason may be in any words.
  why:
    - <reason>
    - (parce que|parce qu'|car|puisque|puisqu'|vu que|vu qu') {anything}
    - ((il|elle) (a|n'a|est|était|s'est|avait)|(ils|elles) (ont|sont|se sont)|t'as|t'es|tu (as|t'es)|deux doigts) {anything}
    - "[(il|elle|tu|son|ton|le|c'était|c'est|pour) [{anything}]] [déjà|jamais|juste] <in_the_game> [{anything}] [avant|déjà pris]"
  in_the_game: (doigt|trou|pouce|index|majeur|milieu|bougé|bouger|change|changé|trompé|trompée|fallait|dernier|dernière|après|pas [dans] le bon (doigt|trou)|mauvais|dans le trou)
  remark: ({again} [une fois]|aussi|direct|cette fois|sur celle-là|sur cette carte|sur ce coup|pour la peine|et toc|c'est clair|clairement|je (l'ai|t'ai) (vu|vue)|(tous|toutes) les deux|mon chéri|ma chérie)

lists:
  everyone:
    all: (tout le monde|tous [les joueurs]|toute la table|vous tous|nous tous)
  all_round:
    all: (pénalité générale|tournée générale de pénalités)
  again:
    again: (encore|de nouveau|à nouveau|re)

intents:
  # Before `penalty`, so that « non, pénalité Hugo » corrects a call when there is one to correct.
  correct:
    say:
      - <sorry_no> (<is> [pour|à]|pour|plutôt|je voulais dire|j'ai dit|<a_penalty> [<for>]) <players> [<reason>]
      - (non|nan) [pardon] <players> [plutôt]
      - "[<sorry_no>] [<is>] pas [pour] {player:wrong} [mais|<is>] [pour] <players>"
      - "[<sorry_no>] [<is>|j'ai dit] [pour] <players> [et] pas [pour] {player:wrong}"
      - ([<sorry_no>] (en fait|je voulais dire|plutôt|je me suis (trompé|trompée)) [<is>] [pour] <players>|oups <is> <players>|<is> <players> en fait)
    examples: ["non, c'était Hugo", "non, Hugo", "pas Léa, Hugo", "c'était Hugo, pas Léa", en fait c'est Hugo]

  penalty:
    say:
      - "[<sorry_no>] [{again}|cette fois|c'est|ça fait|ça c'est|ça fera|<there_is>|<give>] <a_penalty> [aussi] [<for>] <culprits> [[<why>] [<remark>]|pénalité|<reason> [et] <a_penalty> [<for>] <culprits> [<why>]]"
      - <a_penalty> [<for>] {player:wrong} <sorry_no> [<for>] <players>
      - >-
        [pour] <culprits> [{again}|c'est|ça fait|ça te fait|t'as|tu as|mets-lui|donne-lui] <a_penalty> [pour toi|pour vous|pour elle|pour lui] [<why>] [<remark>]
      - (<a_penalty> pour (toi|vous|moi)|[<one>] faute [de|d'|pour]) <culprits> [<why>]
      - (<give_one>|<give> une) <for> <culprits> [<why>] [<remark>]
      - ([{again}] une [de plus|autre]|plus <one>) pour <culprits> [<reason>]
      - <culprits> [il|elle|tu|vous|ils] (<takes> [{again}] <a_penalty>|(en|s'en|t'en) (prend|prends|prennent|prenez) [{again}] une) [<why>]
      - "{everyone} [prend|a|reçoit] <a_penalty> <except>"
      - c'est <players> qui (prend|prennent) (la|une) <penalty> [<why>]
      - (tu prends|tu te prends|prends|vous prenez) <a_penalty> <culprits> [<why>]
      - (pénalise|je pénalise|on pénalise|tu pénalises|<can_you> pénaliser) <culprits> [<why>]
      - <culprits> [est|sont|tu es|t'es] (pénalisé|pénalisée|pénalisés|pénalisées) [<why>]
      - <wrong> [pour] <players> [<a_penalty>]
      - <players> (<wrong> [<a_penalty>]|faute)
      - <players> (<reason>|a <did>|s'est <erred>|est <last>) <a_penalty>
      - <reason> <a_penalty> [<for>] <culprits>
      - <reason> <players> <a_penalty>
      - "{all_round:everyone} [<except>]"
      - ({again} [pour] <players>|<players> {again})
    examples:
      - pénalité pour Léa
      - pénalité Léa, Hugo et Inès
      - pénalité Léa, elle a pas bougé
      - pénalité à tous sauf Léa
      - Léa, pénalité
      - pénalité pour Léa, euh non, Hugo
      - pénalité pour toi, Léa
      - mets-en une à Léa
      - une de plus pour Hugo
      - Léa prend une pénalité
      - tout le monde prend une pénalité sauf Léa
      - c'est Léa qui prend la pénalité
      - tu prends une pénalité, Hugo
      - pénalise Hugo
      - Léa est pénalisée
      - mauvais doigt, Léa
      - Léa, mauvais trou
      - Hugo s'est trompé, pénalité
      - trop lent, pénalité pour Hugo
      - t'as pas bougé Léa, pénalité
      - pénalité générale
      - encore Hugo

  nameless_penalty:
    say: ["[<one>] pénalité [pour|pour moi|pour lui|pour elle|pour toi]"]
    examples: [pénalité, pénalité pour moi]

  # Only in answer to « Qui ? », which the party's `players` answers too.
  culprits:
    say: ["([<is>] {everyone} [<except>]|<is> encore <players>|[<is>] <players> (<reason>|je crois))"]
    examples: [tout le monde, "Hugo, il était dernier"]

  also:
    say:
      - (et|et aussi|et puis|plus|pareil|idem|même chose|n'oublie pas|oublie pas) [pour|à|une pour] <players> [aussi|pareil] [<reason>]
      - "[pour] <players> (aussi|également|pareil) [<reason>]"
    examples: [et Hugo, Hugo aussi]

  remove:
    say:
      - "[<sorry_no>] <take_back> ((la|une|sa|cette) [dernière] <penalty> (de|d'|à|pour)|<penalty> [pour]) <players>"
      - <players> (enlève-lui|retire-lui|enlève|retire) (une|sa|la) <penalty>
      - <take_back> (pour|(celle|la dernière) (de|d')|[en] une (à|pour|de)|la (à|pour)) <players>
      - ((une [<penalty>]|<penalty>) (de moins|en moins|annulée)|moins <one>) pour <players>
    examples: [enlève la pénalité de Léa, retire la pénalité d'Inès, annule pour Léa, "Léa, enlève-lui une pénalité", une pénalité en moins pour Léa]

  next:
    say:
      - "[la|à la|carte|la carte|on passe à la|passe à la|on passe à la carte|passe à la carte|lis la|envoie la] (suivante|suivant)"
      - (au suivant|[la] prochaine [carte]|la suite|[une] autre carte|nouvelle carte|[la] carte d'après|next)
    examples: [suivante, carte suivante, prochaine carte]
  nobody:
    say: ["([non|c'est|c'était|pour|<there_is>] personne|pénalité pour personne|tout le monde est bon|personne [ne] s'est trompé)"]
    examples: [personne]
  replay:
    say: ["(on la refait|on la rejoue|on la recommence|refais-la|relis-la|on refait (la|cette) carte|on refait celle-là)"]
    examples: [on la refait]
  which_card:
    say:
      - (<is> quoi|<is> quelle|quelle était|quelle est) [la] [dernière] carte
      - (la carte <is> quoi|(répète|redis|relis) la carte)
    examples: ["c'était quoi, la carte", répète la carte]
  which_round:
    say: ["((on (en est|est) à|c'est) quelle manche|il reste combien de manches|(c'est qui|qui est) l'arbitre|qui arbitre)"]
    examples: [on est à quelle manche, c'est qui l'arbitre]
  end_round:
    say: ["(fin de [la] manche|[la] manche [est] (finie|terminée)|c'est la fin de la manche|c'était la dernière carte|on a fini la manche|[<there_is>] plus de cartes)"]
    examples: [fin de la manche]

  rounds:
    say: ["[on fait|on joue|on joue en|en|on va faire|une partie en] [juste|seulement] {1..30:number} [seule] manche[s] [seulement]"]
    examples: [trois manches]
  host_reads:
    say: ["(c'est toi qui (lis|lit|annonces) [les cartes]|tu lis les cartes|lis les cartes)"]
    examples: [c'est toi qui lis]
  table_reads:
    say:
      - (c'est (nous|moi) qui (lisons|lit|lis) [les cartes]|(on lit|je lis) les cartes [nous-mêmes]|on (joue avec|prend) les vraies cartes)
      - (compte|tu comptes) (juste|seulement) les (points|pénalités)
    examples: [c'est nous qui lisons, compte juste les points]
  with_judge:
    say: ["[on joue] avec (un arbitre|arbitre)"]
    examples: [avec un arbitre]
  without_judge:
    say: ["([on joue] sans arbitre|pas d'arbitre|tout le monde joue)"]
    examples: [sans arbitre]
  manual_pace:
    say: ["(attends qu'on dise suivante|[en] mode manuel|à notre rythme|carte par carte)"]
    examples: [à notre rythme]
  timed_pace:
    say: ["(enchaîne (les cartes|tout seul)|[en] mode automatique)"]
    examples: [enchaîne les cartes]

decoys:
  - "[non] [<there_is>|c'est] (pas de|pas une|pas|aucune|jamais de|zéro|plus de|sans) <penalty> [[<for>] <culprits>]"
  - "<players> [n'] [a|as|prend] (pas de|pas|aucune) <penalty>"
  - "[ne] (mets|donne) pas [de] <penalty> <for> <players>"
  - "[ne|n'] (enlève|retire|annule) pas la <penalty> <of_player>"
  - "[{player}] (t'aurais|tu aurais|il aurait|elle aurait|aurait) (dû|pu) (avoir|prendre) <a_penalty> [{player}]"
  - (ça mérite|ça mériterait|ça vaut|ça vaudrait|tu mérites|c'est presque|presque|c'était presque|peut-être) <a_penalty> [[<for>] {player}]
  - "[{player}] (si (tu bouges|tu triches|tu continues|il bouge|elle bouge|ça continue)|sinon|la prochaine fois|encore une fois et) [c'est] <a_penalty> [[<for>] {player}]"
  - <a_penalty> [<for>] {player} (si (tu bouges|tu triches|il bouge|elle bouge)|la prochaine fois|ou pas|ou quoi|non|c'est pas juste|n'importe quoi)
  - "[attention] [{player}] (tu vas|il va|elle va|va|tu risques de) [te|se] (prendre|avoir) <a_penalty> [{player}]"
  - <a_penalty> [<for>] {player} (il|elle|tu) (était|est|a|avait|as|étais) [dans] le bon (trou|doigt)
  - <a_penalty> [<for>] {player} ((il|elle) s'est pas (trompé|trompée)|(il|elle) (était|est) pas [le|la] (dernier|dernière))
  - (oh non|et alors) {player}
  - attention [à la] <penalty> [{player}]
  - (pourquoi|comment ça|est-ce que c'est|c'est quoi cette|si|quand) <a_penalty> [[<for>] {player}]
  - "{player} (a|en a|a eu|avait) [déjà] {0..12:number} [<penalty>]"
  - (il a dit|elle a dit|t'as dit|j'ai pas dit|qui a dit|on a dit|il faut dire|tu dis) <a_penalty> [<for>] {player}
  - (un verre [de rouge|d'eau]|une bière|un café|une part|une pizza|un point|une carte) pour {player}
  - (trou du milieu|trou des autres|le pouce|pouce|le majeur|le petit doigt|pas le trou (noir|de nez|de serrure|de souris|de fromage))
