// Talks to the dispatcher: over HTTP, or on the static site in a worker.
// Every reply is an object, and one that `failed` has `problems`.

import { $, button, capital, fill, worded } from "./dom.js";
import { Host } from "./host.js";

export const isStatic = document.querySelector("[data-static]") !== null;

// Two sites on one host keep their files apart.
const host = isStatic ? new Host(`houserule ${new URL("..", import.meta.url).pathname}`) : null;

/** A reply that is `unheard` never reached the dispatcher, and the page has said so. */
export async function call(route, body = {}) {
  const reply = await (host ? host.ask(route, body) : overHttp(route, body));
  const unstored = reply.unstored && "this browser will not keep your files: download them before you leave";
  const trouble = reply.fault ?? unstored;
  $("alarm").hidden = !trouble;
  if (trouble) $("alarm").textContent = `${capital(trouble)}.`;
  if (!reply.fault) return reply;
  return { failed: true, unheard: true, problems: [{ severity: "error", message: reply.fault }] };
}

async function overHttp(route, body) {
  try {
    const response = await fetch(`../api/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    if (response.ok) return await response.json();
    if (response.status === 403) return { fault: "the workbench was restarted; open the new address that it printed" };
    return { fault: "the workbench could not do that; the terminal may say why" };
  } catch {
    return { fault: "the workbench has stopped; copy anything that you type from now on, and start it again" };
  }
}

/** Says something at the top of the page, until it is dismissed. */
export function tell(text, ...more) {
  const dismiss = button("OK", () => {
    $("news").hidden = true;
  });
  fill($("news"), document.createElement("span"), more, dismiss);
  fill($("news").firstChild, worded(capital(text)));
  $("news").hidden = false;
}

export function tellFailure({ unheard, problems: [{ message, cure }] }) {
  if (!unheard) tell(`${[message, cure].filter(Boolean).join("; ")}.`);
}

/** A `call` that gives null in place of a reply that a later call has overtaken. */
export function newest() {
  let calls = 0;
  const ask = async (route, body) => {
    const mine = ++calls;
    const reply = await call(route, body);
    return mine === calls ? reply : null;
  };
  ask.forget = () => ++calls;
  return ask;
}
