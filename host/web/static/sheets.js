// What opens over the players: help, the menu, the list of players, the history, a row of choices or one field.
// The stage, the host's words and its question stay in view.

import { button, choiceButtons, field, inGroup, invitation, opener, sentenceField } from "./controls.js";
import { drawing, html, unbroken } from "./dom.js";
import { historyView } from "./history.js";

// A name is a kind, then for some kinds a space and a key. Gives nothing if the sheet's buttons are no longer on offer.
export function sheetView(name, shown, past) {
  const [kind] = name.split(" ");
  const [title, ...content] = SHEETS[kind](shown, name.slice(kind.length + 1), past) || [];
  if (!title) return null;
  const close = opener("", { class: "close", "aria-label": shown.words.close }, drawing("icon-close"));
  return html(
    "section",
    { class: `sheet ${kind}-sheet`, "data-key": `sheet ${name}`, "aria-label": title, tabindex: -1 },
    html("div", { class: "sheet-top" }, html("h2", {}, title), close),
    html("div", { class: "sheet-body", tabindex: 0 }, content),
  );
}

const SHEETS = {
  help({ help, taps, words }) {
    const firstOfEach = taps.filter((tap, place) => place === taps.findIndex((other) => other.name === tap.name));
    return [
      words.help,
      help.map((line) => html("p", {}, unbroken(line))),
      html("h3", {}, unbroken(words.can_be_said)),
      html("ul", {}, firstOfEach.map((tap) => html("li", {}, html("q", {}, tap.says)))),
    ];
  },
  menu(shown) {
    const { words } = shown;
    const buttons = [
      inGroup(shown, "more").map((tap) => button(tap)),
      shown.mode !== "seating" && inGroup(shown, "roster").length > 0 && opener("roster", {}, words.players),
      opener("history", {}, words.history),
    ];
    return [words.menu, html("div", { class: "choices people" }, buttons), sentenceField(words), invitation(shown)];
  },
  roster: (shown) => shown.mode !== "seating" && inGroup(shown, "roster").length > 0 && [shown.words.players, roster(shown)],
  history: (shown, _, past) => [shown.words.history, historyView(past, shown.words)],
  group(shown, group) {
    const taps = inGroup(shown, group);
    return taps.length > 0 && [taps[0].player ? `${taps[0].heading} · ${shown.words.on_whom}` : taps[0].heading, choiceButtons(taps)];
  },
  field(shown, id) {
    const tap = shown.taps.find((each) => each.id === id);
    return tap && [tap.player || tap.label, field(tap, shown.words)];
  },
};

export function roster(shown) {
  const { players, words } = shown;
  const taps = inGroup(shown, "roster");
  const seat = ({ name }, place) => {
    const own = taps.filter((tap) => tap.player === name);
    const label = (tap) => (tap.field ? html("bdi", { class: "name" }, name) : drawing("icon-close"));
    return html("li", { class: `seat seat-${place}`, "data-key": name }, own.map((tap) => button(tap, label(tap))));
  };
  return html(
    "section",
    { class: "roster", "data-key": "roster" },
    taps.filter((tap) => !tap.player).map((tap) => field(tap, words)),
    html("ol", {}, players.map(seat)),
    html("p", {}, players.length ? words.tap_to_rename : words.nobody_yet),
  );
}
