// The grid of the game under way, and what a tap on a cell opens.

import { inGroup, opener } from "./controls.js";
import { drawing, fill, html } from "./dom.js";
import { chart } from "./grid-curve.js";
import { formView } from "./grid-form.js";
import { gridTable, pager } from "./grid-table.js";
import { ask } from "./link.js";
import { signed } from "./stage.js";

const AT_THE_TABLE = "table";
const firstRounds = new Map(); // The first round that the reader has chosen, at the table or in a past game.
let earlier; // Those rounds, at the table.

export const firstRound = (owner) => firstRounds.get(String(owner)) || 0;
const inView = (shown) => (firstRound(AT_THE_TABLE) && earlier) || shown.grid;

// Gives the function to call after each snapshot: earlier rounds are not in it, and may have been corrected.
export function followRounds(view, latest, draw) {
  let asked = 0;
  async function load() {
    const [first, { grid }, turn] = [firstRound(AT_THE_TABLE), latest(), ++asked];
    if (!first) return;
    const rounds = grid && first + grid.most <= grid.count && (await ask(`/page/grid/${first}`).catch(() => null));
    if (turn !== asked) return;
    earlier = rounds;
    if (!rounds) firstRounds.delete(AT_THE_TABLE);
    draw();
  }
  view.addEventListener("change", ({ target }) => {
    if (!target.matches(".pager")) return;
    firstRounds.set(target.dataset.owner, Number(target.value));
    draw();
    load();
  });
  // The grid shrinks to make room for a cell's field.
  view.addEventListener("focusin", ({ target }) => target.matches("input") && view.querySelector(".chosen")?.scrollIntoView({ block: "nearest" }));
  return load;
}

export function gridView(shown, sheetName) {
  const { players, standings, words } = shown;
  const { rounds, count, most, open } = inView(shown);
  const corner = curve(shown) && opener("curve", { "aria-label": words.chart }, drawing("icon-history"));
  const cell = (round, seat) => {
    const [points, note, { name }] = [round.cells[seat], round.notes[seat], players[seat]];
    const next = round.number === open && points === null && inGroup(shown, "next_cell").find((tap) => tap.player === name);
    const sheet = next ? `field ${next.id}` : `cell ${round.number} ${seat}`;
    const blank = round.missing[seat] ? "?" : next ? "+" : "–";
    const content = [points === null ? blank : signed(points), note && html("small", {}, note)];
    if (!next && (round.number > count || !inGroup(shown, "cell").length)) return points !== null && content;
    const said = round.missing[seat] ? words.missing : points === null ? next?.label : signed(points);
    const classes = [points === null && "blank", round.missing[seat] && "missing", `${sheetName} `.startsWith(`${sheet} `) && "chosen"];
    const label = [cellName(shown, round.number, seat), said, note].filter(Boolean).join(", ");
    return opener(sheet, { class: classes.filter(Boolean).join(" "), "aria-label": label }, content);
  };
  // Other sheets hide the grid, and Chromium then restores a reversed scroll wrongly. A new key starts it afresh.
  const isCovered = !/^(field .*|cell \d+ \d+)?$/.test(sheetName);
  return html(
    "section",
    { class: "rounds", "data-key": isCovered ? "covered" : "rounds" },
    pager(AT_THE_TABLE, count, most, firstRound(AT_THE_TABLE), words),
    gridTable({ players, standings, rounds, words, corner, cell }),
  );
}

export function curve(shown) {
  const { before, rounds, count } = inView(shown);
  const played = rounds.filter(({ number }) => number <= count).map(({ totals }) => totals);
  return played.length > 0 && chart(shown.players.map(({ name }) => name), [before, ...played], shown.words.chart);
}

const cellName = ({ players, words }, number, seat) => fill(words.cell, { round: number, player: players[seat].name });

// A cell's key is its round and its seat, then the id of a button if that button's form has been opened.
function cellAt(shown, key) {
  const [number, seat, id] = key.split(" ");
  const round = shown.grid && inView(shown).rounds.find((each) => each.number === Number(number));
  return round && shown.players[seat] && { round, seat, id, name: shown.players[seat].name };
}

// What was in the round when its cell was tapped. The sheet closes if someone else changes that.
export function cellSubject(shown, key) {
  const cell = cellAt(shown, key);
  return cell && JSON.stringify([cell.name, cell.round.cells[cell.seat], cell.id && cell.round.cells, inGroup(shown, "cell")[0]?.about]);
}

export function cellSheet(shown, key) {
  const { words } = shown;
  const [cell, [change, ...others]] = [cellAt(shown, key), inGroup(shown, "cell")];
  if (!cell || !change) return null;
  const { round, seat, id, name } = cell;
  const fixed = { round: String(round.number), column: name };
  const opened = others.find((tap) => tap.id === id);
  if (opened) return [`${opened.label} ${round.number}`, formView(opened, words, fixed, round.answers)];
  const other = (tap) =>
    tap.form.every((field) => field.name in fixed)
      ? html("button", { "data-key": tap.id, "data-tap": tap.id, "data-text": JSON.stringify(fixed) }, tap.label)
      : opener(`cell ${key} ${tap.id}`, {}, tap.label);
  const useful = others.filter((tap) => round.cells[seat] !== null || !tap.form.some((field) => field.name === "column"));
  const now = round.cells[seat] === null ? "" : ` · ${signed(round.cells[seat])}`;
  return [cellName(shown, round.number, seat) + now, formView(change, words, fixed), html("div", { class: "choices" }, useful.map(other))];
}
