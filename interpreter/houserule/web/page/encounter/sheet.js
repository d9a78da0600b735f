// A hero's sheet: what its player knows, then what follows from that, and the names that the rules lack.

import { call, failed } from "../api.js";
import { draft, script } from "../store.js";
import { button, el, tellFailure } from "../ui.js";
import { reactive } from "../vue.js";
import { append, ownFile } from "../write/adding.js";

const own = reactive({ isWriting: false });

/** @type {(sheet: Api.CharacterSheet, specs: Api.Control[], of: (spec: Api.Control) => Child) => Child[]} */
export function onSheet({ asks, follows }, specs, of) {
  const named = (/** @type {string[]} */ names) => names.flatMap((name) => specs.filter((e) => e.name === name));
  const others = specs.filter(({ name }) => ![...asks, ...follows].includes(name));
  const hint = el("span.quiet", {}, " Type in a box to give that figure outright.");
  return [
    named(asks).map(of),
    follows.length > 0 && el("h3", {}, "Worked out", hint),
    named(follows).map(of),
    el("h3", {}, "Tactics and the rest"),
    others.map(of),
  ];
}

/** @type {(unknown: Api.Unknown) => Promise<void>} */
async function write({ kind, name }) {
  own.isWriting = true;
  // New rules are without an encounter for a moment, and its add-ons may be what declares the kind.
  const encounter = script();
  const file = await ownFile();
  const reply = await call("contents/write", { draft: draft(), script: encounter, kind, name, file });
  own.isWriting = false;
  if (failed(reply)) tellFailure(reply);
  else append(file, reply.text, reply.extends);
}

/** @type {(unknown: Api.Unknown) => Child} */
export const notModelled = (unknown) =>
  el(
    "p.row.lacking",
    { role: "group", "aria-label": `Not modelled: ${unknown.name}` },
    el("span", {}, "Not modelled: ", el("b", {}, unknown.name), unknown.near && ` (did you mean ${unknown.near}?)`),
    button("Write it", () => write(unknown), { disabled: own.isWriting }),
  );
