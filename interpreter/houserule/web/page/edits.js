// Every unsaved edit, as `{text, stamp}`: the stamp is that of the file that it began from.
// The dispatcher keeps them, for all tabs. Until it has one, the browser's storage does.

import { call } from "./api.js";
import { desk, keep, keptUnder, recall } from "./desk.js";

const LOOK_EVERY = 1000;
let kept = new Map();
// Null stands for an edit that is to be dropped.
const unsent = new Map(keptUnder("edit ").map((name) => [name, recall(`edit ${name}`)]));
// These are this tab's alone, such as an example that nobody has touched.
const held = new Map();
const watchers = [];
let sending = null;
let changes = 0;

export const editOf = (name) => held.get(name) ?? (unsent.has(name) ? unsent.get(name) : kept.get(name)) ?? null;

export const isHeld = (name) => held.has(name);

export const editedFiles = () => [...new Set([...kept.keys(), ...unsent.keys(), ...held.keys()])].filter(editOf).sort();

export function draft() {
  const unsaved = editedFiles().map((name) => [name, editOf(name).text]);
  return { rules: desk.rules, unsaved: Object.fromEntries(unsaved) };
}

export function hold(name, edit) {
  if (edit) held.set(name, edit);
  else held.delete(name);
}

export function keepEdit(name, edit) {
  changes++;
  held.delete(name);
  unsent.set(name, edit);
  keep(`edit ${name}`, edit);
  return send();
}

/** It can be brought back from "Earlier versions". */
export const setAside = (name, text) => call("edits/set-aside", { name, text });

/** Resolves once the dispatcher has every edit, or has stopped. */
export function send() {
  sending ??= sendAll().finally(() => {
    sending = null;
  });
  return sending;
}

async function sendAll() {
  while (unsent.size > 0) {
    const [[name, edit]] = unsent;
    const seen = kept.get(name)?.text ?? null;
    const reply = await call(edit ? "edits/keep" : "edits/drop", { name, ...edit, seen });
    if (reply.failed) return;
    changes++;
    if (edit) kept.set(name, edit);
    else kept.delete(name);
    if (unsent.get(name) !== edit) continue;
    unsent.delete(name);
    keep(`edit ${name}`, null);
  }
}

/** `hear(stamps)` is told how the files that `names()` gives stand on disk, every so often. */
export const watch = (names, hear) => watchers.push({ names, hear });

/** Takes in what other tabs and other programs have done. False if the dispatcher has stopped. */
async function look() {
  await send();
  const before = changes;
  const reply = await call("edits", { watched: watchers.flatMap(({ names }) => names()) });
  if (reply.failed || changes !== before) return !reply.unheard;
  kept = new Map(Object.entries(reply.edits));
  for (const { hear } of watchers) await hear(reply.stamps);
  return true;
}

export async function startWatching() {
  await look();
  keepLooking();
}

async function keepLooking() {
  for (;;) {
    await new Promise((wake) => setTimeout(wake, LOOK_EVERY));
    if (document.hidden || (await look())) continue;
    await new Promise((wake) => addEventListener("focus", wake, { once: true }));
  }
}

addEventListener("beforeunload", (event) => {
  if ([...unsent].some(([name, edit]) => edit && !recall(`edit ${name}`))) event.preventDefault();
});
