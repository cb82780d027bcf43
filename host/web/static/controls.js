// The host's taps, as buttons and fields.

import { drawing, html } from "./dom.js";

export const inGroup = (shown, group) => shown.taps.filter((tap) => tap.group === group);

export function control(tap, words) {
  const identity = { "data-tap": tap.id, "data-key": tap.id };
  // Several buttons share a label, so a screen reader gets the player's name with it.
  const whose = (label) => (tap.group === "player" ? `${label}, ${tap.player}` : null);
  if (tap.field) {
    const label = words[`field_${tap.field}`];
    const kind = tap.field === "number" ? { inputmode: "numeric", maxlength: 3 } : { autocapitalize: "words" };
    return html(
      "form",
      { ...identity, class: `field ${tap.field}` },
      html("input", { ...kind, "aria-label": whose(label) || label, placeholder: label, autocomplete: "off" }),
      html("button", { "aria-label": whose(tap.label) }, tap.label),
    );
  }
  return html(
    "button",
    { ...identity, class: `tap-${tap.name}`, title: tap.says, "aria-label": whose(tap.label), "aria-pressed": tap.chosen },
    tap.name === "choose" && drawing(`game-${tap.choice}`),
    tap.label,
  );
}

export const controls = (shown, group) => inGroup(shown, group).map((tap) => control(tap, shown.words));

export function choices(shown, group) {
  const buttons = controls(shown, group);
  if (!buttons.length) return null;
  const legend = html("legend", {}, shown.words[`group_${group}`]);
  return html("fieldset", { class: `choices ${group}`, "data-key": group }, legend, html("div", {}, buttons));
}

export function sentenceField(words) {
  return html(
    "form",
    { class: "field sentence", "data-key": "sentence" },
    html("input", { "aria-label": words.write, placeholder: words.write, autocomplete: "off", maxlength: 1000 }),
    html("button", {}, words.send),
  );
}
