# The games that the score sheet knows. docs/games/ardoise.md explains each key, and how to add your own.

Skyjo: {winner: lowest, target: 100}
6 qui prend: {also: [6 nimmt], winner: lowest, target: 66, least: 0}
Dame de pique: {also: [Hearts], winner: lowest, target: 100, least: 0, most: 26, round_total: 26}
Rami: {also: [Rummy], winner: lowest}
Uno: {winner: highest, target: 500, one_scorer: true, doubtful: [2, 4]}
Pétanque: {winner: highest, target: 13, one_scorer: true, least: 0, most: 6}
Scrabble: {winner: highest, turns: true}
Yams: {also: [Yahtzee], winner: highest, turns: true}
Mölkky: {winner: highest, target: 50, back_to: 25, turns: true, least: 0, most: 12, misses: 3}
301: {counting: countdown, start: 301, turns: true, most: 180}
501: {counting: countdown, start: 501, turns: true, most: 180}
Coinche: {winner: highest, target: 2000, teams: true}
Belote: {counting: belote, winner: highest, target: 1000, teams: true}
Tarot: {counting: tarot, winner: highest}
