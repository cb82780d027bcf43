title: Mes dix et plus
called: (mes|mais|les|mets) dix et plus
include: [race]

rules:
  full_piles: "{0..15:piles} (tas|paquets|piles|dizaines|fois dix) [de dix|complets]"
  rest: ([un|le|mon] (dernier|petit) [tas|paquet]|un (tas|paquet)|un|un reste) (de|d'|à|qui fait|avec) {0..20:rest} [points]
  laid: >-
    (<full_piles> [[et|plus] <rest>|(et|plus|[et] il [me|lui|en] reste|et encore) {0..9:rest} [points] [qui restent|en plus|
    tout seuls]]|<rest>)
  grand_total: "{0..199:number} [points] [en tout|au total]"
  totals: >-
    (j'ai [fait|trouvé|compté]|ça [me|lui] fait|ça donne|(j'|il|elle|on) (arrive|en est|tombe|monte) à|je suis à|je trouve|(il|
    elle) a [fait]|(en tout|au total) [j'ai|ça [me] fait]|(mon|le|son) (total|score) [c'est|est de|fait]|total)

intents:
  total:
    say:
      - "[{player}] [j'ai [fait]|[il|elle] a [fait]] <laid> [[donc|ça [me] fait|soit|donc ça fait|ce qui fait|égale|en tout] <grand_total>]"
      - "{10..190,10:ignored} (et|plus) {1..9:ignored} [ça fait|égale|donc] <grand_total>"
      - "[{player}] [<totals>|a [fait]] {0..199:number} (points [en tout|au total]|en tout|au total) [pour {player}]"
      - ({player} [<totals>|a [fait]]|<totals>|<sorry_no>) {0..199:number}
    cues: ["{10..199:number} + (total|en tout|points)"]
    examples: [quarante et trois ça fait quarante-trois, quatre tas et un dernier tas de trois donc quarante-trois, quarante-trois en tout, j'ai quarante]
