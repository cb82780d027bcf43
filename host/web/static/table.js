// The table, from top to bottom: the stage, the host's words, the players, the main buttons and the bar.

import { asideOpener, button, choiceGroups, choiceRow, control, foldedRow, inGroup, invitation, opener, sentenceField, settingsOpener, withIcon } from "./controls.js";
import { html, part, unbroken } from "./dom.js";
import { curve, gridView } from "./grid.js";
import { roster } from "./sheets.js";
import { average, medal, signed, stage, tag } from "./stage.js";

const LONG_SPEECH = 70; // Characters. A longer caption gets smaller letters.
const [FEW, MAX_IN_A_COLUMN, MAX_LARGE] = [3, 5, 8]; // Players.

export function tableView(shown, { sheet, sheetName, notice }) {
  const rows = choiceGroups(shown, false).map((group) => choiceRow(shown, group));
  const classes = [shown.mode, shown.grid && "with-grid", rows.length && shown.mode === "playing" && "choosing", sheet && `with-sheet with-${sheetName.split(" ")[0]}`];
  return part(
    `table ${classes.filter(Boolean).join(" ")}`,
    { "data-version": shown.version },
    html("header", {}, html("img", { src: "/page/static/icon.svg", alt: "" }), html("h1", {}, shown.title || "Troubadour")),
    part("show", {}, stage(shown), talk(shown, notice), shown.grid && curve(shown)),
    part("desk", {}, shown.grid ? gridView(shown, sheetName) : people(shown), rows, ["lobby", "seating"].includes(shown.mode) && invitation(shown)),
    sheet,
    part("moves", { role: "group", "aria-label": shown.words.controls, tabindex: -1 }, moves(shown)),
    html("nav", { class: "bar" }, bar(shown, sheetName)),
  );
}

function talk({ heard, understood, said, question, taps, players, words }, notice) {
  const speech = said.join(" ");
  const label = `${words.heard}${understood ? "" : ` (${words.not_understood})`}`;
  const answers = taps.filter((tap) => tap.group === "answer").map((tap) => control(tap, words));
  return [
    part(
      "captions",
      { "aria-live": "polite", "aria-atomic": "true", tabindex: 0 },
      html("p", { class: "heard" }, heard && [`${label} `, html("q", {}, heard)]),
      html("p", { class: speech.length > LONG_SPEECH ? "said long" : "said" }, unbroken(speech, players)),
    ),
    question &&
      part(
        "question",
        { role: "alertdialog", "aria-labelledby": "asked", tabindex: -1 },
        html("p", { id: "asked" }, unbroken(question, players)),
        html("div", {}, answers),
      ),
    html("p", { id: "notice", role: "alert", "data-key": "notice" }, unbroken(notice)),
  ];
}

function people(shown) {
  const { mode, players, words } = shown;
  if (mode === "seating") return roster(shown);
  if (mode === "lobby") return null;
  const taps = inGroup(shown, "player");
  const size = players.length > MAX_LARGE ? "crowd throng" : players.length > MAX_IN_A_COLUMN ? "crowd" : players.length <= FEW ? "few" : "";
  return html(
    "section",
    { class: `players ${size}`, "data-key": "players" },
    html("h2", {}, words.scores),
    html("ol", {}, players.map((player, seat) => tile(player, seat, taps.filter((tap) => tap.player === player.name), shown.standings))),
  );
}

function tile({ name, score, tags, active, resting }, seat, taps, standings) {
  const standing = standings.find((row) => row.player === name);
  const isBrief = standing?.played && standings.length > MAX_IN_A_COLUMN; // « 3/76 » stands for the first tag.
  const classes = ["player", `seat-${seat}`, active && "active", resting && "resting", taps.length > 1 && "busy"];
  return html(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-key": name, "aria-current": active || null },
    html(
      "div",
      { class: "who" },
      html("span", { class: "named" }, standing && medal(standing), html("bdi", { class: "name", title: name }, name)),
      html("span", { class: "tags" }, tags.slice(isBrief ? 1 : 0).map(tag), standing && !standing.played && average(standing, standings)),
    ),
    html("b", { class: "score", "data-key": score }, signed(score), isBrief && html("small", {}, `/${standing.played}`)),
    html("div", { class: "taps", "data-key": "taps" }, taps.map((tap) => button(tap))),
  );
}

function moves(shown) {
  // A game that gives no button is played by sentences.
  const playedByTaps = shown.grid || shown.taps.some((tap) => (tap.heading && !tap.setting) || ["main", "player"].includes(tap.group));
  if (!playedByTaps && shown.mode === "playing") return sentenceField(shown.words);
  return [
    inGroup(shown, "main").map((tap) => control(tap, shown.words)),
    shown.mode === "over" && settingsOpener(shown),
    shown.mode === "lobby" && asideOpener(shown),
    choiceGroups(shown, true).map((group) => foldedRow(shown, group)),
  ];
}

// A button that is not on offer keeps its place, so that the others never slide under a finger.
function bar(shown, sheetName) {
  const { mode, words } = shown;
  const tool = (name) => {
    const tap = inGroup(shown, "bar").find((each) => each.name === name);
    return tap ? button(tap, withIcon(name, tap.label)) : html("button", { disabled: "" }, withIcon(name, words[name]));
  };
  const sheet = (name) => opener(name, { "aria-expanded": sheetName === name }, withIcon(name, words[name]));
  const inPlay = mode === "playing" || mode === "paused";
  return [(inPlay || mode === "over") && tool("undo"), inPlay ? [tool("pause"), tool("end")] : sheet("history"), sheet("help"), sheet("menu")];
}
