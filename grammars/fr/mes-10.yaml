title: Mes dix et plus
called: (mes|mais|les|mets) dix et plus
include: [race]

rules:
  full_piles: "{0..15:piles} tas [de dix]"
  rest: ([un] (dernier|petit) [tas]|un tas|un|un reste) (de|d'|à) {0..20:rest} [point[s]]
  laid: (<full_piles> [[et|plus] <rest>|(et|plus|et il me reste) {0..9:rest}]|<rest>)
  grand_total: "{0..199:number} [point[s]] [en tout|au total]"

intents:
  correct:
    say: ["(<sorry_no>|en fait) <is> {player}"]
    examples: ["non, c'était Lili"]
  total:
    say:
      - "[{player}] [j'ai|a] <laid> [[donc|ça fait|soit|donc ça fait|ce qui fait|égale|en tout] <grand_total>]"
      - "[{player}] [j'ai|a|ça fait|ça me fait] {0..199:number} (point[s] [en tout]|en tout|au total) [pour {player}]"
      - ({player} [j'ai|a]|j'ai|ça fait|ça me fait|en tout [j'ai|ça fait]|mon total c'est|<sorry_no>) {0..199:number}
    examples: [quatre tas et un dernier tas de trois donc quarante-trois, quarante-trois en tout, j'ai quarante]

topics:
  but:
    ask: (comment on gagne|on gagne comment)
    answer: Le premier qui pose toutes ses cartes et annonce son total sans se tromper a gagné.

lines:
  layout:
    - Distribuez toutes les cartes, face cachée. Au signal, faites le plus de tas de dix possible, et un dernier avec le reste.
    - Les spéciales vont au milieu. Dès que vous avez fini, criez-le avec votre prénom.
  finished: C'est noté pour {players} !
  ask_total: "{player}, combien de points en tout ?"
  ask_rest: Et le dernier tas, il fait combien ?
  how_many: Et en tout, combien ?
  check: "{player} annonce {total}. Vérifiez ses tas ensemble, et dites-moi si tout est bon."
  wrong_sum: Je trouve {total}, pas {said}.
  wrong_rest: Avec un dernier tas de {rest}, on ne peut pas arriver à {said}.
  bad_rest: Le dernier tas ne peut pas dépasser dix.
  loses: Dommage, {player}, ce sera pour la prochaine fois.
  is_out: "{player} n'est plus dans la course."
  not_first: On écoute d'abord {player}.
  race_goes_on: La course continue !
  score: "{count} chez {player}"
  move_total: le total {player:de}
  help: Quand vous avez fini, criez-le avec votre prénom, puis donnez-moi vos tas et votre total.
  rules:
    - Au signal, chacun range toutes ses cartes en tas de dix, avec un dernier tas pour le reste.
    - Le premier qui a fini annonce son total, et on vérifie ensemble.
    - Sans erreur il gagne, sinon on écoute le suivant.
