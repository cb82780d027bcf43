// Each player's record, and past games with their places and a chart of the scores.

import { html, svg } from "./dom.js";
import { legend, standings } from "./stage.js";

const MAX_LEVELS = 5; // Steps on a chart's vertical axis.
const [LEFT, TOP, HEIGHT] = [14, 6, 88]; // The plot, in percent of the chart.

// `past.words` has each game's title, and its own wording for the scores and the chart.
export function historyView(past, words) {
  const page = (...children) => html("div", { class: "history", "data-key": "history" }, children);
  if (!past) return page();
  if (past.error || !past.games.length) return page(html("p", { class: "empty" }, past.error || words.no_games));
  const entries = past.games.map((game, place) => entry(game, place === 0, { ...words, ...past.words[game.game] }));
  return page(
    html("section", {}, html("h3", {}, words.past_games), entries),
    html("section", {}, html("h3", {}, words.players), records(past, words)),
  );
}

function records(past, words) {
  const best = ([game, score]) => `${past.words[game].title}\u00a0${score}`;
  const rows = ({ name, games, wins, records }) =>
    html(
      "tbody",
      {},
      html("tr", {}, html("th", { scope: "row" }, html("bdi", { title: name }, name)), html("td", {}, games), html("td", {}, wins)),
      Object.keys(records).length > 0 && html("tr", {}, html("td", { colspan: 3 }, `${words.records} · ${Object.entries(records).map(best).join(" · ")}`)),
    );
  const headings = [words.player, words.games, words.wins].map((heading) => html("th", { scope: "col" }, heading));
  return html("table", {}, html("thead", {}, html("tr", {}, headings)), past.players.map(rows));
}

function entry(game, isOpen, words) {
  const started = new Date(game.started);
  const date = isNaN(started) ? "" : started.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return html(
    "details",
    { "data-key": game.id, open: isOpen ? "" : null },
    html(
      "summary",
      {},
      html("b", {}, words.title),
      game.winners.length > 0 && html("span", { class: "tag gold" }, game.winners.join(", ")),
      game.status !== "finished" && html("span", { class: "tag plain" }, words[game.status]),
      html("time", { datetime: game.started }, date),
    ),
    html("p", { class: "legend" }, legend(game.standings, words)),
    standings(game.standings),
    game.progress.length > 1 && chart(game.players, game.progress, words.chart),
  );
}

// 1, 2 or 5 times a power of ten.
function roundStride(span) {
  const power = 10 ** Math.floor(Math.log10(Math.max(span / MAX_LEVELS, 1)));
  return [1, 2, 5, 10].map((size) => size * power).find((stride) => span / stride <= MAX_LEVELS);
}

// Only the curves are stretched to the chart's width, so that its figures keep their size.
function chart(players, steps, caption) {
  const scores = steps.flatMap(Object.values);
  const [lowest, highest] = [scores.reduce((a, b) => Math.min(a, b), 0), scores.reduce((a, b) => Math.max(a, b), 1)];
  const stride = roundStride(highest - lowest);
  const [floor, ceiling] = [stride * Math.floor(lowest / stride), stride * Math.ceil(highest / stride)];
  const x = (step) => LEFT + ((100 - LEFT) * step) / steps.length;
  const y = (score) => TOP + (HEIGHT * (ceiling - score)) / (ceiling - floor);
  const levels = Array.from({ length: (ceiling - floor) / stride + 1 }, (_, level) => floor + level * stride);
  const level = (score) => [
    svg("line", { x1: `${LEFT}%`, x2: "100%", y1: `${y(score)}%`, y2: `${y(score)}%` }),
    svg("text", { x: `${LEFT - 2}%`, y: `${y(score)}%`, dy: "0.35em", "text-anchor": "end" }, score),
  ];
  const curve = (name, seat) => {
    const points = [0, ...steps.map((scores) => scores[name] || 0)].map((score, step) => [x(step), y(score)]);
    return svg("g", { class: `seat-${seat}` }, svg("polyline", { points: points.join(" ") }));
  };
  // Each seat has its dashes as well as its colour.
  const key = (name, seat) =>
    html("li", { class: `seat-${seat}` }, svg("svg", { class: "sample", viewBox: "0 0 36 8" }, svg("polyline", { points: "2,4 34,4" })), html("bdi", {}, name));
  const curves = svg("svg", { class: "curves", viewBox: "0 0 100 100", preserveAspectRatio: "none" }, players.map(curve));
  return html(
    "figure",
    { class: "chart" },
    html("figcaption", {}, caption),
    svg("svg", { role: "img", "aria-label": caption }, levels.map(level), curves),
    html("ul", {}, players.map(key)),
  );
}
