// Taps that weren't meant: the second of a pair, or one that was on its way to something else.

// A second tap this soon on the same thing would take the first one back.
const BOUNCE_MS = 350;
// Nobody can see a new button and hit it in less.
const REACTION_MS = 500;

/** @type {Map<string, {since: number, x: number, y: number}>} */
let buttons = new Map();
let steppedAt = 0;
// A screen reader can click with no finger coming down.
/** @type {number | null} */
let touchedAt = null;
/** @type {{on: Element | null, at: number}} */
let lastTap = { on: null, at: 0 };

addEventListener("pointerdown", () => {
  touchedAt = performance.now();
});
for (const end of ["click", "pointercancel"]) {
  addEventListener(end, () => {
    touchedAt = null;
  });
}

/** @param {Element} button */
function nameOf(button) {
  return button.getAttribute("aria-label") ?? button.textContent ?? "";
}

/**
 * Notes since when each button has lain where it lies.
 * @param {boolean} movedOn
 */
export function noteButtons(movedOn) {
  const [now, before] = [performance.now(), buttons];
  if (movedOn) steppedAt = now;
  buttons = new Map();
  for (const each of document.querySelectorAll("button")) {
    if (!each.matches(".button, .row")) continue;
    const [x, y, old] = [each.offsetLeft, each.offsetTop, before.get(nameOf(each))];
    const stayed = old && Math.hypot(old.x - x, old.y - y) < each.offsetHeight / 2;
    buttons.set(nameOf(each), { since: stayed ? old.since : now, x, y });
  }
}

/**
 * @param {Element} on
 * @param {boolean} byFinger
 */
export function isSlip(on, byFinger) {
  const now = performance.now();
  const isMove = !on.matches('[data-tap^="open "]');
  const since = Math.max(buttons.get(nameOf(on))?.since ?? 0, isMove ? steppedAt : 0);
  if (byFinger && (touchedAt ?? now) - since < REACTION_MS) return true;
  if (on === lastTap.on && now - lastTap.at < BOUNCE_MS) return true;
  lastTap = { on, at: now };
  return false;
}
