// What opens over the players: help, the menu and what it leads to, a row of choices or one field.
// The stage, the host's words and its question stay in view.

import { asideOpener, button, choiceButtons, choiceRow, field, inGroup, invitation, opener, sentenceField, settingGroups, settingsOpener } from "./controls.js";
import { drawing, emblem, html, unbroken } from "./dom.js";
import { formView } from "./grid-form.js";
import { cellSheet, curve } from "./grid.js";
import { historyView } from "./history.js";
import { signed } from "./stage.js";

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
    const firstOfEach = taps.filter((tap, place) => !tap.setting && tap.name !== "erase" && place === taps.findIndex((other) => other.name === tap.name));
    return [
      words.help,
      html("div", { class: "lessons" }, help.map(lesson)),
      html("h3", {}, unbroken(words.can_be_said)),
      html("ul", {}, firstOfEach.map((tap) => html("li", {}, html("q", {}, tap.says)))),
    ];
  },
  menu(shown) {
    const { words } = shown;
    const more = inGroup(shown, "more");
    const buttons = [
      more.filter((tap) => tap.name !== "erase").map((tap) => button(tap)),
      settingsOpener(shown),
      shown.mode !== "seating" && inGroup(shown, "roster").length > 0 && opener("roster", {}, words.players),
      asideOpener(shown),
      opener("history", {}, words.history),
      more.filter((tap) => tap.name === "erase").map((tap) => button(tap)),
    ];
    return [words.menu, html("div", { class: "choices people" }, buttons), sentenceField(words), invitation(shown)];
  },
  settings(shown) {
    const rows = settingGroups(shown).map((group) => choiceRow(shown, group));
    return rows.length > 0 && [shown.mode === "over" ? shown.words.rematch_settings : shown.words.settings, rows];
  },
  aside: (shown) => shown.aside.length > 0 && [shown.words.aside, shown.aside.map((game) => gameAside(game, shown))],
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
  form(shown, id) {
    const tap = shown.taps.find((each) => each.id === id);
    return tap && [tap.label, formView(tap, shown.words)];
  },
  cell: cellSheet,
  curve: (shown) => shown.grid && [shown.words.chart, curve(shown)],
};

const lesson = ({ heading, rule, pictures, tone }) =>
  html(
    "article",
    { class: `lesson ${tone}` },
    pictures.length > 0 && html("div", { class: "pictures" }, pictures.map((stack) => drawing(...stack))),
    html("div", {}, heading && html("h3", {}, unbroken(heading)), html("p", {}, unbroken(rule))),
  );

function gameAside({ key, title, emblem: picture, started, players }, shown) {
  const day = new Date(started);
  const score = ({ name, score }) => html("li", {}, html("bdi", { title: name }, name), html("b", {}, signed(score)));
  return html(
    "article",
    { class: "aside", "data-key": key, "aria-label": title },
    html("h3", {}, emblem(picture), html("bdi", {}, title), html("time", { datetime: started }, isNaN(day) ? "" : day.toLocaleDateString(undefined, { dateStyle: "medium" }))),
    html("ul", {}, players.map(score)),
    html("div", { class: "choices people" }, inGroup(shown, "aside").filter((tap) => tap.key === key).map((tap) => button(tap))),
  );
}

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
    shown.seats && html("p", { class: "reason", "data-key": "reason" }, shown.seats),
    html("p", {}, players.length ? words.tap_to_rename : words.nobody_yet),
  );
}
