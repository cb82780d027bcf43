// Rounds and players as a table, at the table or in the history. The names and the totals stay in view as it scrolls.

import { html } from "./dom.js";
import { medal, signed, tag } from "./stage.js";

const MAX_COLUMNS = 5; // Players. More get a line each, so that their names stay whole, and the rounds become columns.

// `cell(round, seat)` gives what stands in a cell.
export function gridTable({ players, standings, rounds, words, corner, cell }) {
  const lines = players.length > MAX_COLUMNS;
  const number = (round) => html("th", { class: "round", scope: lines ? "col" : "row", "data-key": round.number }, round.number);
  const entry = (round, seat) => html("td", { "data-key": `${round.number} ${seat}` }, cell(round, seat));
  const heading = (player, seat) => playerHeading(player, seat, standings, lines ? "row" : "col");
  const row = (key, ...cells) => html("tr", { "data-key": key }, cells);
  const [top, body] = lines
    ? [rounds.map(number), players.map((player, seat) => row(seat, heading(player, seat), rounds.map((round) => entry(round, seat))))]
    : [players.map(heading), rounds.map((round) => row(round.number, number(round), players.map((_, seat) => entry(round, seat))))];
  const head = html("thead", {}, row("top", html("td", { class: "corner" }, corner), top));
  const sizes = { "data-players": players.length, "data-digits": Math.max(...players.map(({ score }) => String(score).length)) };
  return html(
    "div",
    // A new key starts the scroll afresh, at the last round.
    { class: `grid ${lines ? "lines" : "columns"}`, "data-key": `grid ${rounds.at(-1)?.number}`, tabindex: 0, ...sizes },
    html("table", { "aria-label": words.rounds }, head, html("tbody", {}, body)),
  );
}

function playerHeading({ name, score, tags = [], active, resting }, seat, standings, scope) {
  const standing = standings.find((row) => row.player === name);
  const classes = ["heading", `seat-${seat}`, active && "active", resting && "resting"];
  return html(
    "th",
    { class: classes.filter(Boolean).join(" "), scope, "data-key": name, "aria-current": active || null },
    html(
      "div",
      {},
      html("bdi", { class: "name", title: name }, name),
      html("b", { class: "score", "data-key": score }, signed(score)),
      html("span", { class: "tags" }, standing?.place && medal(standing), tags.map(tag)),
    ),
  );
}

// A long game is shown `most` rounds at a time. An option's value is its first round, or 0 for the latest rounds.
export function pager(owner, count, most, first, words) {
  if (count <= most) return null;
  const option = (value, label) => html("option", { value, selected: value === first ? "" : null }, label);
  const firsts = Array.from({ length: Math.ceil(count / most) - 1 }, (_, place) => place * most + 1).reverse();
  const options = [option(0, words.latest_rounds), firsts.map((each) => option(each, `${words.rounds} ${each} – ${each + most - 1}`))];
  return html("select", { class: "pager", "data-key": `pager ${options[1].length}`, "data-owner": owner, "aria-label": words.rounds }, options);
}
