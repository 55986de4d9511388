// The channel list and the member switcher.

import { ask } from "./connection.js";
import { $, h, redraw } from "./dom.js";
import { accepted, avatar } from "./message.js";
import { closeSheets, sheet } from "./sheets.js";

let members = [];
let channels = [];
let here;
let drawn;

const me = () => members.find((member) => member.me);
const SIGNS = { dm: "@", group: "👥" };

function nameOf(id) {
  const { name = "a thread", chat } = channels.find((channel) => channel.id === id) ?? {};
  return chat === "group" ? name : `${SIGNS[chat] ?? "#"}${name}`;
}

export const address = (channel, member = me().number) => `?as=${member}&in=${channel}`;

/** False if the open channel is no longer there. */
export const stillHere = () => channels.some((channel) => channel.id === here);

export function showServer(server, channel = here) {
  ({ members, channels } = server);
  here = channel;
  const looks = JSON.stringify([members, channels, here]);
  if (looks === drawn) return;
  drawn = looks;
  const others = members.filter((member) => !member.me && member.awaitedIn.length).length;
  const awaited = me().awaitedIn.length > 0;
  document.title = `${awaited ? "● " : ""}${me().name} · ${nameOf(here)} · questbot demo`;
  $("#channel-name").textContent = nameOf(here);
  $("#elsewhere").hidden = me().awaitedIn.every((id) => id === here) && !channels.some((each) => each.unread);
  document.body.dataset.place = channels.find((channel) => channel.id === here)?.chat ?? "channel";
  redraw($("#open-members"), avatar(me().number), h("span.name", {}, me().name), others && h("span.badge", {}, String(others)));
  $("#open-members").ariaLabel = `Playing as ${me().name}. Switch member${others ? ` (${others} awaited)` : ""}`;
  drawLists();
}

function drawLists() {
  for (const list of document.querySelectorAll("[data-list=members]")) redraw(list, members.map(memberLink));
  for (const list of document.querySelectorAll("[data-list=channels]")) {
    const links = (inChats) => channels.filter((channel) => !!channel.chat === inChats).map(channelLink);
    const thread = h("button.entry.quiet.in-channel", { onclick: newThread }, "+ New thread");
    redraw(list, links(false), thread, h("h3.chats", {}, "Direct messages"), links(true));
  }
}

function memberLink({ number, name, me: isMe, about, awaitedIn }) {
  const place = awaitedIn.includes(here) ? here : (awaitedIn[0] ?? here);
  const note = awaitedIn.length
    ? h("small.awaited", {}, `Awaited in ${awaitedIn.map(nameOf).join(", ")}`)
    : about.length && h("small", {}, about.join(" · "));
  return h("a.entry", { href: address(place, number), "aria-current": isMe && "true" }, avatar(number), h("span", {}, name, note));
}

function channelLink({ id, name, thread, closed, games, chat, unread }) {
  const note = unread || me().awaitedIn.includes(id)
    ? h("small.awaited", {}, unread ? "New message" : "Your move")
    : games
      ? h("small", {}, games > 1 ? `${games} games in play` : "1 game in play")
      : (closed || chat === "group") && h("small", {}, closed ? "Closed" : "A group DM");
  const sign = h("span.sign", { "aria-hidden": "true" }, SIGNS[chat] ?? (thread ? "↳" : "#"));
  const attributes = { href: address(id), "aria-current": id === here && "page" };
  return h(thread ? "a.entry.thread" : "a.entry", attributes, sign, h("span", {}, name, note));
}

function newThread() {
  closeSheets();
  const name = h("input", { required: true, maxlength: 100, pattern: ".*\\S.*", autofocus: true });
  const onsubmit = async (event) => {
    event.preventDefault();
    const reply = await ask({ type: "thread", name: name.value });
    closeSheets();
    if (accepted(reply)) $(`.side a[href="${address(reply.channel)}"]`).click();
  };
  const foot = h("div.foot", {}, h("span"), h("button.button.primary", {}, "Create"));
  sheet("New thread", h("form.stack", { onsubmit }, h("label.field", {}, "Name", name), foot));
}

$("#open-channels").onclick = () => {
  sheet("Channels", h("nav.options", { "data-list": "channels" }));
  drawLists();
};
$("#open-members").onclick = () => {
  const advice = h("p.aside", {}, "Each tab is one member. Open a second window to play both sides at once.");
  sheet("Play as", advice, h("nav.options", { "data-list": "members" }));
  drawLists();
};
