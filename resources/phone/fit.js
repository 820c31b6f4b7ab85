// What a style sheet can't work out: the size of the cards and the prompt, and what is out of view.

// The gap between cards, and the sizes between which they grow. The least has squares of 32 px.
const GAP = 4;
const CARD = { least: 123, leastInADraft: 88, most: 280 };

/**
 * @param {HTMLElement} top
 * @param {HTMLElement} middle
 */
export function fit(top, middle) {
  const root = document.documentElement;
  const words = top.querySelector(".words");
  for (let scale = 1; scale > 0.4; scale -= 0.08) {
    top.style.setProperty("--prompt", String(scale));
    if (!words || !overflows(words)) break;
  }
  root.classList.remove("scrolls");
  middle.style.setProperty("--card", `${cardSize(middle)}px`);
  root.classList.toggle("scrolls", overflows(middle));
  showWhatIsLeft(middle);
}

/** @param {Element} middle */
export function showWhatIsLeft(middle) {
  const below = middle.scrollHeight - middle.clientHeight - middle.scrollTop;
  document.documentElement.classList.toggle("more-below", below > 4);
  document.documentElement.classList.toggle("more-above", middle.scrollTop > 4);
}

/** @param {Element} box */
function overflows(box) {
  return box.scrollHeight > box.clientHeight + 1;
}

/** @param {Element} middle */
function cardSize(middle) {
  const hands = [...middle.querySelectorAll(".cards")];
  if (!hands.length) return 0;
  const style = getComputedStyle(middle);
  const others = [...middle.children].filter((each) => !hands.includes(each));
  const taken = others.reduce((sum, each) => sum + each.getBoundingClientRect().height, 0);
  const gaps = (middle.children.length - 1) * parseFloat(style.rowGap);
  const room = middle.clientHeight - taken - gaps - 2 * parseFloat(style.paddingTop);
  const width = hands[0].getBoundingClientRect().width;
  const least = middle.querySelector("button.square") ? CARD.least : CARD.leastInADraft;
  for (let size = Math.min(CARD.most, Math.floor(width)); size > least; size--) {
    const columns = Math.floor((width + GAP) / (size + GAP));
    const rows = hands.reduce((sum, each) => sum + Math.ceil(each.children.length / columns), 0);
    if (rows * (size + GAP) - hands.length * GAP <= room) return size;
  }
  return least;
}
