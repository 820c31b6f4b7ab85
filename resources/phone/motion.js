// Dice that land, confetti, and the buzz. The smaller motions are in the style sheets.

import { make } from "./dom.js";

const CONFETTI = 36;
const BUZZ_MS = 60;

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const cheered = new Set();
let lastFaces = [""];
let waitedAt = "";
// A browser refuses to buzz before the first tap.
let tapped = false;

addEventListener("click", () => {
  tapped = true;
});

/** @param {Page} page */
export function enliven(page) {
  if (page.waits && waitedAt !== page.step && tapped) navigator.vibrate?.(BUZZ_MS);
  if (page.waits) waitedAt = page.step;
  if (calm.matches) return;
  const tray = document.querySelector("[data-faces]");
  if (tray) land(tray);
  for (const each of document.querySelectorAll("[data-cheer]")) {
    const occasion = `${page.step} ${each.getAttribute("data-cheer")}`;
    if (!cheered.has(occasion)) cheer(each);
    cheered.add(occasion);
  }
}

/** @param {number} most */
function upTo(most) {
  return (2 * Math.random() - 1) * most;
}

/** @param {Element} tray */
function land(tray) {
  const faces = tray.getAttribute("data-faces")?.split(" ") ?? [];
  const dice = [...tray.children];
  const changed = dice.filter((_, at) => faces[at] !== lastFaces[at]);
  lastFaces = faces;
  for (const [at, die] of (changed.length > 1 ? dice : changed).entries()) {
    const thrown = `translate(${upTo(70)}px, -110px) rotate(${upTo(400)}deg) scale(1.3)`;
    const frames = [
      { transform: thrown, opacity: 0, easing: "ease-in" },
      { transform: `rotate(${upTo(30)}deg)`, opacity: 1, offset: 0.55, easing: "ease-out" },
      { transform: `translateY(-10px) rotate(${upTo(12)}deg)`, offset: 0.75, easing: "ease-in" },
      { transform: "none" },
    ];
    die.animate(frames, { duration: 600, delay: 25 * at, fill: "backwards" });
  }
}

/** @param {Element} cause */
function cheer(cause) {
  const box = cause.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  for (let at = 0; at < CONFETTI; at++) {
    const scrap = make("i", { class: "confetti", "data-player": at % 7 });
    const [across, up] = [upTo(150), upTo(70) - 50];
    const frames = [
      { transform: `translate(${x}px, ${y}px)`, easing: "ease-out" },
      {
        transform: `translate(${x + across}px, ${y + up}px) rotate(${upTo(300)}deg)`,
        opacity: 1,
        offset: 0.3,
        easing: "ease-in",
      },
      {
        transform: `translate(${x + 1.3 * across}px, ${y + up + 280}px) rotate(${upTo(900)}deg)`,
        opacity: 0,
      },
    ];
    document.body.append(scrap);
    scrap.animate(frames, 1600 + upTo(400)).onfinish = () => scrap.remove();
  }
}
