// A form that the bot opens.

import { TYPE, draw, isMenu } from "./components.js";
import { ask } from "./connection.js";
import { h } from "./dom.js";
import { sheet, tickList } from "./sheets.js";

export function openModal({ title, components }) {
  const readers = {}; // by custom id
  const problem = h("p.problem", { role: "alert" });
  const unfinished = [];

  function field(component, { label = component.label, description } = {}) {
    if (component.type === TYPE.row) return component.components.map((each) => field(each));
    if (component.type === TYPE.label) return field(component.component, component);
    const about = description && h("small", {}, description);
    const required = component.required !== false;
    if (component.type === TYPE.checkbox) {
      const box = h("input", { type: "checkbox", checked: !!component.default });
      readers[component.custom_id] = () => box.checked;
      return h("label.option", {}, h("span", {}, label, about), box);
    }
    if (isMenu(component) || component.options) {
      const most = component.type === TYPE.checkboxes ? component.options.length : 1;
      const list = tickList({ ...component, max_values: component.max_values ?? most });
      readers[component.custom_id] = list.values;
      if (required) unfinished.push(() => !list.valid() && label);
      return h("fieldset", {}, h("legend", {}, label), about, list.element);
    }
    if (component.type !== TYPE.textInput) return draw(component);
    const { placeholder, min_length: minlength, max_length: maxlength = 4000 } = component;
    const input = h(component.style === 2 ? "textarea" : "input", { placeholder, minlength, maxlength, required });
    input.value = component.value ?? "";
    readers[component.custom_id] = () => input.value;
    return h("label.field", {}, label, about, input);
  }

  async function onsubmit(event) {
    event.preventDefault();
    const missing = unfinished.map((check) => check()).find(Boolean);
    const fields = Object.fromEntries(Object.entries(readers).map(([id, read]) => [id, read()]));
    const reply = missing ? { refusal: `Pick something for “${missing}”.` } : await ask({ type: "submit", fields });
    if (reply.refusal) problem.textContent = reply.refusal;
    else dialog.close();
  }

  const foot = h("div.foot", {}, problem, h("button.button.primary", {}, "Submit"));
  const dialog = sheet(title, h("form.stack", { onsubmit }, ...components.map((each) => field(each)), foot));
}
