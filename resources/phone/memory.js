// What a page keeps through a reload: its seat's token, its language, and the rules it has shown.
// Some scanners' browsers have no storage, so all are in the tab's history too. They are never in
// the address, which people pass on.

const KEY = "kitchen-table";

/** @param {unknown} text */
function parse(text) {
  const [secret = "", token = "", language = "", ...taught] = String(text ?? "").split(".");
  return { secret, token, language, taught };
}

function stored() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

const kept = [history.state?.text, stored()].map(parse);
const secret = parse(location.hash.slice(1)).secret || kept[0].secret || kept[1].secret;
let token = kept.find((each) => each.secret === secret && each.token)?.token ?? "";
let language = kept[0].language || kept[1].language;
const taught = new Set(kept.flatMap((each) => each.taught));

/**
 * True once for each game.
 * @param {string} game
 */
export function firstTime(game) {
  return !taught.has(game) && Boolean(taught.add(game));
}

/** So that the browser's Back has an entry to leave that is not the game's own. */
export function noteSheet() {
  if (!history.state?.sheet) history.pushState({ ...history.state, sheet: true }, "");
}

export function introduction() {
  const languages = [language, ...navigator.languages].filter(Boolean).slice(0, 8);
  return { secret, token, languages };
}

/** @param {Page} page */
export function remember(page) {
  ({ token, language } = page);
  const text = [secret, token, language, ...taught].join(".");
  if (history.state?.text === text) return;
  history.replaceState({ ...history.state, text }, "", `#${secret}`);
  try {
    localStorage.setItem(KEY, text);
  } catch {
    // The history will do.
  }
}
