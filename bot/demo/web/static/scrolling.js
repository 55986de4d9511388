// Where the channel is scrolled to. Only the member's own action moves it.

import { $ } from "./dom.js";

const MARGIN = 6;
const HEADING = 150; // pixels at the top of a message that matter less than the choice that it asks for
const GLIMPSE = 60; // pixels of a message that count as seeing it

const scroller = $("#scroller");
const list = $("#list");
const box = (element) => element.getBoundingClientRect();

let reading; // the message last revealed or touched
let measured; // the heights after the last change that was made here
let shifted;

list.addEventListener("pointerdown", (event) => (reading = event.target.closest("article") ?? reading));

const heights = () => `${list.offsetHeight} ${scroller.clientHeight}`;

function noticeShift() {
  if (measured === heights()) return;
  measured = heights();
  shifted?.();
}

/** Hears of heights that change by themselves, as when a picture, a font or the keyboard comes. */
export function onShift(listener) {
  shifted = listener;
  const observer = new ResizeObserver(() => requestAnimationFrame(noticeShift));
  [list, scroller].forEach((element) => observer.observe(element));
}

function inView(element) {
  const [it, view] = [box(element), box(scroller)];
  return Math.min(it.bottom, view.bottom) - Math.max(it.top, view.top);
}

export const isBelowView = (element) => box(element).top > box(scroller).bottom - GLIMPSE / 2;

/** The message being read, if it goes on below the view. */
export function cutOff() {
  const goesOn = reading?.isConnected && box(reading).bottom > box(scroller).bottom + GLIMPSE / 2;
  return goesOn && inView(reading) >= GLIMPSE ? reading : null;
}

/** Makes a change, and leaves what is being read where it was on the screen. */
export function steadily(change) {
  noticeShift();
  const weight = (element) => (element === reading && inView(element) >= GLIMPSE ? 1e6 : inView(element));
  const anchors = [...list.children]
    .filter((element) => inView(element) > 0)
    .sort((one, other) => weight(other) - weight(one))
    .map((element) => [element, box(element).top]);
  change();
  const [anchor, top] = anchors.find(([element]) => element.isConnected) ?? [];
  if (anchor) {
    const shrankAway = top + box(anchor).height <= box(scroller).top;
    const drift = box(anchor).top - (shrankAway ? box(scroller).top : top);
    if (Math.abs(drift) >= 1) scrollTo(scroller.scrollTop + drift);
  }
  measured = heights();
}

/** With blank space at either end where the messages do not reach that far. */
function scrollTo(position) {
  const wanted = position - (parseFloat(list.style.paddingTop) || 0);
  list.style.paddingTop = `${Math.max(0, -wanted)}px`;
  list.style.minHeight = `${Math.max(0, wanted) + scroller.clientHeight}px`;
  scroller.scrollTop = Math.max(0, wanted);
}

/** Shows the messages from `first` to `last`. If they do not fit, `edge` of the first is shown. */
export function reveal(first, last = first, edge = "top") {
  reading = first;
  list.style.paddingTop = list.style.minHeight = "";
  measured = heights();
  const view = box(scroller);
  if (box(last).bottom - box(first).top > view.height) last = first;
  const above = box(first).top - view.top;
  const below = box(last).bottom - view.bottom + MARGIN;
  const asks = $(".button:is(.primary, .success):enabled", first);
  if (above >= below) scroller.scrollTop += above < 0 ? above : Math.max(0, below);
  else if (edge === "bottom" || (asks && below - above <= HEADING)) scroller.scrollTop += below;
  else scroller.scrollTop += above;
}

export function toEnd() {
  list.style.paddingTop = list.style.minHeight = "";
  scroller.scrollTop = scroller.scrollHeight;
}
