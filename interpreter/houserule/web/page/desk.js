// What is open, and the few preferences that the browser keeps.

import { call } from "./api.js";

export const opening = await call("opening");
if (opening.failed) throw new Error(opening.problems[0].message);

const prefix = `houserule ${opening.key} `;

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(prefix + key));
  } catch {
    return null;
  }
}

/** Storage may be full or turned off, and nothing depends on it alone. */
export function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify(value));
  } catch {
    // Then it is not remembered.
  }
}

/** What follows `start` in each key that has been kept. */
export function keptUnder(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix + start));
    return keys.map((key) => key.slice(prefix.length + start.length));
  } catch {
    return [];
  }
}

export const isOwn = (name) => name.startsWith("./");

export const isRules = (name) => /\.house$/i.test(name);

export const isScenario = (text) => /^["{\s]*(cast|events)"?\s*:/m.test(text);

export const shown = (name) => (name === "./" ? opening.folder : name.replace(/^\.\//, "").replace(/\/$/, ""));

export const stemOf = (name) => shown(name).split("/").pop().replace(/\.(house|ya?ml|json|zip)$/i, "");

/**
 * It fires "checked" whenever the rules have been checked again, and "scenario" whenever the
 * encounter in the Odds view has changed.
 */
export const desk = Object.assign(new EventTarget(), {
  rules: null,
  // The rules that these were made from, whose encounter they go on with.
  origin: null,
  // The files of the rules and of each of their bases.
  layers: [],
  // Whether the rules had no mistakes when they were last checked.
  sound: false,
  /** @type {{name: string, text: string, rules: string} | null} */
  scenario: null,
  announce(what) {
    desk.dispatchEvent(new Event(what));
  },
});
