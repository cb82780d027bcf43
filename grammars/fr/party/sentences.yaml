# Rules that every file may use, the answers to the host's questions, and talk. docs/sentences.md has the syntax.

rules:
  one: (un|une)
  is: (c'est|c'était)
  there_is: "[il] y a"
  there_is_no: "[il] y a pas"
  can_you: >-
    (tu peux|peux-tu|est-ce que tu (peux|pourrais)|tu pourrais|pourrais-tu|tu veux bien|tu peux-tu|tu sais|tu saurais|(pouvez|
    pourriez|voulez)-vous|vous (pouvez|pourriez)|veux-tu)
  shall_we: >-
    (on peut|on va|est-ce qu'on (peut|pourrait)|on pourrait|on peut-tu|peut-on|on (veut|voudrait|aimerait) [bien]|nous (allons|
    voulons|voudrions|aimerions|pouvons)|je propose (de|qu'on))
  we_want: (on veut|on voudrait|je veux|je voudrais|<shall_we>|j'aimerais [bien]|(j'ai|on a) (envie|le goût) de)
  of_player: (de|d') {player}
  players: "{player} [<more_players>]"
  more_players: "[et|et aussi|puis|et puis] {player} [<more_players>]"
  the_scores: >-
    (le score|les scores|les points|le classement|les résultats|les comptes|le pointage|les totaux|le total|le décompte|
    le bilan|le podium)
  units: (points|pénalités)
  sorry_no: (non|nan|ah non|mais non|euh non|pardon|non pardon|oups|non non)
  who: (qui|c'est qui qui|qui est-ce qui|qui c'est qui|c'est qui)
  erred: >-
    (trompé|planté|gouré|loupé|raté|vautré|foiré|viandé|ramassé|fourré|mêlé|(emmêlé|mélangé) [les (pinceaux|doigts|pédales)]|
    embrouillé|fait (avoir|eu|prendre|piéger|griller|pogner|attraper))

lists:
  place:
    1: (premier|première|numéro un|un)
    2: (deuxième|second|seconde|numéro deux|deux)
    3: (troisième|numéro trois|trois)
    4: (quatrième|numéro quatre)
    5: (cinquième|numéro cinq)
    6: (sixième|numéro six)
  last:
    last: (dernier|dernière)
  other:
    other: autre

intents:
  "yes":
    kind: answer
    say:
      - >-
        (oui|ouais|ouaip|ok|d'accord|c'est ça|exact|exactement|tout à fait|bien sûr|carrément|absolument|je confirme|
        on confirme|volontiers|yes|yep|ouep|mouais|voui|affirmatif|évidemment|certainement|parfaitement|effectivement|dac|d'acc|
        ça marche|ça roule|banco|avec plaisir|pourquoi pas|si tu veux|je veux bien|on veut bien|c'est exact|c'est correct|
        tu l'as dit|et comment|grave|mets-en|validé|confirmé|sûr [et certain]|certain|c'est sûr|(on est|je suis) (sûr|certain)|
        voilà|vas-y|c'est bon|fais-le|bonne idée|ça me va|ça nous va)
      - >-
        (oui|ouais) ([on] (arrête|stoppe) [tout|là|la partie]|efface [tout]|c'est le dernier|on reprend|c'est (fini|juste|
        bien lui|bien elle)|pour de (bon|vrai)|{anything})
      - (on est [toujours|tous] là|je suis là|c'est bien ça|présents)
    examples: [oui, ouais, c'est ça, oui c'est bon, oui on va se coucher, on est là]
  "no":
    kind: answer
    say:
      - >-
        (non|nan|nope|négatif|[non] (pas du tout|surtout pas|pas encore|pas maintenant|pas tout de suite|pas question|
        (absolument|certainement|sûrement|vraiment) pas|jamais de la vie|hors de question|laisse (tomber|faire)|c'est pas ça|
        pas la peine|c'était (une blague|pour rire)|je (rigole|rigolais|plaisante|plaisantais|blague|blaguais)|j'ai rien dit|
        fausse alerte|arrête pas|on arrête pas|on a pas fini))
      - non (c'est bon|on continue|merci|{anything})
    examples: ["non", nan, "non, on finit la manche"]
  players:
    kind: answer
    say: ["[c'est|c'était] [pour|à|sur|chez|contre] <players> [c'est moi|je crois]", "(moi|c'est moi) <players>"]
    examples: [Léa, c'est Léa et Hugo, "moi, Léa"]
  number:
    kind: answer
    say: ["[ça fait|c'est|il vaut|elle vaut] {0..199:number} [je crois]"]
    examples: [trois]
  ordinal:
    kind: answer
    say:
      - >-
        [on (prend|fait|veut|choisit)|je (prends|veux|choisis|préfère)|on joue|c'est|plutôt|va pour|prendre|faire] (le|la|l'|
        au) ({place:number}|{last}|{other}) [jeu|choix] [que t'as (dit|proposé)]
    examples: [le premier, on prend le deuxième, l'autre]

decoys:
  - (j'ai|t'as|il a|elle a|on a|ils ont|c'est) annulé [le resto|le restaurant|la réunion|ça]
  - >-
    (on reprend pas|annule pas|c'est pas parti|pas de pause|pas prêt|(je suis|on est) pas [encore] prêt|(vous êtes|t'es|
    êtes-vous|qui est) prêt|oui mais)
  - "{player} (passe|passe-moi|tu me passes|donne-moi) (les chips|le sel|le pain|l'eau|la bouteille)"
  - (bravo|merci|bien joué|attention|salut|vas-y|allez|c'est pas) {player}
  - (merci|bravo|coucou|vas-y|regarde|écoute) {name}
  - >-
    (c'est pas vrai|c'est pas juste|n'importe quoi|tu rigoles|à table|bon appétit|joyeux (noël|anniversaire)|tchin [tchin]|
    mais arrête|[vas-y] toi commence|en revanche|(prendrai|aurai) ma revanche|(j'ai|on a|il a|elle a) (fait|pris) une pause|
    (bonne nuit|au revoir|tais-toi) (les enfants|<my> <little_one>|{player}))
