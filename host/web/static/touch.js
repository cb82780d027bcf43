// A tap means what was on the screen when the finger landed. host/web/taps.py has the other half of this.
//
// A button that has just appeared, moved, changed its meaning or been tapped is "settling": it ignores fingers, so the
// second half of a double tap does nothing, whatever is under it by then.

const SETTLE = 500; // Milliseconds. Longer than a double tap, and shorter than reading a new button.
const MAX_SHIFT = 12; // Pixels that a button may move and still be under the same finger.

const settledAt = new WeakMap();
const buttonsOf = (root) => [...root.querySelectorAll("button[data-key]")];
const isSettling = (button, time = performance.now()) => time < (settledAt.get(button) || 0);

function mark(button) {
  if (isSettling(button)) button.setAttribute("aria-disabled", "true");
  else button.removeAttribute("aria-disabled");
}

function unsettle(button) {
  settledAt.set(button, performance.now() + SETTLE);
  setTimeout(() => mark(button), SETTLE + 10);
  mark(button);
}

function placeOf(button) {
  const { x, y, width, height } = button.getBoundingClientRect();
  return { about: button.dataset.about, x: x + width / 2, y: y + height / 2 };
}

const differ = (one, other) => one.about !== other.about || Math.hypot(one.x - other.x, one.y - other.y) > MAX_SHIFT;

export function redrawSafely(root, redraw) {
  const before = new Map(buttonsOf(root).map((button) => [button, placeOf(button)]));
  redraw();
  if (!before.size) return; // The page has just opened, and no finger is on its way.
  const changed = buttonsOf(root).filter((button) => !before.has(button) || differ(before.get(button), placeOf(button)));
  changed.forEach(unsettle);
  buttonsOf(root).forEach(mark);
}

// `stamp` gives the screen's version and the moment. `onMiss` is for an ignored tap that was no double tap.
export function listenForTaps(root, { stamp, onTap, onMiss }) {
  let landed;
  let lastTap = -Infinity;
  // An event's own time is that of the touch, however late a busy phone delivers it.
  const land = (button, time) => ({ button, ignored: isSettling(button, time), doubled: time < lastTap + 2 * SETTLE, stamp: stamp(time) });

  root.addEventListener("pointerdown", ({ target, timeStamp }) => {
    const button = target.closest("button[data-key]");
    landed = button && land(button, timeStamp);
  });

  root.addEventListener("click", ({ target, detail, timeStamp }) => {
    const button = target.closest("button[data-key]");
    if (!button) return;
    const byFinger = detail > 0 && landed; // Otherwise by the keyboard.
    const touch = byFinger ? landed : land(button, timeStamp);
    landed = null;
    if (touch.ignored || (touch.button !== button && isSettling(button))) {
      if (!touch.doubled) onMiss();
      return;
    }
    lastTap = performance.now();
    unsettle(button);
    onTap(button, touch.stamp);
  });
}
