// The open channel's messages.

import { writeTimes } from "./clock.js";
import { $, h, speak, toast } from "./dom.js";
import { drawMessage } from "./message.js";
import { cutOff, isBelowView, reveal, steadily, toEnd } from "./scrolling.js";

const MOST_MESSAGES = 200;
const FOLLOW_THROUGH = 3000; // milliseconds in which a private answer's next edit is still the answer

const list = $("#list");
const down = $("#down");
const shown = new Map(); // by id: { article, json, retitled }, the last undefined until an edit
let unread = [];
let answer = {}; // to the member's latest action: { id, first, at }

const title = (article) => $(".text > *", article)?.textContent;
const hasControls = (article) => !!$(".row button:enabled, .section button:enabled", article);

/** `afresh` for another channel or member. After a reconnection, what is the same stays put. */
export function showAll(messages, afresh) {
  const ids = new Set(afresh ? [] : messages.map((message) => message.id));
  const swap = () => {
    [...shown.keys()].filter((id) => !ids.has(id)).forEach(drop);
    messages.forEach(put);
  };
  if (afresh) {
    swap();
    toEnd();
  } else steadily(swap);
  pointDown();
}

export function show(message) {
  const isNew = !shown.has(message.id);
  const wasThinking = !isNew && !!$(".thinking", shown.get(message.id).article);
  steadily(() => {
    put(message);
    if (shown.size > MOST_MESSAGES) drop(shown.keys().next().value);
  });
  const { article, retitled } = shown.get(message.id);
  const following = performance.now() - answer.at < FOLLOW_THROUGH;
  if (article === answer.first && (wasThinking || (following && message.private))) {
    reveal(article, article, retitled ? "top" : answer.edge);
  }
  if (isNew && message.pingsMe) speak($(".body", article).innerText);
  pointDown();
}

export function remove(id) {
  steadily(() => drop(id));
  pointDown();
}

/** The message with this `id` answers the member's own request. */
export function showAnswer(request, id) {
  if (!shown.has(id)) return;
  let { article, retitled } = shown.get(id);
  // A message that a press has retired, such as a lobby, has its successor at the end.
  const retired = retitled !== undefined && !hasControls(article) && !article.matches(".private");
  if (retired) [article, retitled] = [list.lastElementChild, true];
  const follows = answer.request === request && answer.first.isConnected;
  if (!follows || answer.first.offsetTop > article.offsetTop || !hasControls(answer.first)) {
    answer = { request, first: article, edge: retitled === false ? "bottom" : "top" };
  }
  answer.at = performance.now();
  reveal(answer.first, article, answer.edge);
  if (document.activeElement !== $("#box") && !article.contains(document.activeElement)) {
    article.focus({ preventScroll: true });
  }
  speak($(".body", article).innerText);
  pointDown();
}

export function jumpTo(id) {
  if (!shown.has(id)) {
    if (id) toast("That message is gone, or too old to show.");
    return toEnd();
  }
  const { article } = shown.get(id);
  reveal(article);
  article.focus({ preventScroll: true });
  article.animate([{ background: "#4f5fdc66" }, {}], 1500);
}

export const tick = (selector) => steadily(() => writeTimes(list, selector));

function put(message) {
  const json = JSON.stringify(message);
  const old = shown.get(message.id);
  if (old?.json === json) return void (old.retitled = false);
  const article = old?.article ?? h("article", { "data-id": message.id, tabindex: -1 });
  const before = title(article);
  drawMessage(article, message);
  shown.set(message.id, { article, json, retitled: old && before !== title(article) });
  if (old) return;
  const later = [...list.children].find((each) => BigInt(each.dataset.id ?? 0) > BigInt(message.id));
  list.insertBefore(article, later ?? null);
  unread.push(article);
}

function drop(id) {
  shown.get(id)?.article.remove();
  shown.delete(id);
}

/** The button that leads down: to the end of the message being read, and then to newer ones. */
function pointDown() {
  unread = unread.filter((article) => article.isConnected && isBelowView(article));
  const news = cutOff() ? 0 : unread.length;
  const pinged = unread.some((article) => article.matches(".pinged"));
  down.hidden = !news && !cutOff();
  down.textContent = pinged ? "@" : news ? Math.min(99, news) : "";
  down.classList.toggle("pinged", pinged);
  down.ariaLabel = news ? `Jump to the newest message (${news} new)` : "Show the rest of this message";
}

down.onclick = () => {
  const article = cutOff() ?? list.lastElementChild;
  answer.edge = "bottom";
  reveal(article, article, "bottom");
};
$("#scroller").addEventListener("scroll", pointDown);
for (const name of ["wheel", "touchmove"]) {
  $("#scroller").addEventListener(name, () => (answer.at = -Infinity), { passive: true });
}
