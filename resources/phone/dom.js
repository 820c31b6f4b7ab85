// Making elements, and bringing those on show up to date. Text is only ever set as text.

import SHAPES from "./shapes.js";

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Element | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * An attribute that is false, empty or missing is left out.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const drawn = ["svg", "path"].includes(tag);
  const element = drawn ? document.createElementNS(SVG, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === 0) element.setAttribute(name, String(value));
  }
  for (const child of children) {
    if (child) element.append(child);
  }
  return element;
}

/**
 * It stays a button while it can't be pressed, so that it keeps the focus.
 * @param {Tappable} thing
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function pressable(thing, attributes, ...children) {
  const state = {
    type: "button",
    "data-tap": thing.tap,
    "data-says": thing.says,
    "aria-label": thing.label,
    "aria-disabled": !thing.tap && !thing.says,
    "aria-pressed": thing.chosen === undefined ? undefined : String(thing.chosen),
  };
  return make("button", { ...state, ...attributes }, ...children);
}

/** @param {string | undefined} label */
export function picture(label) {
  return label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
}

/** @param {(string | false | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/** @param {string} name */
export function shape(name) {
  const box = { class: "shape", viewBox: "-110 -110 220 220", "aria-hidden": "true" };
  return make("svg", box, make("path", { d: SHAPES[name] }));
}

/**
 * An element that is to enter anew, with its animation, has a new `data-key`.
 * @param {Element} element
 */
function kind(element) {
  return `${element.tagName} ${element.classList[0]} ${element.getAttribute("data-key")}`;
}

/**
 * Changes only what differs, so that the focus, a screen reader's place and typed text all stay.
 * @param {Element} shown
 * @param {Element} wanted
 */
function update(shown, wanted) {
  for (const { name } of [...shown.attributes]) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  fill(shown, [...wanted.childNodes]);
}

/**
 * @param {Element} shown
 * @param {Node[]} children
 */
export function fill(shown, children) {
  while (shown.childNodes.length > children.length) shown.lastChild?.remove();
  children.forEach((child, at) => {
    const old = shown.childNodes[at];
    if (!old) shown.append(child);
    else if (old instanceof Element && child instanceof Element && kind(old) === kind(child)) {
      update(old, child);
    } else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
}
