// The host's taps, as buttons and fields.

import { drawing, emblem, html, unbroken } from "./dom.js";

const MAX_IN_A_ROW = 7;

export const inGroup = (shown, group) => shown.taps.filter((tap) => tap.group === group);

// The names of the rows of choices that are folded behind a button, or of those that are not.
export const choiceGroups = (shown, folded) => [
  ...new Set(shown.taps.filter((tap) => tap.heading && !tap.setting && Boolean(tap.folded) === folded).map((tap) => tap.group)),
];

export const settingGroups = (shown) => [...new Set(shown.taps.filter((tap) => tap.setting).map((tap) => tap.group))];

// Several buttons share a label, so a screen reader gets the player's name with it.
const fullLabel = (tap) => (tap.player && tap.label !== tap.player ? `${tap.label}, ${tap.player}` : null);

// A button that opens a sheet, and sends nothing.
export const opener = (sheet, attributes, ...children) =>
  html("button", { "data-key": `open ${sheet}`, "data-open": sheet, ...attributes }, children);

export function button(tap, ...content) {
  const attributes = { class: tap.final ? `${tap.tone} final` : tap.tone, title: tap.says, "aria-label": fullLabel(tap), "data-about": tap.about };
  const children = content.length ? content : [tap.name === "choose" && emblem(`game-${tap.choice}`), tap.label];
  if (tap.form) return opener(`form ${tap.id}`, attributes, children);
  if (tap.field) return opener(`field ${tap.id}`, attributes, children);
  return html("button", { ...attributes, "data-key": tap.id, "data-tap": tap.id, "aria-pressed": tap.chosen }, children);
}

export function field(tap, words) {
  const label = words[`field_${tap.field}`];
  const kind = tap.field === "number" ? { inputmode: "numeric" } : { autocapitalize: "words" };
  return html(
    "form",
    { class: "field", "data-key": tap.id, "data-tap": tap.id },
    // A phone's number pad has no minus key.
    tap.signed && html("button", { type: "button", class: "sign", "aria-label": words.change_sign }, "+/−"),
    html("input", { ...kind, "aria-label": label, placeholder: label, autocomplete: "off", enterkeyhint: "done" }),
    html("button", { class: "gold" }, tap.label),
  );
}

export const control = (tap, words) => (tap.field ? field(tap, words) : button(tap));

export function choiceButtons(taps) {
  const columns = taps.length > MAX_IN_A_ROW ? Math.floor(taps.length / 2) : null;
  const kind = taps[0].name === "choose" ? "games" : taps[0].player ? "people" : "";
  return html("div", { class: `choices ${kind}`, "data-columns": kind ? null : columns }, taps.map((tap) => button(tap)));
}

export function choiceRow(shown, group) {
  const taps = inGroup(shown, group);
  return html("fieldset", { "data-key": group }, html("legend", {}, taps[0].heading), choiceButtons(taps));
}

export function foldedRow(shown, group) {
  const [first, ...others] = inGroup(shown, group);
  if (!others.length) return button({ ...first, label: first.heading }, first.heading);
  return opener(`group ${group}`, { class: first.tone, "data-about": first.about }, unbroken(first.heading));
}

export const settingsOpener = (shown) => settingGroups(shown).length > 0 && opener("settings", {}, shown.words.settings);
export const asideOpener = ({ aside, words }) => aside.length > 0 && opener("aside", {}, `${words.aside}\u00a0(${aside.length})`);

export function sentenceField(words) {
  return html(
    "form",
    { class: "field", "data-key": "sentence" },
    html("input", { "aria-label": words.write, placeholder: words.write, autocomplete: "off", maxlength: 1000 }),
    html("button", {}, words.send),
  );
}

export function invitation({ shared, words }) {
  if (!shared) return null;
  const code = html("img", { src: `/page/qr${location.search}`, alt: words.join });
  return html("figure", { class: "invitation", "data-key": "invitation" }, code, html("figcaption", {}, words.join));
}

export const withIcon = (name, label) => [drawing(`icon-${name}`), html("span", {}, label)];
