// A button that is redrawn between going down and coming up loses its click, so updates wait.

const LONGEST_PRESS = 1000; // milliseconds
const CLICK_FOLLOWS = 150;

let held = null;
let timer;

export function betweenPresses(update) {
  if (held) held.push(update);
  else update();
}

function releaseIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    const updates = held ?? [];
    held = null;
    updates.forEach((update) => update());
  }, delay);
}

addEventListener("pointerdown", (event) => {
  if (!event.target.closest("a, button")) return;
  held ??= [];
  releaseIn(LONGEST_PRESS);
});
addEventListener("pointerup", () => releaseIn(CLICK_FOLLOWS));
addEventListener("pointercancel", () => releaseIn(0));
addEventListener("click", () => releaseIn(0), true);
