// Draws the latest snapshot, and sends taps. The host decides everything: this page knows no game and no rule.

import { update } from "./dom.js";
import { answersOf } from "./grid-form.js";
import { cellSubject, followRounds } from "./grid.js";
import { Refusal, ask, follow, hostTime } from "./link.js";
import { acknowledge, deliver } from "./outbox.js";
import { sheetView } from "./sheets.js";
import { tableView } from "./table.js";
import { listenForTaps, redrawSafely } from "./touch.js";

const NOTICE = 4000; // Milliseconds.
const FOR_READING = ["help", "history"]; // These sheets outlast a reload, and no card is read under them.

const [view, drawings] = ["view", "drawings"].map((id) => document.getElementById(id));
let shown, past, noticeEnd;
let sheetName = "";
let sheetAbout;
let linked = true;
let complaint = "";

const stamp = (time) => ({ version: shown.version, at: hostTime(time) });
const messageOf = (error) => (error instanceof Refusal ? error.message : shown.words.failed);

// What a sheet of choices or a field is about. It closes when that changes, as when the turn has passed.
function subjectOf(name) {
  if (name.startsWith("cell ")) return cellSubject(shown, name.slice("cell ".length));
  return shown.taps.find((tap) => [`group ${tap.group}`, `field ${tap.id}`, `form ${tap.id}`].includes(name))?.about;
}

const loadRounds = followRounds(view, () => shown, draw);

function draw(isSurprise = false) {
  if (!shown) return;
  const sheet = sheetName && subjectOf(sheetName) === sheetAbout && sheetView(sheetName, shown, past);
  if (!sheet) sheetName = "";
  const hadFocus = view.contains(document.activeElement);
  const notice = linked ? complaint : shown.words.offline;
  document.documentElement.lang = shown.language;
  document.body.classList.toggle("offline", !linked);
  redrawSafely(view, isSurprise, () => update(view, tableView(shown, { sheet, sheetName, notice })));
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
  keepInHistory(name);
  draw();
  view.querySelector(".field-sheet input, .cell-sheet .field [inputmode], .group-sheet")?.focus();
  loadHistory();
}

// Every sheet shares one entry above the table's in the browser's history, so that Back closes it.
function keepInHistory(name) {
  const table = location.pathname + location.search;
  const address = FOR_READING.includes(name) ? `${table}#${name}` : table;
  if (history.state) return history.replaceState("sheet", "", address);
  history.replaceState(null, "", table);
  if (name) history.pushState("sheet", "", address);
}

function complain(message = "") {
  clearTimeout(noticeEnd);
  if (message) noticeEnd = setTimeout(complain, NOTICE);
  if (message === complaint) return;
  complaint = message;
  draw();
}

async function send(tap) {
  try {
    await deliver(tap);
    complain();
    return true;
  } catch (error) {
    complain(messageOf(error));
    return false;
  }
}

// The field is emptied at once, so that the next name can be typed, and a second Enter sends nothing.
async function sendWith(input, tapFor) {
  const text = input.value;
  input.value = "";
  const sent = await send(tapFor(text));
  if (!sent && !input.value) input.value = text;
  return sent;
}

async function loadHistory() {
  if (sheetName !== "history" || !shown) return;
  past = await ask("/page/history").catch((error) => ({ error: error instanceof Refusal ? error.message : shown.words.offline }));
  draw();
}

function receive(snapshot) {
  const standing = (one) => one && JSON.stringify([one.players.map(({ name, score }) => [name, score]), one.mode, one.aside]);
  const historyMoved = standing(shown) !== standing(snapshot);
  if (shown && shown.erasures !== snapshot.erasures) return location.reload(); // Nothing that it has seen may remain.
  const cardsBegin = snapshot.dealing && !shown?.dealing;
  shown = snapshot;
  draw(!acknowledge(snapshot.taken));
  if (cardsBegin && FOR_READING.includes(sheetName)) openSheet("");
  if (historyMoved) loadHistory();
  loadRounds();
}

listenForTaps(view, {
  stamp,
  onMiss: () => complain(shown.words.just_changed),
  onTap(button, when) {
    const { tap, open, text } = button.dataset;
    if (!tap) {
      openSheet(open === sheetName ? "" : open);
      if (shown.dealing && FOR_READING.includes(sheetName)) send({ tap: "pause", ...when });
      return;
    }
    const newcomers = button.matches('.seating :is(.moves *, [data-tap="yes"])') && view.querySelector(".roster input");
    if (newcomers) sendWith(newcomers, (names) => ({ tap, names, ...when }));
    else send({ tap, text, ...when });
    if (button.matches(":is(.group-sheet, .menu-sheet, .cell-sheet) *, .aside-sheet .gold")) openSheet("");
  },
});

view.addEventListener("click", ({ target }) => {
  const input = target.closest(".sign")?.nextElementSibling;
  if (!input) return;
  input.value = input.value.startsWith("-") ? input.value.slice(1) : `-${input.value}`;
  input.focus();
});

view.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { tap = null } = event.target.dataset;
  if (event.target.matches(".form")) {
    const sent = await send({ tap, text: answersOf(event.target), ...stamp(event.timeStamp) });
    if (sent && event.target.isConnected) openSheet("");
    return;
  }
  const input = event.target.querySelector("input");
  if (!input.value.trim()) return;
  const sent = await sendWith(input, (text) => ({ tap, text, ...stamp(event.timeStamp) }));
  if (sent && sheetName === `field ${tap}`) openSheet("");
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && openSheet(""));

const followAddress = () => openSheet(FOR_READING.find((name) => location.hash === `#${name}`) || "");
window.addEventListener("popstate", followAddress);
followAddress();

fetch(`/page/pictures${location.search}`)
  .then((response) => response.text())
  .then((text) => drawings.append(new DOMParser().parseFromString(text, "image/svg+xml").documentElement))
  .then(() => draw());

follow(receive, (isLinked) => {
  if (linked === isLinked) return;
  linked = isLinked;
  draw();
  if (linked) loadHistory();
});
