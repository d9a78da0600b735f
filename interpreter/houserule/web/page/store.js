// The state that the views share: what is open, and what the workbench is asked about.

import { query } from "./api.js";
import { isOwn, isRules, keep, recall, start } from "./files/names.js";
import { create, editOf, folder, held, isGone, onShow, textOf, unsavedNames } from "./files/texts.js";
import { reactive, watchEffect } from "./vue.js";

export { isOwn, isRules, isScenario, keep, recall, shown, stemOf } from "./files/names.js";
export {
  create,
  editOf,
  held,
  isEdited,
  setText,
  textOf,
  undoable,
  unsavedNames,
} from "./files/texts.js";

export const state = reactive({
  /** @type {"write" | "odds" | "balance" | "table" | "handout"} */
  view: "write",
  rules: "",
  /** @type {string | null} The rules that these were made from, whose encounter they go on with. */
  origin: null,
  /** @type {string | null} The file that is open in the Write view. */
  file: null,
  /** @type {string | null} */
  encounter: null,
  /** @type {{name: string, from: number, to: number} | null} Where an editor is asked to put its cursor. */
  caret: null,
  /** A link is followed first, so that no work goes into the rules that it replaces. */
  isMounted: false,
  folder,
});

/** @returns {Api.Draft & {revision: string}} The revision makes a query ask again when a file changes on disk. */
export function draft() {
  const unsaved = unsavedNames().map((name) => [name, editOf(name)?.text ?? held.get(name)]);
  return { rules: state.rules, unsaved: Object.fromEntries(unsaved), revision: folder.revision };
}

/** The encounter, once its text is known. */
export function script() {
  const name = state.encounter;
  const text = name ? textOf(name) : undefined;
  return name && text !== undefined ? { name, text } : null;
}

export function ownRulesets() {
  const unwritten = unsavedNames().filter((name) => isRules(name) && !folder.files.includes(name));
  return [...new Set([...folder.rulesets, ...unwritten])];
}

/** @type {(rules: string, file?: string | null, origin?: string | null) => void} */
export function openRules(rules, file = null, origin = null) {
  Object.assign(state, { rules, origin, file: file ?? (isRules(rules) ? rules : null) });
}

/** @type {(stem: string, text: string, how?: {held?: boolean}) => void} Opens text as rules that are not saved yet. */
export const openNew = (stem, text, how) => openRules(create(stem, ".house", text, how), null, state.rules || null);

export function openExample() {
  const open = [...held.keys()].find(isRules);
  if (open) openRules(open);
  else openNew("my-rules", start.example, { held: true });
}

const openAny = () => (ownRulesets().length > 0 ? openRules(ownRulesets()[0]) : openExample());

// A reload returns to where it was. A new address, with its new token, opens what it was given.
// Only the end of the token is kept, since the players' window can read the same storage.
const address = location.search.slice(-4);
const last = history.state?.rules ? history.state : recall("open");
const first = last?.address === address || !start.rules ? last : start;
// Someone with no rules of their own has come with a question.
const usual = start.rules || ownRulesets().length > 0 ? "write" : "odds";
state.view = history.state?.view ?? (start.is_playing ? "table" : usual);
const known = [...ownRulesets(), ...start.bundled, ...start.gallery, start.rules];
if (first?.rules && known.includes(first.rules)) openRules(first.rules, first.file);
else openAny();

const toCheck = () => (state.isMounted ? { draft: draft(), script: script() } : null);

export const checked = query("writing/check", toCheck, { delay: 150 });

/** The latest check of the rules that are open. */
export const verdict = () => (checked.reply?.rules === state.rules ? checked.reply : null);

export const isSound = () => verdict()?.problems.every(({ severity }) => severity !== "error") ?? false;

watchEffect(() => {
  if (state.encounter && isGone(state.encounter)) state.encounter = null;
  if (isOwn(state.rules) && isRules(state.rules) && textOf(state.rules) === "" && isGone(state.rules)) openAny();
  if (!state.file || isGone(state.file)) state.file = verdict()?.layers[0].files.find((name) => !isGone(name)) ?? null;
});

watchEffect(() => {
  const open = { rules: state.rules, file: state.file, address };
  if (location.hash === "#players") return;
  onShow.clear();
  onShow.add(state.rules).add(state.file).add(state.encounter);
  keep("open", open);
  history.replaceState({ ...open, view: state.view }, "", location.href);
});
