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
