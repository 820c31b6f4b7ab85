// An element for each of the games' pieces.

import { classes, make, picture, pressable, shape } from "./dom.js";

// More in a row would be too small for a finger.
const MOST_IN_A_ROW = 7;

/** @param {{bonus: string, taken?: boolean}} token */
export function disc(token) {
  const drawn = token.bonus.length > 1;
  const looks = { class: classes("disc", token.taken && "taken"), "data-bonus": token.bonus };
  return make("span", looks, drawn ? shape(token.bonus) : token.bonus);
}

/** @param {Call} part */
export function call(part) {
  const key = `${part.place} ${part.face} ${part.count}`;
  return make(
    "b",
    { class: classes("call", part.bonus && "of-bonus"), "data-key": key, "aria-hidden": "true" },
    part.bonus ? disc({ bonus: part.face }) : part.face,
    (part.count ?? 1) > 1 && make("small", {}, `×${part.count}`),
  );
}

/** @param {Numbers} part */
export function numbers(part) {
  const called = part.numbers.filter(Boolean).length - 1;
  const faces = part.numbers.map((number, at) =>
    make(
      "b",
      { class: at === called ? "called" : !number && "down" },
      number > 0 && String(number),
    ),
  );
  const row = make("span", { class: "numbers", ...picture(part.label) }, ...faces);
  return make("div", { class: "round" }, part.round, row);
}

/** @param {Cards} part */
export function cards(part) {
  const looks = { class: classes("cards", part.aside && "aside"), "data-player": part.owner };
  return make("div", looks, ...part.cards.map((each) => card(each, Boolean(part.aside))));
}

/**
 * @param {Card} part
 * @param {boolean} aside
 */
function card(part, aside) {
  const children = [
    ...part.squares.map((each) => square(each, aside || Boolean(part.tap))),
    ...part.bonuses.map((each) =>
      make("span", { class: "bonus", "data-says": each.says, ...picture(each.label) }, disc(each)),
    ),
    part.stamp && make("b", { class: "stamp", "data-cheer": part.cheer && part.label }, part.stamp),
  ];
  const looks = { class: classes("card", part.stamp && "full", part.hinted && "hinted") };
  if (!part.tap)
    return make("div", { ...looks, role: "group", "aria-label": part.label }, ...children);
  const tick = make("b", { class: "picked" }, shape("tick"));
  return pressable({ chosen: false, ...part }, looks, ...children, part.chosen && tick);
}

/**
 * @param {Square} part
 * @param {boolean} still
 */
function square(part, still) {
  const fit = part.price === 0 ? "free" : part.price !== undefined && "priced";
  const looks = classes(
    "square",
    fit,
    part.wet && "wet",
    part.marked && "marked",
    part.hinted && "hinted",
  );
  const attributes = { class: looks, "data-band": part.band };
  const strokes = ["M18 17Q54 44 83 84", "M82 18Q42 46 17 83"].map((d) => make("path", { d }));
  const children = [
    make("span", {}, String(part.number)),
    make("svg", { class: "cross", viewBox: "0 0 100 100" }, ...strokes),
  ];
  if (still) return make("span", { ...attributes, ...picture(part.label) }, ...children);
  // Tab goes only where there is something to do. A screen reader still finds them all.
  const tabindex = fit || part.wet ? undefined : -1;
  return pressable(part, { ...attributes, tabindex }, ...children);
}

/** @param {Sand} part */
export function sand(part) {
  // A cone's height goes with the root of what it holds.
  const [above, below] = [Math.sqrt(part.left), Math.sqrt(1 - part.left)];
  const paths = {
    glass: "M3 2H27Q27 14 17 22Q27 30 27 42H3Q3 30 13 22Q3 14 3 2Z",
    grains: `M15 22l${-9 * above} ${-15 * above}h${18 * above}ZM15 ${41 - 14 * below}L${15 - 11 * below} 41h${22 * below}Z`,
    frame: "M2 2H28M2 42H28",
  };
  const drawn = Object.entries(paths).map(([name, d]) => make("path", { class: name, d }));
  const glass = make("svg", { viewBox: "0 0 30 44", "aria-hidden": "true" }, ...drawn);
  const looks = { class: classes("sand", part.low && "low"), role: "timer" };
  return make("div", looks, glass, make("b", {}, part.time));
}

/** @param {Dice} part */
export function dice(part) {
  const long = part.dice.length > MOST_IN_A_ROW;
  const looks = {
    class: classes(part.look, long && "long"),
    "data-faces": part.faces,
    "data-empty": part.empty,
  };
  const drawn = part.dice.map((each) => die(each, part.look === "word"));
  return make("div", { ...looks, role: "group", "aria-label": part.label }, ...drawn);
}

/**
 * @param {Die} part
 * @param {boolean} still
 */
export function die(part, still) {
  const looks = { class: `die ${part.look}` };
  const children = [
    make("span", {}, part.letter),
    part.icon && shape(part.icon),
    part.small && make("small", {}, part.small),
  ];
  if (still) return make("span", { ...looks, ...picture(part.label) }, ...children);
  const hidden = part.look === "away" && { "aria-hidden": "true", tabindex: -1 };
  return pressable(part, { ...looks, ...hidden }, ...children);
}

/** @param {Points} part */
export function points(part) {
  const rows = part.heads.map((head, row) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, head),
      ...part.points.map((pair) =>
        make("td", { class: pair[0] === part.length && "reached" }, String(pair[row])),
      ),
    ),
  );
  return make("table", { class: "points" }, ...rows);
}
