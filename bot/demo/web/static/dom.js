export const $ = (selector, within = document) => within.querySelector(selector);

/** An element. Children that are strings stay text, and those that are empty are left out. */
export function h(tagAndClasses, attributes = {}, ...children) {
  const [tag, ...classes] = tagAndClasses.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = value;
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

/** Redraws what is in `parent`, keeping the keyboard's place among its controls. */
export function redraw(parent, ...children) {
  const controls = () => [...parent.querySelectorAll("a, button:enabled")];
  const place = controls().indexOf(document.activeElement);
  parent.replaceChildren(...children.flat().filter(Boolean));
  if (place >= 0) (controls()[place] ?? controls()[0] ?? parent).focus({ preventScroll: true });
}

export const byTouch = () => matchMedia("(pointer: coarse)").matches;

let fading;

export function toast(words) {
  $("#toast").textContent = words;
  clearTimeout(fading);
  fading = setTimeout(() => ($("#toast").textContent = ""), 4000);
}

export function speak(words) {
  $("#spoken").textContent = words;
}
