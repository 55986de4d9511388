// A message's components as elements. `act(element, component, values)` sends a press.

import { h } from "./dom.js";
import { pick, sheet } from "./sheets.js";

export const TYPE = {
  row: 1, button: 2, textInput: 4, section: 9, text: 10, thumbnail: 11, gallery: 12, file: 13,
  separator: 14, container: 17, label: 18, radios: 21, checkboxes: 22, checkbox: 23,
};
const MENUS = [3, 5, 6, 7, 8];
const STYLES = ["", "primary", "secondary", "success", "danger", "secondary"];

export const isMenu = (component) => MENUS.includes(component.type);

export function draw(component, act) {
  const children = () => component.components.map((each) => draw(each, act));
  if (isMenu(component)) return menu(component, act);
  switch (component.type) {
    case TYPE.container:
      return container(component, children());
    case TYPE.row:
      return h("div.row", {}, children());
    case TYPE.section:
      return h("div.section", {}, h("div.parts", {}, children()), draw(component.accessory, act));
    case TYPE.text:
      return text(component);
    case TYPE.button:
      return button(component, act);
    case TYPE.gallery:
      return h("div.gallery", {}, component.items.map(picture));
    case TYPE.thumbnail:
      return h("div.thumbnail", {}, picture(component));
    case TYPE.file:
      return download(component.file);
    case TYPE.separator:
      return h(`hr.${component.divider === false ? "blank" : ""}.${component.spacing === 2 ? "wide" : ""}`);
    default:
      return h("p.subtext", {}, `The demo cannot draw a component of type ${component.type}.`);
  }
}

function container({ accent_color: accent }, children) {
  const element = h("div.container.parts", {}, children);
  if (accent != null) element.style.setProperty("--accent", `#${accent.toString(16).padStart(6, "0")}`);
  return element;
}

function text({ html }) {
  const element = h("div.text");
  element.innerHTML = html; // from the server's markdown, which escapes all that is not markup
  return element;
}

function button(component, act) {
  const face = [component.emoji?.name, component.label].filter(Boolean).join(" ");
  const look = `button.${STYLES[component.style] ?? "secondary"}`;
  if (component.url) {
    const jump = component.url.match(/^https:\/\/discord\.com\/channels\/\d+\/(\d+)\/?(\d*)$/);
    const away = { href: component.url, target: "_blank", rel: "noreferrer" };
    return h(`a.${look}`, jump ? { href: `#${jump[1]}/${jump[2]}` } : away, h("span", {}, `${face} ↗`));
  }
  const onclick = (event) => act(event.currentTarget, component);
  const attributes = { "data-control": component.custom_id, disabled: !!component.disabled, onclick };
  return h(`button.${look}`, attributes, h("span", {}, face));
}

function menu(component, act) {
  const title = component.placeholder || "Make a selection";
  const chosen = component.options.filter((option) => option.default).map((option) => option.label);
  const onclick = async ({ currentTarget }) => {
    const values = await pick(title, component);
    if (values) act(currentTarget, component, values);
  };
  const attributes = {
    "data-control": component.custom_id,
    "data-most": component.max_values ?? 1,
    "aria-haspopup": "dialog",
    "aria-label": chosen.length ? `${title}: ${chosen.join(", ")}` : title,
    disabled: !!component.disabled,
    onclick,
  };
  const face = h(chosen.length ? "span" : "span.placeholder", {}, chosen.join(", ") || title);
  return h("button.menu", attributes, face);
}

function picture({ media, description }) {
  const alt = description ?? media.name ?? "A picture";
  if (!media.url) return h("p.subtext", {}, alt);
  const image = () => h("img", { src: media.url, alt, width: media.width, height: media.height });
  const onclick = () => sheet("Picture", image(), h("p.aside", {}, alt)).classList.add("large");
  return h("button.picture", { "aria-haspopup": "dialog", onclick }, image());
}

function download({ url, name, size }) {
  const kilobytes = `${(size / 1024).toFixed(1)} KB`;
  return h("a.file", { href: url, download: name }, h("b", {}, name), h("small", {}, `Download · ${kilobytes}`));
}
