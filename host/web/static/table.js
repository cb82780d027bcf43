// The table: the stage, the players, the captions and the buttons.

import { choices, control, controls, inGroup, sentenceField } from "./controls.js";
import { drawing, fill, html, unbroken } from "./dom.js";
import { stage } from "./stage.js";

const PILE = 10;
const [REMARK, SPEECH] = [60, 130]; // Captions longer than these get smaller letters.
const CROWD = 5; // More players than this get smaller rows.

export function tableView(shown) {
  const { screen, words } = shown;
  const part = (name, attributes, ...children) => html("div", { class: name, "data-key": name, ...attributes }, children);
  const groups = (...names) => names.map((group) => choices(shown, group));
  return html(
    "div",
    { class: `table ${screen} ${shown.state.game || ""}`, "data-key": "table" },
    part("scene", {}, stage(shown), question(shown)),
    part("captions", { "aria-live": "polite", "aria-atomic": "true", tabindex: 0 }, captions(shown)),
    part(
      "moves",
      { role: "group", "aria-label": words.controls, tabindex: -1 },
      groups("holes", "value", "guess"),
      controls(shown, "main"),
    ),
    part(
      "side",
      {},
      controls(shown, "seat"),
      screen !== "lobby" && players(shown),
      groups("games", "pace", "reader", "rounds", "target"),
      shown.shared && invitation(words),
    ),
    part("more", {}, controls(shown, "more"), sentenceField(words)),
    part("tools", {}, controls(shown, "tools")),
  );
}

function question(shown) {
  if (!shown.question) return null;
  return html(
    "div",
    { class: "question", "data-key": "question", role: "group", "aria-labelledby": "asked", tabindex: -1 },
    html("p", { id: "asked" }, unbroken(shown.question.text)),
    html("div", {}, controls(shown, "answer")),
  );
}

function captions({ heard, understood, said, words }) {
  const speech = unbroken(said.join(" "));
  const label = `${words.heard}${understood ? "" : ` (${words.not_understood})`}`;
  return [
    html("p", { class: "heard" }, heard && [html("span", {}, `${label} `), html("q", {}, heard)]),
    html("p", { class: `said ${speech.length > SPEECH ? "speech" : speech.length > REMARK ? "remark" : ""}` }, speech),
  ];
}

function players(shown) {
  const { screen, state, words } = shown;
  const title = screen === "seating" ? words.players : words[`scores_${state.game}`] || words.scores;
  return html(
    "section",
    { class: state.players.length > CROWD ? "players crowd" : "players", "data-key": "players" },
    html("h2", {}, title),
    !state.players.length && html("p", {}, words.nobody_yet),
    html("ol", {}, state.players.map((name, seat) => player(shown, name, seat))),
  );
}

function player(shown, name, seat) {
  const { state, detail } = shown;
  const score = state.scores[name];
  const taps = inGroup(shown, "player").filter((tap) => tap.player === name);
  const lit = state.turn === name || shown.champions.includes(name);
  const piles = Array.from({ length: (detail.target || 0) / PILE }, (_, laid) => PILE * laid < score);
  return html(
    "li",
    { class: `player seat-${seat}${lit ? " lit" : ""}`, "data-key": name, "aria-current": state.turn === name || null },
    html(
      "div",
      { class: "who" },
      html("bdi", { class: "name" }, name),
      html("span", { class: "piles", "aria-hidden": "true" }, piles.map((laid) => html("i", { class: laid ? "laid" : null }))),
      marks(shown, name),
    ),
    shown.screen !== "seating" && html("b", { class: "score", "data-key": score }, score),
    html("div", { class: "taps", "data-key": "taps" }, taps.map((tap) => control(tap, shown.words))),
  );
}

function marks({ screen, state, detail, champions, words }, name) {
  const mark = (kind, text, sign) => html("span", { class: `mark ${kind}`, "data-key": kind }, sign && drawing(sign), text);
  const place = state.winners.indexOf(name) + 1;
  const judges = screen === "playing" && state.judge === name;
  const rests = screen === "playing" && detail.playing && !detail.playing.includes(name) && !judges;
  const wins = champions.includes(name) || place === 1;
  return [
    state.turn === name && mark("turn", words.turn),
    judges && mark("judge", words.judge),
    rests && mark("rest", words.sits_out),
    (detail.reds || []).includes(name) && mark("red", words.red, "cross"),
    wins ? mark("champion", words.champion, "tick") : place > 0 && mark("place", fill(words.place, { place })),
  ];
}

function invitation(words) {
  const code = html("img", { src: `/page/qr${location.search}`, alt: words.join });
  return html("figure", { class: "invitation", "data-key": "invitation" }, code, html("figcaption", {}, words.join));
}
