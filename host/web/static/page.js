// Draws the latest snapshot, and sends taps. The host decides everything: this page knows no rule.

import { html, update } from "./dom.js";
import { historyView } from "./history.js";
import { Refusal, ask, follow } from "./link.js";
import { tableView } from "./table.js";

const ASKING_SECONDS = 2; // About what the voice takes to ask a question.
const NOTICE = 5000;

const [top, notice, view, drawings] = ["top", "notice", "view", "drawings"].map((id) => document.getElementById(id));
const underWay = new Set();
let shown, past, lapse, noticeEnd;
let linked = true;
let complaint = "";

const showsHistory = () => location.hash === "#history";

function draw() {
  if (!shown) return;
  const { words } = shown;
  const hadFocus = view.contains(document.activeElement);
  const link = (href, label, current) => html("a", { href, "aria-current": current ? "page" : null }, label);
  document.documentElement.lang = shown.language;
  update(
    top,
    html("img", { src: "/page/static/icon.svg", alt: "" }),
    html("h1", {}, (!showsHistory() && shown.title) || "Troubadour"),
    html("nav", {}, link("#table", words.table, !showsHistory()), link("#history", words.history, showsHistory())),
  );
  update(view, showsHistory() ? historyView(past, words) : tableView(shown));
  if (hadFocus && !view.contains(document.activeElement)) {
    // Its button has gone. A group takes the focus, never a button: a second Enter must not confirm anything.
    const next = view.querySelector(".question") || view.querySelector(".moves");
    if (next) next.focus({ preventScroll: true });
  }
  drawNotice();
}

function drawNotice() {
  const text = linked || !shown ? complaint : shown.words.offline;
  if (notice.textContent !== text) notice.textContent = text;
  document.body.classList.toggle("offline", !linked);
}

function complain(error) {
  complaint = !error ? "" : error instanceof Refusal ? error.message : shown.words.failed;
  clearTimeout(noticeEnd);
  if (error) noticeEnd = setTimeout(complain, NOTICE);
  drawNotice();
}

async function send(path, body) {
  const key = JSON.stringify(body);
  if (underWay.has(key)) return false; // A finger that bounced.
  underWay.add(key);
  try {
    await ask(path, body);
    complain();
    return true;
  } catch (error) {
    complain(error);
    return false;
  } finally {
    underWay.delete(key);
  }
}

async function loadHistory() {
  if (!showsHistory() || !shown) return;
  past = await ask("/page/history").catch((error) => ({ error: error instanceof Refusal ? error.message : shown.words.failed }));
  draw();
}

function receive(snapshot) {
  const standing = (one) => one && JSON.stringify([one.state.scores, one.state.over]);
  const historyMoved = standing(shown) !== standing(snapshot);
  shown = snapshot;
  clearTimeout(lapse);
  if (shown.question) lapse = setTimeout(dropQuestion, 1000 * (shown.question.lapse + ASKING_SECONDS));
  draw();
  if (historyMoved) loadHistory();
}

function dropQuestion() {
  shown.question = null;
  draw();
}

view.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-tap]");
  if (button) send("/page/tap", { tap: button.dataset.tap });
});

view.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { tap } = event.target.dataset;
  const input = event.target.querySelector("input");
  const text = input.value;
  if (!text.trim()) return;
  input.value = ""; // At once, so that the next name can be typed.
  const sent = await (tap ? send("/page/tap", { tap, text }) : send("/api/say", { text }));
  if (!sent && !input.value) input.value = text;
});

window.addEventListener("hashchange", () => {
  past = undefined;
  draw();
  loadHistory();
});

fetch("/page/static/drawings.svg")
  .then((response) => response.text())
  .then((text) => drawings.append(new DOMParser().parseFromString(text, "image/svg+xml").documentElement));

follow(receive, (isLinked) => {
  linked = isLinked;
  drawNotice();
});
