// The folder that is open, the names of its files, and what the browser keeps for it.

import { call, failed } from "../api.js";

const reply = await call("files/start", {});
if (failed(reply)) {
  document.body.textContent = `The workbench cannot start: ${reply.problems[0].message}.`;
  throw new Error(reply.problems[0].message);
}
export const start = reply;

export const prefix = `houserule ${start.key} `;

/** @type {(key: string) => any} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(prefix + key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => boolean} Null forgets. Storage may be full or turned off. */
export function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @type {(beginning: string) => string[]} */
export function keysFrom(beginning) {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(prefix + beginning) ? key.slice(prefix.length) : [],
    );
  } catch {
    return [];
  }
}

/** @type {(name: string) => boolean} */
export const isOwn = (name) => name.startsWith("./");

/** @type {(name: string) => boolean} */
export const isRules = (name) => /\.house$/i.test(name);

/** @type {(text: string) => boolean} */
export const isScenario = (text) => /^["{\s]*(cast|events)"?\s*:/m.test(text);

/** @type {(name: string) => string} */
export const shown = (name) => (name === "./" ? start.folder : name.replace(/^\.\/|\/$/g, ""));

/** @type {(name: string) => string} */
export const stemOf = (name) => shown(name).replace(/.*\/|\.(house|ya?ml|json|zip)$/gi, "");
