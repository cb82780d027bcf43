// Draws the latest snapshot, and sends taps. The host decides everything: this page knows no game and no rule.

import { update } from "./dom.js";
import { Refusal, ask, follow, hostTime } from "./link.js";
import { sheetView } from "./sheets.js";
import { tableView } from "./table.js";
import { listenForTaps, redrawSafely } from "./touch.js";

const NOTICE = 4000; // Milliseconds.
const IN_THE_ADDRESS = ["help", "history"]; // These sheets outlast a reload.
const PHONE = crypto.getRandomValues(new Uint32Array(2)).join("-");

const [view, drawings] = ["view", "drawings"].map((id) => document.getElementById(id));
let shown, past, noticeEnd;
let sheetName = "";
let sheetAbout;
let linked = true;
let complaint = "";

const stamp = (time) => ({ version: shown.version, at: hostTime(time), phone: PHONE });
const messageOf = (error) => (error instanceof Refusal ? error.message : shown.words.failed);

// What a sheet of choices or a field is about. It closes when that changes, as when the turn has passed.
const subjectOf = (name) => shown.taps.find((tap) => name === `group ${tap.group}` || name === `field ${tap.id}`)?.about;

function draw() {
  if (!shown) return;
  const sheet = sheetName && subjectOf(sheetName) === sheetAbout && sheetView(sheetName, shown, past);
  if (!sheet) sheetName = "";
  const hadFocus = view.contains(document.activeElement);
  const notice = linked ? complaint : shown.words.offline;
  document.documentElement.lang = shown.language;
  document.body.classList.toggle("offline", !linked);
  redrawSafely(view, () => update(view, tableView(shown, { sheet, sheetName, notice })));
  if (hadFocus && !view.contains(document.activeElement)) {
    // Its button has gone. A group takes the focus, never a button: a second Enter must not confirm anything.
    const next = [".question", ".sheet", ".moves"].map((selector) => view.querySelector(selector)).find(Boolean);
    next.focus({ preventScroll: true });
  }
}

function openSheet(name) {
  sheetName = name;
  sheetAbout = shown && subjectOf(name);
  past = undefined;
  history.replaceState(null, "", location.pathname + location.search + (IN_THE_ADDRESS.includes(name) ? `#${name}` : ""));
  draw();
  view.querySelector(".field-sheet input, .group-sheet")?.focus();
  loadHistory();
}

function complain(message = "") {
  clearTimeout(noticeEnd);
  if (message) noticeEnd = setTimeout(complain, NOTICE);
  if (message === complaint) return;
  complaint = message;
  draw();
}

async function send(path, body) {
  try {
    await ask(path, body);
    complain();
    return true;
  } catch (error) {
    complain(messageOf(error));
    return false;
  }
}

async function loadHistory() {
  if (sheetName !== "history" || !shown) return;
  past = await ask("/page/history").catch((error) => ({ error: messageOf(error) }));
  draw();
}

function receive(snapshot) {
  const standing = (one) => one && JSON.stringify([one.players.map(({ name, score }) => [name, score]), one.mode]);
  const historyMoved = standing(shown) !== standing(snapshot);
  shown = snapshot;
  draw();
  if (historyMoved) loadHistory();
}

listenForTaps(view, {
  stamp,
  onMiss: () => complain(shown.words.just_changed),
  onTap(button, when) {
    const { tap, open } = button.dataset;
    if (!tap) return openSheet(open === sheetName ? "" : open);
    send("/page/tap", { tap, ...when });
    if (button.closest(".group-sheet, .menu-sheet")) openSheet("");
  },
});

view.addEventListener("click", ({ target }) => {
  const input = target.closest(".sign")?.form.querySelector("input");
  if (!input) return;
  input.value = input.value.startsWith("-") ? input.value.slice(1) : `-${input.value}`;
  input.focus();
});

view.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { tap } = event.target.dataset;
  const input = event.target.querySelector("input");
  const text = input.value;
  if (!text.trim()) return;
  input.value = ""; // At once, so that the next name can be typed, and a second Enter sends nothing.
  const sent = await (tap ? send("/page/tap", { tap, text, ...stamp(event.timeStamp) }) : send("/api/say", { text }));
  if (!sent && !input.value) input.value = text;
  if (sent && sheetName === `field ${tap}`) openSheet("");
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && openSheet(""));

const followAddress = () => openSheet(IN_THE_ADDRESS.find((name) => location.hash === `#${name}`) || "");
window.addEventListener("hashchange", followAddress);
followAddress();

fetch(`/page/pictures${location.search}`)
  .then((response) => response.text())
  .then((text) => drawings.append(new DOMParser().parseFromString(text, "image/svg+xml").documentElement))
  .then(draw);

follow(receive, (isLinked) => {
  if (linked === isLinked) return;
  linked = isLinked;
  draw();
});
