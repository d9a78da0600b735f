// Calls the routes and hears the events: from the server, or on the static site from a worker.

import { Host } from "./host.js";
import { reactive, shallowReactive, shallowRef, watch } from "./vue.js";

export const isStatic = document.querySelector("[data-static]") !== null;

const isSeat = document.body.dataset.view === "seat";
const FAULTS = isSeat
  ? {
      barred: "this link no longer works; ask the game master for a new code",
      away: "the table cannot be reached; this page will catch up as soon as it can",
    }
  : {
      barred: "the workbench was restarted; open the new address that it printed",
      away: "the workbench has stopped; copy anything that you type from now on, start it again, and open the new address",
    };

/** What is wrong with the workbench itself, if anything. */
export const alarm = shallowRef("");

/** @type {Record<string, number>} How often each event has been heard. */
const heard = reactive({});

/** @type {(topic: string) => void} */
function hear(topic) {
  heard[topic] = (heard[topic] ?? 0) + 1;
}

/** @type {(topic: string, act: () => unknown) => unknown} */
export const onEvent = (topic, act) => watch(() => heard[topic], act);

// Two sites on one host keep their files apart.
const host = isStatic ? new Host(`houserule ${new URL("..", import.meta.url).pathname}`, hear) : null;

/** @type {WebSocket | undefined} */
let socket;

function listen() {
  if (host || (socket && socket.readyState !== WebSocket.CLOSED)) return;
  const isAgain = Boolean(socket);
  socket = new WebSocket(new URL("../events", import.meta.url).href.replace("http", "ws"));
  socket.onmessage = ({ data }) => hear(data);
  socket.onopen = () => isAgain && Object.keys(heard).forEach(hear);
  // If the server is still there, its answer brings the events back. If not, the alarm says so.
  socket.onclose = () => setTimeout(hear, 1000, "files");
}

/** Drops a connection that may have died unnoticed. The next call makes a new one. */
export function reconnect() {
  if (!socket) return;
  socket.onclose = null;
  socket.close();
  socket = undefined;
}

/** @type {(request: Asked) => Promise<Answer>} */
async function overHttp({ route, body }) {
  try {
    // A phone's request may never come back, and would hold up all that follow it.
    const signal = isSeat ? AbortSignal.timeout(30_000) : null;
    const response = await fetch(`../api/${route}`, { method: "POST", body, signal });
    if (response.status === 403) return { fault: FAULTS.barred };
    if (!response.ok) return { fault: "the workbench could not do that; the terminal may say why" };
    listen();
    return { reply: await response.text() };
  } catch {
    return { fault: FAULTS.away };
  }
}

/** @type {<R extends Route>(route: R, args: Args<R>) => Promise<Reply<R> | Api.Failure>} */
export async function call(route, args) {
  const request = { route, body: JSON.stringify(args) };
  const { reply, fault = "", unstored, stopped } = await (host ? host.ask(request) : overHttp(request));
  alarm.value = fault || (unstored ? "this browser will not keep your files: download them before you leave" : "");
  if (reply) return JSON.parse(reply);
  const nowhere = { place: null, in: null, from: 0, to: 0, fix: null, extends: null, related: [] };
  const problems = [
    { severity: /** @type {const} */ ("error"), message: fault || "it was stopped", cure: "", ...nowhere },
  ];
  return { failed: true, kind: stopped ? "Stopped" : "Unheard", problems };
}

/** @param {unknown} reply @returns {reply is Api.Failure} */
export function failed(reply) {
  return typeof reply === "object" && reply !== null && "failed" in reply;
}

/**
 * A route's reply to what `ask` gives, kept up to date. One call is under way at a time, and a reply is dropped if
 * its question has changed meanwhile. Null asks nothing. `on` is an event that makes it ask again.
 * @type {<R extends Route>(route: R, ask: () => Args<R> | null, how?: {delay?: number, on?: string}) => Query<Reply<R>>}
 */
export function query(route, ask, { delay = 0, on = "" } = {}) {
  /** @type {Query<Reply<typeof route>>} */
  const found = shallowReactive({ reply: null, problems: [], failure: null, pending: true });
  let calling = Promise.resolve();
  const question = () => JSON.stringify([ask(), heard[on]]);
  /** @type {(asked: string, isCurrent: () => boolean) => Promise<void>} */
  const answer = async (asked, isCurrent) => {
    const [args] = JSON.parse(asked);
    if (!args || !isCurrent()) return;
    const reply = await call(route, args);
    if (!isCurrent()) return;
    if (failed(reply)) Object.assign(found, { failure: reply, problems: reply.problems, pending: false });
    else Object.assign(found, { reply, failure: null, problems: [], pending: false });
  };
  watch(
    question,
    (asked, _, onCleanup) => {
      let isCurrent = true;
      onCleanup(() => (isCurrent = false));
      found.pending = true;
      setTimeout(() => (calling = calling.then(() => answer(asked, () => isCurrent))), found.reply ? delay : 0);
    },
    { immediate: true },
  );
  return found;
}
