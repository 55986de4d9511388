// The text box. The server reads each line, and says what could come next.

import { ask } from "./connection.js";
import { $, byTouch, h } from "./dom.js";
import { accepted } from "./message.js";

const LONGEST_LINE = 2000;
const LARGEST_FILE = 10 << 20;

const form = $("#composer");
const box = $("#box");
const listbox = $("#suggestions");
const chooser = $("#upload input");
let turn = 0; // only the latest line's suggestions are shown
let sending = false;

const hint = (words) => ($("#hint").textContent = words);

export async function fill(text) {
  box.value = text;
  box.scrollLeft = box.scrollWidth;
  hint("");
  if (!byTouch()) box.focus();
  const offered = await suggest();
  // A phone's keyboard hides half the page, so it comes up only when there is nothing to tap.
  if (offered && text.endsWith(": ") && !offered.items?.length) box.focus();
}

async function suggest() {
  const mine = ++turn;
  mark(null);
  const text = box.value.slice(0, LONGEST_LINE);
  const offered = text ? await ask({ type: "suggest", text }) : {};
  if (mine !== turn) return;
  offer(offered);
  return offered;
}

function offer({ title, about, items = [], options = [], takesFile }) {
  $("#usage").hidden = !title;
  $("#usage b").textContent = title;
  $("#usage span").textContent = about;
  $("#upload").hidden = !takesFile;
  const row = ({ label, detail, text }, place) =>
    h("button", { type: "button", role: "option", id: `suggestion-${place}`, tabindex: -1, onclick: () => fill(text) },
      h("span", {}, label), detail && h("small", {}, detail));
  const chip = ({ label, detail, text }) =>
    h("button", { type: "button", title: detail, onclick: () => fill(text) }, label);
  const was = marked()?.textContent; // an arrow key can be quicker than the answer
  listbox.replaceChildren(...items.map(row));
  listbox.hidden = !items.length;
  listbox.scrollTop = 0;
  $("#options").replaceChildren(...options.map(chip));
  $("#options").hidden = !options.length;
  box.ariaExpanded = String(items.length > 0);
  mark([...listbox.children].find((each) => each.textContent === was));
}

export function putAway() {
  turn++;
  offer({});
  hint("");
}

const marked = () => $("[aria-selected=true]", listbox);

function mark(row) {
  for (const each of listbox.children) each.ariaSelected = String(each === row);
  box.setAttribute("aria-activedescendant", row?.id ?? "");
  row?.scrollIntoView({ block: "nearest" });
}

function moveMark(step) {
  const rows = [...listbox.children];
  const from = marked() ? rows.indexOf(marked()) : Math.min(0, -step);
  mark(rows.at((from + step) % rows.length));
}

function encoded(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => resolve();
    reader.readAsDataURL(file);
  });
}

async function send() {
  const text = box.value;
  const [chosen] = chooser.files;
  if (!text.trim()) return fill("/");
  if (text.length > LONGEST_LINE) return hint(`A command may be ${LONGEST_LINE} characters at most.`);
  if (chosen?.size > LARGEST_FILE) return hint(`A file may be ${LARGEST_FILE >> 20} MiB at most.`);
  const file = chosen && (await encoded(chosen));
  if (chosen && !file) return hint(`${chosen.name} could not be read. Choose it again.`);
  putAway();
  if (!accepted(await ask({ type: "send", text, file }), hint)) return suggest();
  if (box.value !== text) return; // the next one is being typed already
  box.value = chooser.value = "";
  if (byTouch()) box.blur();
}

form.onsubmit = async (event) => {
  event.preventDefault();
  if (sending === box.value) return;
  sending = box.value;
  await send();
  sending = false;
};

box.oninput = () => (hint(""), suggest());
box.onclick = () => box.value && suggest();

box.onkeydown = (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.isComposing) return;
  if (event.key === "Escape") putAway();
  else if (step && !listbox.hidden) moveMark(step);
  else if (["Enter", "Tab"].includes(event.key) && marked()) marked().click();
  else return;
  event.preventDefault();
};

$("#list-commands").onclick = () => {
  if (box.value !== "/" || listbox.hidden) return fill("/");
  box.value = "";
  putAway();
};

// As in Discord, a command can be begun from anywhere on the page.
addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.target.closest("input, dialog")) box.focus();
});
if (!byTouch()) box.focus();

// Picking a suggestion must not take the caret out of the box.
$("#popup").onmousedown = (event) => event.target.closest("button") && event.preventDefault();
$("#stage").addEventListener("pointerdown", () => {
  if (box.value === "/") box.value = "";
  putAway();
});
