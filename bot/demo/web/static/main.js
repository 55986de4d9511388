// The page's address holds its member and channel, so a reload keeps both.

import * as channel from "./channel.js";
import { setClock } from "./clock.js";
import { fill, putAway } from "./composer.js";
import { ask, connect } from "./connection.js";
import { noteLanguages } from "./demo-menu.js";
import { $ } from "./dom.js";
import { accepted } from "./message.js";
import { address, showServer, stillHere } from "./server.js";
import { closeSheets } from "./sheets.js";

let opened; // the address whose messages are shown
let wanted; // a message that a link leads to

function hear(event) {
  if (event.server) {
    setClock(event.server.now, event.server.locales.member);
    noteLanguages(event.server);
    showServer(event.server, event.channel);
    channel.tick("time");
    $("#status").textContent = event.server.busyWith;
  }
  switch (event.type) {
    case "opened":
      history.replaceState(null, "", address(event.channel));
      channel.showAll(event.messages, opened !== location.search);
      opened = location.search;
      if (wanted) channel.jumpTo(wanted);
      wanted = null;
      return (document.body.dataset.connected = true);
    case "server":
      return stillHere() || open(); // which leads to the first channel
    case "closed":
      $("#status").textContent = "The demo is not answering. Reconnecting…";
      return delete document.body.dataset.connected;
    case "message":
      return channel.show(event.message);
    case "deleted":
      return channel.remove(event.message);
    case "answer":
      return channel.showAnswer(event.id, event.message);
  }
}

function open() {
  delete document.body.dataset.connected;
  connect(hear);
}

function go(search, message) {
  closeSheets();
  if (search === location.search) return channel.jumpTo(message);
  wanted = message;
  history.pushState(null, "", search);
  open();
}

document.addEventListener("click", async (event) => {
  const target = event.target.closest("a, button");
  if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const href = target.getAttribute("href") ?? "";
  if (href.startsWith("?") || href.startsWith("#")) event.preventDefault();
  if (href.startsWith("?")) go(href);
  else if (href.startsWith("#")) {
    const [channelId, message] = href.slice(1).split("/");
    go(address(channelId), message);
  } else if (target.dataset.command) fill(`${target.dataset.command} `);
  else if (target.dataset.send) {
    closeSheets();
    putAway();
    accepted(await ask({ type: "send", text: target.dataset.send }));
  } else if (target.matches(".spoiler")) {
    target.classList.add("told");
    target.ariaLabel = null;
  }
});

addEventListener("popstate", open);
setInterval(() => channel.tick("time[data-style=R]"), 1000);
// Text measured in a fallback font would move when the real one came.
await Promise.allSettled(["1em Chat", "italic 1em Chat"].map((font) => document.fonts.load(font)));
open();
