// Dialogs. They live outside the messages, so that no redraw can clear what is ticked in one.

import { $, h } from "./dom.js";

export function sheet(title, ...children) {
  const close = h("button.close", { "aria-label": "Close", onclick: () => dialog.close() }, "×");
  const dialog = h("dialog", { "aria-label": title }, h("div.sheet", {}, h("h2", {}, title), close, ...children));
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export const closeSheets = () => document.querySelectorAll("dialog").forEach((each) => each.close());

const optionFace = ({ emoji, label, description }) =>
  h("span", {}, [emoji?.name, label].filter(Boolean).join(" "), description && h("small", {}, description));

/** A menu's options as tick boxes, with `values()`, and `valid()` for whether they may be sent. */
export function tickList({ options, custom_id: name, min_values: least = 1, max_values: most = 1 }) {
  const type = most === 1 && least === 1 ? "radio" : "checkbox";
  const boxes = options.map(({ value, default: on }) => h("input", { type, name, value, checked: !!on }));
  const values = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const limit = (event) => {
    for (const box of boxes) {
      if (most > 1) box.disabled = !box.checked && values().length >= most;
      else if (event && box !== event.target) box.checked = false;
    }
  };
  limit();
  const rows = options.map((option, place) => h("label.option", {}, optionFace(option), boxes[place]));
  const element = h("div.options", { onchange: limit }, rows);
  return { element, values, valid: () => values().length >= least };
}

/** Gives the values picked from a menu, or nothing if it is closed. */
export function pick(title, menu) {
  const { min_values: least = 1, max_values: most = 1 } = menu;
  return new Promise((resolve) => {
    const done = (values) => (resolve(values), dialog.close());
    const dialog = sheet(title, most > 1 ? several(menu, least, most, done) : single(menu, least, done));
    dialog.addEventListener("close", () => resolve());
  });
}

function single({ options }, least, done) {
  const row = (option) => {
    const onclick = () => done(option.default && !least ? [] : [option.value]);
    return h("button.option", { "aria-pressed": String(!!option.default), onclick }, optionFace(option));
  };
  return h("div.options", {}, options.map(row));
}

function several(menu, least, most, done) {
  const list = tickList(menu);
  const range = least === most ? most : least ? `${least} to ${most}` : `up to ${most}`;
  const foot = h("div.foot", {}, h("span"), h("button.button.primary", { onclick: () => done(list.values()) }, "Done"));
  const count = () => {
    $("span", foot).textContent = `${list.values().length} ticked · pick ${range}`;
    $("button", foot).disabled = !list.valid();
  };
  list.element.addEventListener("change", count);
  count();
  return [list.element, foot];
}
