// Draws the pages that the laptop sends, and tells it what was tapped. The rules are all there.

import { Connection } from "./connection.js";
import { fill } from "./dom.js";
import { fit, showWhatIsLeft } from "./fit.js";
import { firstTime, introduction, noteSheet, remember } from "./memory.js";
import { enliven } from "./motion.js";
import { draw } from "./parts.js";
import { isSlip, noteButtons } from "./slips.js";

const REMARK_MS = 6000;
// The laptop's keys for the rules, and for folding away whatever is open.
const RULES = "open rules";
const WAY_BACK = '[data-tap="open "]';

const [main] = document.body.children;
const [top, middle, bottom] = main.querySelectorAll("div");
const [remark, offline] = main.querySelectorAll("[role]");
/** @type {Page | null} */
let shown = null;
let remarkTimer = 0;
// The thing that was tapped last has explained itself, which a refusal wouldn't better.
let explained = false;

const connection = new Connection(introduction, show, () => say(offline, shown?.offline ?? ""));

/** @param {Page} page */
function show(page) {
  const [before, sheet] = [shown, middle.firstElementChild];
  const movedOn = page.step !== before?.step;
  shown = page;
  if (page.teaches && firstTime(page.teaches)) connection.tap(page.step, RULES);
  remember(page);
  document.documentElement.lang = page.language;
  document.body.dataset.ground = page.ground;
  fill(top, page.top.map(draw));
  fill(middle, page.middle.map(draw));
  fill(bottom, page.bottom.map(draw));
  fit(top, middle);
  if (movedOn || sheet !== middle.firstElementChild) middle.scrollTop = 0;
  if (movedOn || page.taken !== before?.taken) bringIntoView();
  noteButtons(movedOn);
  if (main.querySelector(WAY_BACK)) noteSheet();
  enliven(page);
  const input = main.querySelector("input");
  // The laptop has emptied the rack, and knows of all that was typed.
  const emptied = input && isLive(input) && !input.defaultValue && !connection.unconfirmed.length;
  if (movedOn || emptied) input?.form?.reset();
  const answered = page.taken !== before?.taken || page.remark !== before?.remark;
  if (movedOn || (answered && !explained)) tell(page.remark);
  say(offline, "");
}

function bringIntoView() {
  const due = [".hinted", ".free", ".priced"].map((each) => middle.querySelector(each));
  due.find(Boolean)?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Element} line
 * @param {string} text
 */
function say(line, text) {
  if (line.textContent !== text) line.textContent = text;
}

/** @param {string} text */
function tell(text) {
  say(remark, text);
  clearTimeout(remarkTimer);
  remarkTimer = setTimeout(() => say(remark, ""), REMARK_MS);
}

/**
 * @param {string | null | undefined} key
 * @param {string} [typed]
 */
function send(key, typed) {
  if (key && shown) connection.tap(shown.step, key, typed);
}

main.addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  const on = event.target.closest("button[data-tap]");
  if (on && isSlip(on, event instanceof MouseEvent && event.detail > 0)) return;
  const says = event.target.closest("[data-says]")?.getAttribute("data-says") ?? "";
  explained = Boolean(says);
  tell(says);
  send(on?.getAttribute("data-tap"));
});

main.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = main.querySelector("form");
  explained = false;
  send(form?.dataset.tap, form?.querySelector("input")?.value);
  send(form?.dataset.enter);
});

/**
 * With no button, the laptop hears of each change, so that the text counts when time ends.
 * @param {HTMLInputElement} input
 */
function isLive(input) {
  return !input.form?.querySelector("button");
}

main.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && isLive(target)) {
    send(target.form?.dataset.tap, target.value);
  }
});

middle.addEventListener("scroll", () => showWhatIsLeft(middle));
addEventListener("resize", () => fit(top, middle));
document.fonts.addEventListener("loadingdone", () => fit(top, middle));
addEventListener("popstate", () => send(main.querySelector(WAY_BACK)?.getAttribute("data-tap")));
// A new scan changes only the fragment, which by itself loads nothing.
addEventListener("hashchange", () => location.reload());
