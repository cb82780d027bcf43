// Each player's record, and past games with their places or their rounds, and a chart of the scores.

import { html } from "./dom.js";
import { chart } from "./grid-curve.js";
import { gridTable, pager } from "./grid-table.js";
import { firstRound } from "./grid.js";
import { legend, signed, standings } from "./stage.js";

const ROUNDS_SHOWN = 50;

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
      html("bdi", { class: "title" }, game.title || words.title),
      game.winners.length > 0 && html("span", { class: "tag gold" }, game.winners.join(", ")),
      game.status !== "finished" && html("span", { class: "tag plain" }, words[game.status]),
      html("time", { datetime: game.started }, date),
    ),
    game.sheet?.length > 0 ? rounds(game, words) : [html("p", { class: "legend" }, legend(game.standings, words)), standings(game.standings)],
    game.progress.length > 1 && chart(game.players, steps(game), words.chart),
  );
}

function rounds({ id, players, scores, standings, sheet }, words) {
  const first = firstRound(id) || Math.max(sheet.length - ROUNDS_SHOWN, 0) + 1;
  const shown = sheet.slice(first - 1, first - 1 + ROUNDS_SHOWN).map((cells, place) => ({ number: first + place, cells: inOrder(cells, players) }));
  const cell = ({ cells }, seat) => (cells[seat] === null ? "–" : signed(cells[seat]));
  return html(
    "section",
    { class: "rounds" },
    pager(id, sheet.length, ROUNDS_SHOWN, firstRound(id), words),
    gridTable({ players: players.map((name) => ({ name, score: scores[name] })), standings, rounds: shown, words, cell }),
  );
}

const inOrder = (scores, players) => players.map((name) => (Object.hasOwn(scores, name) ? scores[name] : null));

// A sheet may count down, so its curve starts at the first round, and not at zero.
function steps({ players, progress, sheet }) {
  return (sheet ? progress : [{}, ...progress]).map((scores) => inOrder(scores, players).map((score) => score ?? 0));
}
