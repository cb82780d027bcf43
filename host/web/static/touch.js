// A tap means what was on the screen when the finger landed. host/web/taps.py has the other half of this.
//
// A button that has just appeared, moved, changed its meaning or been tapped is "settling": it ignores fingers, so the
// second half of a double tap does nothing, whatever is under it by then.

const SETTLE = 500; // Milliseconds. Longer than a double tap, and shorter than reading a new button.
const REACTION = 1200; // A finger may be on its way for this long, when its owner did not expect the change.
const MAX_SHIFT = 12; // Pixels that a button may move and still be under the same finger.
const MAX_SLIP = 30; // Pixels that a finger may slide and still tap.

const settledAt = new WeakMap();
const buttonsOf = (root) => [...root.querySelectorAll("button[data-key]")];
let tapped = {}; // The latest tap. One on another button ends its wait: Karim, Zoé, Karim is no double tap.
const isSettling = (button, time = performance.now()) =>
  time < (settledAt.get(button) || 0) || (button === tapped.button && time < tapped.at + SETTLE);

function mark(button) {
  if (isSettling(button)) button.setAttribute("aria-disabled", "true");
  else button.removeAttribute("aria-disabled");
}

function unsettle(button, span) {
  settledAt.set(button, Math.max(performance.now() + span, settledAt.get(button) || 0));
  setTimeout(() => mark(button), span + 10);
  mark(button);
}

function placeOf(button) {
  const { x, y, width, height } = button.getBoundingClientRect();
  return { about: button.dataset.about, x: x + width / 2, y: y + height / 2 };
}

const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

// `isSurprise` is for a change that was not made on this phone.
export function redrawSafely(root, isSurprise, redraw) {
  const before = new Map(buttonsOf(root).map((button) => [button, placeOf(button)]));
  redraw();
  if (!before.size) return; // The page has just opened, and no finger is on its way.
  const after = new Map(buttonsOf(root).map((button) => [button, placeOf(button)]));
  for (const [button, place] of after) {
    const was = before.get(button);
    if (!was || was.about !== place.about) unsettle(button, isSurprise || button.matches(".final") ? REACTION : SETTLE);
    else if (distance(was, place) > MAX_SHIFT) unsettle(button, SETTLE);
    else mark(button);
  }
}

// `stamp` gives the screen's version and the moment. `onMiss` is for an ignored tap that was no double tap.
export function listenForTaps(root, { stamp, onTap, onMiss }) {
  const fingers = new Map(); // By pointer.
  let mouse;
  let lastTap = -Infinity;

  // An event's own time is that of the touch, however late a busy phone delivers it.
  function land({ target, timeStamp: time, clientX: x, clientY: y }) {
    const button = target.closest("button[data-key]");
    return button && { button, x, y, ignored: isSettling(button, time), doubled: time < lastTap + 2 * SETTLE, stamp: stamp(time) };
  }

  function lift(touch) {
    if (touch.ignored) return touch.doubled || onMiss();
    lastTap = performance.now();
    tapped = { button: touch.button, at: lastTap };
    buttonsOf(root).forEach(mark);
    setTimeout(() => mark(touch.button), SETTLE + 10);
    onTap(touch.button, touch.stamp);
  }

  // Each finger is followed by itself: a browser makes no click of touches that overlap, or of one that lasts.
  root.addEventListener("pointerdown", (event) => {
    const touch = land(event);
    mouse = event.pointerType === "touch" ? null : touch;
    if (!touch || mouse) return;
    fingers.set(event.pointerId, touch);
    event.target.addEventListener("touchend", (end) => end.cancelable && end.preventDefault(), { once: true }); // No click as well.
  });
  root.addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
  root.addEventListener("pointerup", ({ pointerId, clientX: x, clientY: y }) => {
    const touch = fingers.get(pointerId);
    fingers.delete(pointerId);
    if (touch && distance(touch, { x, y }) <= MAX_SLIP) lift(touch);
  });

  root.addEventListener("click", (event) => {
    const touch = (event.detail > 0 && mouse?.button.contains(event.target) && mouse) || land(event);
    mouse = null;
    if (touch) lift(touch);
  });
  root.addEventListener("submit", () => (lastTap = performance.now()));
}
