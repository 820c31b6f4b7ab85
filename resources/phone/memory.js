// What a page keeps through a reload: its seat's token, and its language.
// Some scanners' browsers have no storage, so both are in the tab's history too. They are never in
// the address, which people pass on.

const KEY = "kitchen-table";

/** @param {unknown} text */
function parse(text) {
  const [secret = "", token = "", language = ""] = String(text ?? "").split(".");
  return { secret, token, language };
}

function stored() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

const kept = [history.state, stored()].map(parse);
const secret = parse(location.hash.slice(1)).secret || kept[0].secret || kept[1].secret;
let token = kept.find((each) => each.secret === secret && each.token)?.token ?? "";
let language = kept[0].language || kept[1].language;

export function introduction() {
  const languages = [language, ...navigator.languages].filter(Boolean).slice(0, 8);
  return { secret, token, languages };
}

/** @param {Page} page */
export function remember(page) {
  ({ token, language } = page);
  const text = [secret, token, language].join(".");
  if (history.state === text) return;
  history.replaceState(text, "", `#${secret}`);
  try {
    localStorage.setItem(KEY, text);
  } catch {
    // The history will do.
  }
}
