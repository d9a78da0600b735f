// Which encounter is open, its data, and every way in which the builder changes it.

import { query } from "../api.js";
import { isScenario as looksLikeOne } from "../files/names.js";
import {
  create,
  draft,
  held,
  isOwn,
  isRules,
  isSound,
  keep,
  recall,
  script,
  setText,
  state,
  textOf,
  unsavedNames,
} from "../store.js";
import { capital, news, offerUndo, tell } from "../ui.js";
import { computed, reactive, watch } from "../vue.js";
import { fold, isScenario } from "./scenario.js";
import { parse, rewritten } from "./yaml.js";

/** @import { Data } from "./scenario.js" */

export const builder = reactive({
  /** The rules that the encounter was picked for. @type {string | null} */
  pickedFor: null,
  /** Where a newcomer will go, while one is being chosen. @type {{at: number | null, isPlayer?: boolean, file?: File} | null} */
  joining: null,
  /** The folds that are open, and the fields that were asked for. @type {Set<string>} */
  open: new Set(),
  isText: false,
});

/** @type {(name: unknown) => string} */
export const label = (name) => capital(fold(name).replaceAll("_", " "));

/** The encounter, once it is the one for these rules. */
export const picked = () => (builder.pickedFor === state.rules ? script() : null);

const text = computed(() => script()?.text ?? "");
const parsed = computed(() => parse(text.value));

/** Null if the text is not that of a scenario. @type {{value: Data | null}} */
export const scenario = computed(() => {
  const data = parsed.value && (parsed.value.root.value ?? {});
  return data && isScenario(data) ? data : null;
});

/** @type {(data: object) => void} */
export function change(data) {
  const text = rewritten(parsed.value, data);
  if (state.encounter && text !== null) setText(state.encounter, text);
  else tell("The builder cannot change this part. Tick “As text” to change it.");
}

/**
 * Takes something out, and offers to undo that. If more has been changed by then, `putBack` keeps those changes.
 * @type {(what: string, without: object, putBack: (data: Data) => object) => void}
 */
export function remove(what, without, putBack) {
  const [before, { text, undo }] = [script(), news];
  change(without);
  const after = script();
  offerUndo(`Removed ${what}.`, () => {
    if (!before || !scenario.value || before.name !== state.encounter) return;
    if (script()?.text === after?.text) setText(before.name, before.text);
    else change(putBack(scenario.value));
    if (undo) offerUndo(text, undo);
  });
}

/** Every unsaved text but the encounter's, so that typing in it asks nothing about the rules. */
export function rulesDraft() {
  const { unsaved, ...rest } = draft();
  delete unsaved[state.encounter ?? ""];
  return { ...rest, unsaved };
}

/** @type {(start: Api.Example) => void} */
export function startFrom({ name, text }) {
  held.delete(state.encounter ?? "");
  state.encounter = create(name, ".yaml", text, { held: true });
}

export const unsavedEncounters = () =>
  unsavedNames().filter((name) => !isRules(name) && looksLikeOne(textOf(name) ?? ""));

// It is the one that was last open under these rules, or else one that fits them, or else an example.
const fitting = query("encounter/fitting", () => {
  if (!isSound() || (builder.pickedFor === state.rules && state.encounter)) return null;
  const tried = [state.encounter ?? [], unsavedEncounters()].flat();
  return { draft: draft(), last: recall(`encounter ${state.rules}`) ?? null, tried };
});

export const starts = () => fitting.reply?.starts ?? [];

watch(
  () => fitting.reply,
  (reply) => {
    if (reply?.name) state.encounter = reply.name;
    else startFrom(starts()[0]);
    builder.pickedFor = state.rules;
  },
);

watch([() => picked()?.name, () => state.rules], ([name, rules], [before]) => {
  if (!name) return;
  keep(`encounter ${rules}`, name);
  if (before && before !== name) held.delete(before);
});

/** How the encounter names another file: its paths start from its own folder. @type {(name: string) => string} */
export function pathTo(name) {
  if (!isOwn(name)) return name;
  const [from, to] = [(state.encounter ?? "").split("/").slice(0, -1), name.split("/")];
  while (from.length > 0 && from[0] === to[0]) [from.shift(), to.shift()];
  const path = [...from.map(() => ".."), ...to].join("/");
  return /[./]/.test(path) ? path : `./${path}`;
}
