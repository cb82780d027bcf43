// The large part of the page: the card, whose turn it is, « Je devine », or the winner.

import { drawing, fill, html, svg, unbroken } from "./dom.js";

// Where a card's holes are drawn, by their number.
const HOLE_PLACES = [[], [[50, 50]], [[32, 32], [68, 68]], [[50, 28], [28, 68], [72, 68]], [[29, 29], [71, 29], [29, 71], [71, 71]]];

export function stage(shown) {
  const { detail, state } = shown;
  const inPlay = shown.screen === "playing" && !state.paused;
  if (inPlay && detail.card) return actionCard(shown);
  if (inPlay && detail.guess) return guessing(shown);
  return panel(shown, "plain", html("div", { class: "art" }, drawing(emblem(shown))));
}

function emblem({ screen, state, phase, champions }) {
  if (champions.length) return "cup";
  if (screen === "lobby") return "game-trou";
  if (state.paused) return "pause";
  return phase === "threatened" ? "red-card" : `game-${state.game}`;
}

function panel(shown, kind, art, badge) {
  // A new key replays the card's entrance, which tells a card read twice running from one that has not changed.
  const key = shown.detail.card ? `${shown.state.cards_read} ${shown.detail.card}` : "stage";
  return html(
    "section",
    { class: `stage ${kind}`, "data-key": key },
    html("p", { class: "strip" }, html("span", {}, progress(shown)), badge),
    art,
    html("h2", { class: shown.headline.length > 34 ? "long" : null }, unbroken(shown.headline)),
  );
}

function progress({ screen, state, detail, phase, words }) {
  if (screen !== "playing") return "";
  if (phase === "practice") return words.practice;
  if (detail.target) return fill(words.target, detail);
  if (!detail.rounds) return state.round ? fill(words.leg, state) : "";
  const round = fill(words.round, { round: state.round, rounds: detail.rounds });
  return detail.cards ? `${round} · ${fill(words.card, { card: state.cards_read, cards: detail.cards })}` : round;
}

const badge = (sign, text) => html("strong", { class: "badge" }, sign && drawing(sign), text);

function actionCard(shown) {
  const { words } = shown;
  const [kind, subject = kind] = shown.detail.card.split(":");
  if (kind !== "pas") return panel(shown, "card do", html("div", { class: "art" }, drawing(subject)), badge("tick", words.do));
  const holes = subject.split(",").map((hole) => drawing(hole, "struck"));
  return panel(shown, "card dont", html("div", { class: "art" }, holes), badge("cross", words.dont));
}

const signed = (number, words) => (number === 0 ? words.no_sum : `${number > 0 ? "+" : "−"}${Math.abs(number)}`);

function guessing(shown) {
  const { words } = shown;
  const { holes, value, guess, printed } = shown.detail.guess;
  const judged = printed !== null;
  const term = (name, figure, caption) =>
    html("span", { class: `term ${name}` }, html("b", {}, figure === null ? "?" : figure), html("small", {}, caption));
  const card = svg(
    "svg",
    { class: "cheese", viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg("rect", { width: 100, height: 100, rx: 14 }),
    HOLE_PLACES[holes || 0].map(([cx, cy]) => svg("circle", { cx, cy, r: 14 })),
  );
  const sum = html(
    "p",
    { class: "sum" },
    term("holes", holes, holes === 1 ? words.one_hole : words.holes),
    term("printed", judged ? signed(printed, { no_sum: "+0" }) : null, printed === 0 ? words.no_sum : words.printed),
    html("b", {}, "="),
    term("value", judged && holes + printed >= 0 ? holes + printed : value, words.worth),
  );
  const said = guess !== null && fill(words.guessed, { guess: signed(guess, words) });
  const right = shown.state.guess.verdict === "right";
  const verdict = judged && badge(right && "tick", right ? words.right : words.wrong);
  const art = html("div", { class: "art" }, card, html("div", {}, sum, html("p", { class: "guessed" }, said)));
  return panel(shown, "guessing", art, verdict);
}
