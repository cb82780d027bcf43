// A button's form: rows of choices, numbers, and a list for each field that may be left out.

import { html } from "./dom.js";

// `fixed` are answers that are not asked for, and `given` those that the form opens with.
export function formView(tap, words, fixed = {}, given = {}) {
  const asked = tap.form.filter(({ name }) => !(name in fixed));
  const [optional, needed] = [true, false].map((kind) => asked.filter((field) => field.optional === kind));
  const submit = html("button", { class: "gold" }, words.write_down);
  const alone = asked.length === 1 && !asked[0].choices.length;
  return html(
    "form",
    { class: alone ? "form field" : "form", "data-key": tap.id, "data-tap": tap.id },
    Object.entries(fixed).map(([name, value]) => html("input", { type: "hidden", name, value })),
    alone ? numberInput(asked[0], words, given) : needed.map((field) => row(field, words, given)),
    optional.length > 0 && html("div", { class: "extras" }, optional.map((field) => list(field, given))),
    submit,
  );
}

function numberInput({ name, label, signed }, words, given) {
  return [
    signed && html("button", { type: "button", class: "sign", "aria-label": words.change_sign }, "+/−"),
    html("input", { name, value: given[name], inputmode: "numeric", "aria-label": label, autocomplete: "off", enterkeyhint: "done" }),
  ];
}

function row(field, words, given) {
  const { name, choices, number } = field;
  const isGiven = ({ key }) => key === given[name];
  const choice = (each) =>
    html("label", {}, html("input", { type: "radio", name, value: each.key, checked: isGiven(each) ? "" : null }), html("bdi", {}, each.label));
  const typed = number && numberInput(field, words, choices.some(isGiven) ? {} : given);
  return html("fieldset", { class: number && !choices.length ? "short" : null }, html("legend", {}, field.label), html("div", {}, typed, choices.map(choice)));
}

function list({ name, label, choices }, given) {
  const option = ({ key, label }) => html("option", { value: key, selected: key === given[name] ? "" : null }, label);
  return html("label", {}, html("span", {}, label), html("select", { name }, html("option", { value: "" }, "–"), choices.map(option)));
}

export const answersOf = (form) => JSON.stringify(Object.fromEntries([...new FormData(form)].filter(([, value]) => value)));

// A field that takes a number or a choice holds only the one that was given last.
document.addEventListener("input", ({ target }) => {
  const others = [...(target.closest(".form fieldset")?.elements || [])].filter((other) => other.name && other.type !== target.type);
  for (const other of others) {
    if (other.type === "radio") other.checked = false;
    else other.value = "";
  }
});
