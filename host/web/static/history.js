// Past games and each player's record, with a chart of the score by round.

import { html, svg } from "./dom.js";

const CHART = { width: 480, height: 230, left: 36, right: 14, top: 14, bottom: 28 };
const MOST_TICKS = 10;

export function historyView(past, words) {
  const page = (...children) => html("div", { class: "history", "data-key": "history" }, children);
  if (!past) return page();
  if (past.error || !past.games.length) return page(html("p", { class: "empty" }, past.error || words.no_games));
  const title = (game) => past.titles[game] || game;
  const records = (player) => Object.entries(player.records).map(([game, best]) => html("div", {}, `${title(game)} `, html("b", {}, best)));
  const rows = past.players.map((player) => [player.name, player.games, player.wins, records(player)]);
  const games = [...past.games].reverse();
  const charted = games.find((game) => game.progress.length);
  return page(
    html("section", {}, html("h2", {}, words.players), table([words.player, words.games, words.wins, words.records], rows)),
    html("section", {}, html("h2", {}, words.past_games), games.map((game) => entry(game, title, game === charted, words))),
  );
}

function table(headings, rows) {
  const row = ([first, ...rest]) => html("tr", {}, html("th", { scope: "row" }, first), rest.map((cell) => html("td", {}, cell)));
  return html(
    "table",
    {},
    html("thead", {}, html("tr", {}, headings.map((heading) => html("th", { scope: "col" }, heading)))),
    html("tbody", {}, rows.map(row)),
  );
}

function entry(game, title, isOpen, words) {
  const started = new Date(game.started);
  const date = isNaN(started) ? "" : started.toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  const steps = game.progress.length ? game.progress : [game.scores];
  const caption = words[`chart_${game.game}`] || words.chart;
  const rows = game.players.map((name, seat) => [[sample(seat), name], ...steps.map((scores) => scores[name])]);
  return html(
    "details",
    { "data-key": game.id, open: isOpen ? "" : null },
    html(
      "summary",
      {},
      html("b", {}, title(game.game)),
      game.winners.length > 0 && html("span", { class: "mark champion" }, `${words.won_by} · ${game.winners.join(", ")}`),
      game.status !== "finished" && html("span", { class: "mark" }, words[game.status]),
      html("time", { datetime: game.started }, date),
    ),
    html("h3", {}, caption),
    chart(game.players, steps, caption),
    html("div", { class: "figures", tabindex: 0 }, table([words.player, ...steps.map((_, step) => step + 1)], rows)),
  );
}

// Each seat has its dashes as well as its colour.
const sample = (seat) =>
  svg("svg", { class: `sample seat-${seat}`, viewBox: "0 0 36 8", "aria-hidden": "true" }, svg("polyline", { points: "2,4 34,4" }));

function chart(players, steps, caption) {
  const { width, height, left, right, top, bottom } = CHART;
  const highest = Math.max(1, ...steps.flatMap(Object.values));
  const stride = [1, 2, 5, 10, 20, 50, 100].find((size) => highest / size <= 5) || highest;
  const ceiling = stride * Math.ceil(highest / stride);
  const x = (step) => left + ((width - left - right) * step) / steps.length;
  const y = (score) => height - bottom - ((height - top - bottom) * score) / ceiling;
  const levels = Array.from({ length: ceiling / stride + 1 }, (_, level) => level * stride);
  const ticks = steps.map((_, step) => step + 1).filter((step) => step % Math.ceil(steps.length / MOST_TICKS) === 0);
  const curve = (name, seat) => {
    const points = [0, ...steps.map((scores) => scores[name] || 0)].map((score, step) => [x(step), y(score)]);
    const dots = points.slice(1).map(([cx, cy]) => svg("circle", { cx, cy, r: 4 }));
    return svg("g", { class: `seat-${seat}` }, svg("polyline", { points: points.join(" ") }), dots);
  };
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": caption },
    levels.map((level) => [
      svg("line", { x1: left, x2: width - right, y1: y(level), y2: y(level) }),
      svg("text", { x: left - 8, y: y(level) + 5, "text-anchor": "end" }, level),
    ]),
    ticks.map((step) => svg("text", { x: x(step), y: height - 6, "text-anchor": "middle" }, step)),
    players.map(curve),
  );
}
