// What is asked about the encounter, beside the rules' own questions. Each encounter has its own.

import { fold, membersOf } from "../encounter/scenario.js";
import { data, picked } from "../encounter/state.js";
import { keep, recall, state } from "../store.js";
import { shallowReactive, watch } from "../vue.js";

const MOST_SWEEPS = 2;
/** @type {Required<Api.Asking>} */
const NOTHING_MORE = { of: [], given: "", sweeps: [], against: null, unscripted: true, reasons: false, best: false };

export const asking = shallowReactive({ ...NOTHING_MORE });

/** @type {(changes: Api.Asking) => void} */
export const ask = (changes) => keep(`asking ${state.encounter}`, Object.assign(asking, changes));

/** For the encounter that these rules open on next. @type {(rules: string, what: unknown) => void} */
export const askOf = (rules, what) => keep(`asking ${rules}`, what);

/** A sweep is written as for `--sweep`. @type {(sweep: string) => {name: string, id: string, field: string, values: string}} */
export function partsOf(sweep) {
  const [, name = "", id = "", field = "", values = ""] = /^((?:([^=]*)\.)?([^=]*))=(.*)$/.exec(sweep) ?? [];
  return { name, id, field, values };
}

/** @type {(id: string) => import("../encounter/scenario.js").Member | undefined} */
export const memberCalled = (id) => membersOf(data()).find((each) => fold(each.id) === fold(id));

/** Less those of someone who has been taken out. */
export const sweeps = () => asking.sweeps.filter((each) => !partsOf(each).id || memberCalled(partsOf(each).id));

export const whatIsAsked = () => ({ ...asking, sweeps: sweeps().filter((each) => partsOf(each).values.trim()) });

/** Null stops it. @type {(name: string, values: string | null) => void} */
export function sweep(name, values) {
  const all = new Map([...sweeps().map(partsOf), { name, values }].map((each) => [each.name, each.values]));
  ask({ sweeps: [...all].flatMap(([key, each]) => (each === null ? [] : `${key}=${each}`)).slice(-MOST_SWEEPS) });
}

/** @type {(before: string, id: string) => void} */
export const followId = (before, id) =>
  ask({ sweeps: asking.sweeps.map((each) => (partsOf(each).id === before ? id + each.slice(before.length) : each)) });

// An encounter that is saved under another name takes what is asked with it.
let last = picked();
watch(picked, (now) => {
  if (!now) return;
  const given = recall(`asking ${state.rules}`);
  if (given || now.name !== last?.name)
    ask({ ...NOTHING_MORE, ...(given ?? (now.text === last?.text ? asking : recall(`asking ${now.name}`))) });
  if (given) askOf(state.rules, null);
  last = now;
});
