// The open channel's messages.

import { writeTimes } from "./clock.js";
import { $, h, speak, toast } from "./dom.js";
import { drawMessage } from "./message.js";
import { cutOff, isBelowView, onShift, reveal, steadily, toEnd } from "./scrolling.js";

const MOST_MESSAGES = 200;

const list = $("#list");
const down = $("#down");
const shown = new Map(); // by id: { article, json, retitled }, the last undefined until an edit
let unread = [];
// To the member's latest action. Of its messages, `lead` is `held` in view until the member moves on.
let answer = { request: 0, ids: new Set() };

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
    answer = { request: 0, ids: new Set() };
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
  if (isNew && answer.awaitsSuccessor && hasControls(article)) {
    answer.ids.add(message.id);
    answer.awaitsSuccessor = false;
  }
  if (answer.ids.has(message.id) && !chooseLead() && article === answer.lead) {
    if (retitled) answer.edge = "top";
    if (wasThinking) {
      answer.held = true;
      speak($(".body", article).innerText);
    }
    if (wasThinking || message.private) follow(); // a public one also changes with others' moves
  }
  if (isNew && message.pingsMe) speak($(".body", article).innerText);
  pointDown();
}

export function remove(id) {
  steadily(() => drop(id));
  pointDown();
}

/** The message with this `id`, which may be yet to come, answers the member's own request. */
export function showAnswer(request, id) {
  const { article, retitled } = shown.get(id) ?? {};
  const isPublic = article && !article.matches(".private");
  // A press that was only acknowledged takes the next edit of its board for an answer, however late.
  if (request < answer.request && isPublic && retitled !== undefined) return;
  if (request > answer.request) {
    answer = { request, ids: new Set(), pressed: !isPublic && retitled !== undefined && article };
  }
  answer.ids.add(id);
  // A message that a press has retired, such as a lobby, has its successor at the end.
  if (isPublic && retitled !== undefined && !hasControls(article)) {
    answer.ids.add(list.lastElementChild.dataset.id);
    answer.awaitsSuccessor = article === list.lastElementChild;
  }
  if (!chooseLead()) follow();
  pointDown();
}

const answering = () => [...list.children].filter((article) => answer.ids.has(article.dataset.id));

/** Goes to the message that asks the member something, whichever came first. Says if that is news. */
function chooseLead() {
  // What a private message's button posts for everyone, as Share does, is what the member wants to see.
  const posted = answering().some((each) => !each.matches(".private"));
  const asking = answering().filter((each) => hasControls(each) && !(posted && each === answer.pressed));
  const lead = asking.findLast((each) => each.matches(".private")) ?? asking[0] ?? answering().at(-1);
  if (!lead || lead === answer.lead) return false;
  const edge = shown.get(lead.dataset.id).retitled === false ? "bottom" : "top";
  Object.assign(answer, { lead, edge, held: true });
  follow();
  if (document.activeElement !== $("#box") && !lead.contains(document.activeElement)) {
    lead.focus({ preventScroll: true });
  }
  speak($(".body", lead).innerText);
  return true;
}

function follow() {
  if (answer.held && answer.lead.isConnected) reveal(answer.lead, answering().at(-1), answer.edge);
}

function letGo() {
  answer.held = answer.awaitsSuccessor = false;
}

export function jumpTo(id) {
  letGo();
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
  if (article !== answer.lead) letGo();
  reveal(article, article, "bottom");
};
$("#scroller").addEventListener("scroll", pointDown);
for (const name of ["wheel", "touchmove", "pointerdown", "keydown"]) {
  $("#scroller").addEventListener(name, letGo, { passive: true });
}
onShift(follow);
