// Builds and updates elements. Strings only ever become text nodes, so a name cannot become markup.

export const html = (tag, ...rest) => filled(document.createElement(tag), ...rest);
export const svg = (tag, ...rest) => filled(document.createElementNS("http://www.w3.org/2000/svg", tag), ...rest);

export const drawing = (...names) =>
  svg("svg", { class: "drawing", "aria-hidden": "true" }, names.map((name) => svg("use", { href: `#${name}` })));

export const emblem = (name) => drawing(document.getElementById(name) ? name : "any-game");

export const part = (name, attributes, ...children) => html("div", { class: name, "data-key": name.split(" ")[0], ...attributes }, children);

export const fill = (wording, values) => wording.replace(/\{(\w+)\}/g, (_, key) => values[key]);

// French leaves a space before some signs, and a line must not break there, nor inside a name such as Anne-Sophie.
export function unbroken(text, players = []) {
  const spaced = text.replace(/ ([?!:»])/g, "\u00a0$1").replace(/« /g, "«\u00a0");
  const names = players.map(({ name }) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).filter((name) => /[- ]/.test(name));
  if (!names.length) return spaced;
  const pieces = spaced.split(new RegExp(`((?:${names.join("|")})(?:[,.]|\u00a0[?!])?)`));
  return pieces.map((piece, place) => (place % 2 ? html("span", { class: "whole" }, piece) : piece));
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function filled(element, attributes = {}, ...children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== null) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

const identity = (node) => `${node.nodeName} ${node.dataset ? node.dataset.key : ""}`;

// Keeps the elements that are still wanted. Replacing them would lose the focus, a half-typed name, or a tap under way.
export function update(parent, ...children) {
  const spare = [...parent.childNodes];
  const nodes = present(children).map((wanted) => {
    const place = spare.findIndex((node) => identity(node) === identity(wanted));
    return place < 0 ? wanted : reshaped(spare.splice(place, 1)[0], wanted);
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] || null);
  });
}

function reshaped(node, wanted) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== wanted.data) node.data = wanted.data;
    return node;
  }
  for (const { name } of [...node.attributes]) {
    if (!wanted.hasAttribute(name) && name !== "open") node.removeAttribute(name); // The reader decides what is open.
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value && name !== "open") node.setAttribute(name, value);
  }
  update(node, [...wanted.childNodes]);
  return node;
}
