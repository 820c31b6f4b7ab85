// An element for each kind of part.

import { classes, make, picture, pressable, shape } from "./dom.js";
import { call, cards, dice, die, disc, numbers, points, sand } from "./pieces.js";

/**
 * @param {Part} part
 * @returns {Element}
 */
export function draw(part) {
  switch (part.type) {
    case "header":
      return header(part);
    case "words":
      return words(part);
    case "text":
      return line(part);
    case "buttons":
      return make("div", { class: classes("buttons", part.look) }, ...part.buttons.map(button));
    case "field":
      return field(part);
    case "rows":
      return make("ul", { class: classes("rows", part.plain && "plain") }, ...part.rows.map(row));
    case "numbers":
      return numbers(part);
    case "cards":
      return cards(part);
    case "points":
      return points(part);
    case "entry":
      return entry(part);
    case "sheet":
      return make("article", { class: "sheet" }, ...part.parts.map(draw));
    case "dice":
      return dice(part);
  }
}

/** @param {Rich} text */
function rich(text) {
  if (typeof text === "string") return [text];
  const tags = { "": "span", "*": "strong", "^": "mark" };
  return text.pieces.map(([piece, mark]) => make(tags[mark], {}, piece));
}

/** @param {Who} who */
function avatar(who) {
  const looks = { class: "avatar", "data-player": who.token, "aria-hidden": "true" };
  return make("span", looks, shape(`token${who.token}`), make("b", {}, who.initial));
}

/** @param {Header} part */
function header(part) {
  const piles = (part.tokens ?? []).map((token) =>
    pressable(token, { class: "pile" }, disc(token), count(token)),
  );
  const target = part.target !== undefined && make("small", {}, `/${part.target}`);
  return make(
    "header",
    {},
    avatar(part.who),
    make("bdi", { class: "name" }, part.who.name),
    piles.length > 0 && make("span", { class: "piles" }, ...piles),
    pressable(part, { class: "score" }, part.score, target),
  );
}

/** @param {Token} token */
function count(token) {
  return make("b", { class: "count", "data-key": token.count }, String(token.count));
}

/** @param {Words} part */
function words(part) {
  const said = make(
    "section",
    { class: "words", "aria-live": "polite", "aria-atomic": "true" },
    make("h1", { "data-cheer": part.cheer && part.headline }, part.headline),
    make("p", {}, ...rich(part.aside ?? "")),
  );
  const tile = part.tile && (part.tile.type === "sand" ? sand(part.tile) : call(part.tile));
  return make("div", { class: "prompt" }, said, tile);
}

/** @param {Line} part */
function line(part) {
  const live = part.look?.includes("status") && "polite";
  return make("p", { class: classes("text", part.look), "aria-live": live }, ...rich(part.text));
}

/** @param {Button | Token} part */
function button(part) {
  const looks = classes("button", part.hinted && "hinted");
  if (part.type === "token") {
    const many = (part.count ?? 1) > 1 && `×${part.count}`;
    return pressable(part, { class: looks }, disc(part), many);
  }
  return pressable(
    part,
    {
      class: classes(looks, part.gold && "gold", (part.slim || !part.text) && "slim"),
      lang: part.language,
    },
    part.icon && shape(part.icon),
    part.text,
  );
}

/** @param {Entry} part */
function entry(part) {
  const pieces = part.pieces.map((each) => (each.type === "token" ? disc(each) : die(each, true)));
  const drawn = make("span", { class: "pieces", "aria-hidden": "true" }, ...pieces);
  return make("p", { class: "entry" }, drawn, part.text);
}

/** @param {Field} part */
function field(part) {
  const input = make("input", {
    "aria-label": part.label,
    placeholder: part.label,
    value: part.text,
    maxlength: 40,
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: part.button ? "words" : "none",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const submit = part.button && make("button", { class: "button gold" }, part.button);
  return make("form", { "data-tap": part.tap, "data-enter": part.enter }, input, submit);
}

/** @param {Row} part */
function row(part) {
  const children = [
    part.who && avatar(part.who),
    make(
      "span",
      { class: "about" },
      make("bdi", { class: "name" }, part.text),
      make("small", {}, part.note),
    ),
    part.icon && shape(part.icon),
    part.moons &&
      make(
        "span",
        { class: "pile", ...picture(part.moons.label) },
        disc(part.moons),
        count(part.moons),
      ),
    part.figure && make("b", { class: "figure" }, part.figure),
  ];
  const looks = {
    class: classes("row", part.dim && "dim"),
    "data-cheer": part.icon === "crown" && part.text,
  };
  return make(
    "li",
    {},
    part.tap ? pressable(part, looks, ...children) : make("div", looks, ...children),
  );
}
