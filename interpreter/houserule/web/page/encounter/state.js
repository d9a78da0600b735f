// Which encounter is open, its data, and what the workbench says that it may hold.

import { query } from "../api.js";
import {
  create,
  draft,
  held,
  isOwn,
  isRules,
  isScenario,
  isSound,
  keep,
  recall,
  script,
  setText,
  state,
  textOf,
  unsavedNames,
} from "../store.js";
import { tell } from "../ui.js";
import { computed, reactive, watch } from "../vue.js";
import { isWellFormed } from "./scenario.js";
import { parse, rewritten } from "./yaml.js";

/** @import { Data, Joining } from "./scenario.js" */

export const builder = reactive({
  /** The rules that the encounter was picked for. */
  pickedFor: "",
  /** @type {Joining | null} Where a newcomer will go, while one is being chosen. */
  joining: null,
  /** @type {Map<string, string[]>} The folds that are open. A member's has the fields that were asked for. */
  open: new Map(),
  /** @type {{before: string, after: string}[]} The texts on either side of each change. */
  history: [],
  isText: false,
});

/** The encounter, once it is the one for these rules. */
export const picked = () => (builder.pickedFor === state.rules ? script() : null);

const text = computed(() => script()?.text ?? "");
const parsed = computed(() => parse(text.value));

export const isReadable = () => parsed.value !== null && isWellFormed(parsed.value.root.value ?? {});

/** @type {() => Data} */
export const data = () => (isReadable() && parsed.value?.root.value) || {};

/** @type {Element | null} */
let typedIn = null;

/** @type {(wanted: Data) => void} A run of typing in one box is undone as one change. */
export function change(wanted) {
  const after = rewritten(parsed.value, wanted);
  if (!state.encounter || after === null) return tell("The builder cannot change this. Tick “As text” to change it.");
  const run = canUndo() && typedIn?.matches("input:focus:not([type=checkbox])") ? builder.history.pop() : null;
  builder.history.push({ before: run?.before ?? text.value, after });
  typedIn = document.activeElement;
  setText(state.encounter, after);
}

/** Not if the text has since been changed in another way, which undoing would lose. */
export const canUndo = () => builder.history.at(-1)?.after === text.value;

export const undo = () => state.encounter && setText(state.encounter, builder.history.pop()?.before ?? text.value);

/** @type {(name: string) => string} How the encounter names another file, starting from its own folder. */
export function pathTo(name) {
  if (!isOwn(name)) return name;
  const [from, to] = [(state.encounter ?? "").split("/").slice(0, -1), name.split("/")];
  const shared = from.concat("/").findIndex((folder, at) => folder !== to[at]);
  const path = "../".repeat(from.length - shared) + to.slice(shared).join("/");
  return /[./]/.test(path) ? path : `./${path}`;
}

/** @param {string[]} keys A question about some of the scenario, so that a change to the rest asks nothing. */
export function about(...keys) {
  const [name, now] = [picked()?.name, draft()];
  if (!name || !isSound() || state.view !== "odds" || builder.isText) return null;
  delete now.unsaved[name];
  const part = Object.fromEntries(["with", "presets", ...keys].map((key) => [key, data()[key]]));
  return { draft: now, script: { name, text: JSON.stringify(part) } };
}

export const palette = query("encounter/palette", about);
export const entrants = query("encounter/members", () => about("cast", "events"), { delay: 150 });

/** The builder is drawn only once there is one. */
export const offered = () => /** @type {Api.Palette} */ (palette.reply);

export const unsavedEncounters = () =>
  unsavedNames().filter((name) => !isRules(name) && isScenario(textOf(name) ?? ""));

/** @type {(example: Api.Example) => void} */
export function startFrom({ name, text }) {
  held.delete(state.encounter ?? "");
  state.encounter = create(name, ".yaml", text, { held: true });
}

export const fitting = query("encounter/fitting", () => {
  if (!isSound() || (builder.pickedFor === state.rules && state.encounter)) return null;
  const tried = [state.encounter ?? [], unsavedEncounters()].flat();
  return { draft: draft(), last: recall(`encounter ${state.rules}`) ?? null, tried };
});

watch(
  () => fitting.reply,
  (reply) => {
    if (reply?.name) state.encounter = reply.name;
    else if (reply) startFrom(reply.examples[0]);
    builder.pickedFor = state.rules;
  },
);

watch([() => picked()?.name, () => state.rules], ([name, rules]) => name && keep(`encounter ${rules}`, name));
watch(
  () => state.encounter,
  (_, before) => held.delete(before ?? ""),
);
