// One message, drawn into its article.

import { writeTimes } from "./clock.js";
import { draw } from "./components.js";
import { ask } from "./connection.js";
import { h, redraw, toast } from "./dom.js";
import { openModal } from "./modal.js";

export function avatar(number) {
  const element = h("span.avatar", { "aria-hidden": "true" }, String(number));
  element.style.background = `hsl(${90 + number * 135} 45% 36%)`;
  return element;
}

/** Deals with the reply to a press or a command, and says whether it was carried out. */
export function accepted(reply, complain = toast) {
  if (reply.refusal) complain(reply.refusal);
  if (reply.modal) openModal(reply.modal);
  return !reply.refusal;
}

export function drawMessage(article, message) {
  async function act(element, component, values) {
    if (element.classList.contains("pending")) return;
    article.ariaBusy = "true";
    element.classList.add("pending");
    const reply = await ask({ type: "press", message: message.id, control: component.custom_id, values });
    article.ariaBusy = null;
    element.classList.remove("pending");
    accepted(reply);
  }

  const dismiss = async () => accepted(await ask({ type: "dismiss", message: message.id }));
  const before = [...article.querySelectorAll(".picture img")];
  article.classList.toggle("private", message.private);
  article.classList.toggle("pinged", message.pingsMe);
  article.ariaLabel = `${message.private ? "Private message" : "Message"} from ${message.author}`;
  redraw(
    article,
    message.command && h("p.origin", {}, message.command),
    message.member ? avatar(message.member) : h("img.avatar", { src: "icon.svg", alt: "" }),
    h("p.byline", {},
      h("b", {}, message.author),
      !message.member && h("span.tag", {}, "APP"),
      h("time", { "data-at": message.at, "data-style": "stamp" })),
    h("div.body.parts", {},
      message.thinking && h("p.thinking", {}, `${message.author} is thinking…`),
      message.components.map((component) => draw(component, act))),
    message.private && h("p.only-you", {}, "Only you can see this · ", h("button", { onclick: dismiss }, "Dismiss message")),
  );
  writeTimes(article);
  // The old picture stays behind the new one until that has loaded, so that nothing blinks.
  article.querySelectorAll(".picture img").forEach((image, place) => {
    if (!before[place]?.complete) return;
    image.style.backgroundImage = `url("${before[place].src}")`;
    image.onload = () => (image.style.backgroundImage = "");
  });
}
