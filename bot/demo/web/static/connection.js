// The websocket to the demo, which comes back by itself.

import { betweenPresses } from "./pressing.js";

const RETRY = 500; // milliseconds
const OFFLINE = "Not connected to the demo. Try again when it is back.";
const LEFT = "You moved on before the answer came.";
const CUT_OFF = "The connection dropped. Look at the game before you try that again.";

let socket, retrying;
let count = 0;
const waiting = new Map();

/** As the member and in the channel that the page's address names. */
export function connect(hear) {
  clearTimeout(retrying);
  socket?.close();
  settleAll({ refusal: LEFT });
  const mine = (socket = new WebSocket(`ws://${location.host}/socket${location.search}`));
  const whileCurrent = (handle) => (event) => betweenPresses(() => mine === socket && handle(event));
  socket.onmessage = whileCurrent(({ data }) => {
    const event = JSON.parse(data);
    if (event.type !== "reply") return hear(event);
    waiting.get(event.id)?.(event);
    waiting.delete(event.id);
  });
  socket.onclose = whileCurrent(() => {
    settleAll({ refusal: CUT_OFF });
    hear({ type: "closed" });
    retrying = setTimeout(() => connect(hear), RETRY);
  });
}

/** Gives the reply, which has a `refusal` if nothing was done. */
export function ask(request) {
  if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve({ refusal: OFFLINE });
  socket.send(JSON.stringify({ id: ++count, request }));
  return new Promise((resolve) => waiting.set(count, resolve));
}

function settleAll(reply) {
  waiting.forEach((resolve) => resolve(reply));
  waiting.clear();
}
