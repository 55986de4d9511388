// The demo's own menu: what a real Discord keeps in its settings, or would not allow at all.

import { duration, now, written } from "./clock.js";
import { ask } from "./connection.js";
import { $, h, toast } from "./dom.js";
import { accepted } from "./message.js";
import { closeSheets, sheet } from "./sheets.js";

let languages = {};
let locales = {};

export const noteLanguages = (server) => ({ languages, locales } = server);

function languageField(label, of) {
  const options = Object.entries(languages).map(([value, name]) =>
    h("option", { value, lang: value, selected: value === locales[of] }, name));
  const onchange = async ({ target }) => accepted(await ask({ type: "language", of, locale: target.value }));
  return h("label.field", {}, h("small", {}, label), h("select", { onchange }, options));
}

function demoMenu() {
  const tile = (sign, label, about, request, done) => {
    const onclick = async () => {
      closeSheets();
      const reply = await ask(request);
      if (accepted(reply)) toast(done(reply));
    };
    return h("button.tile", { onclick }, h("span", { "aria-hidden": "true" }, sign), h("b", {}, label), h("small", {}, about));
  };
  const skipped = ({ seconds }) => `Skipped ${duration(seconds)}.`;
  sheet(
    "Demo",
    h("div.stack", {},
      h("p.aside", {}, `The demo's clock says ${written(now(), "f")}. It never goes back.`),
      tile("⏩", "Skip to the next deadline", "A notice or a reminder counts as one", { type: "skip", to: "deadline" }, skipped),
      tile("🌅", "Skip a day", "Clocks run out, and a new daily comes", { type: "skip", to: "day" }, skipped),
      tile("🔄", "Restart the bot", "Games and their buttons carry on", { type: "restart" }, () => "The bot has restarted."),
      h("div.pair", {}, languageField("My language", "member"), languageField("Server's language", "server")),
      h("p.aside", {}, "Start a game"),
      [...$("#starters").cloneNode(true).children]),
  );
}

$("#open-demo").onclick = demoMenu;
