// A scenario's data as the builder thinks of it: its members, and the steps of its day. Nothing is changed in place.

import { capital, fold } from "../ui.js";

/** Two letters that make no word, as in the interpreter's `names.labelled`. */
const INITIALS = /(?<!\S)(?!a[hmnstx]|b[ey]|[dgnst]o|[hmw]e|i[fnst]|[kpq]i|my|o[fhnrx]|u[ps]|vs)[a-z]{2}(?!\S)/g;

import { isMapping } from "./yaml.js";

/**
 * @typedef {Record<string, any>} Data
 * @typedef {(string | number)[]} Path
 * @typedef {{id: string, fields: Data, path: Path}} Member
 * A newcomer enters before the event `at`, or else with the cast. `file` has stat blocks.
 * @typedef {{at: number | null, asFriend?: boolean, file?: File}} Joining
 * A fight has the `enter` events just before it, which are its foes. `at` is the place of the step's own event.
 * @typedef {{event: Data, at: number, foes: Data[], isFight: boolean}} Step
 */

export { fold };

/** @type {(name: unknown) => string} */
export const label = (name) =>
  capital(
    fold(name)
      .replaceAll("_", " ")
      .replace(INITIALS, (two) => two.toUpperCase()),
  );

/** @type {(value: unknown) => boolean} */
export const isYes = (value) => ["yes", "true", "on"].includes(fold(value));

/** @type {(value: any) => any[]} */
export const listOf = (value) => [value ?? []].flat();

/** @type {(data: Data | undefined, name: string) => string} */
const keyIn = (data, name) => Object.keys(data ?? {}).find((key) => fold(key) === fold(name)) ?? name;

/** @type {(data: any, ...path: (string | number | null)[]) => any} */
export const get = (data, ...path) => path.reduce((holder, step) => holder?.[keyIn(holder, `${step}`)], data);

/** @type {(data: any, path: Path, value?: unknown) => any} With that value at the path, or else with nothing there. */
export function put(data, [step, ...rest], value) {
  const key = typeof step === "string" ? keyIn(data, step) : step;
  const inner = rest.length > 0 ? put(data?.[key], rest, value) : value;
  if (typeof key === "number") return inner === undefined ? data.toSpliced(key, 1) : data.with(key, inner);
  return Object.fromEntries(Object.entries({ ...data, [key]: inner }).filter(([, each]) => each !== undefined));
}

/** @type {(data: any) => boolean} Whether it has the shape that the builder relies on. */
export const isWellFormed = (data) =>
  [data, data.cast, data.settings, data.answers, ...Object.values(data.cast ?? {})].every((e) => isMapping(e ?? {})) &&
  isMapping(data.plans ?? {}) &&
  Object.values(data.plans ?? {}).every((lines) => listOf(lines).every(isMapping)) &&
  Array.isArray(data.events ?? []) &&
  listOf(data.events).every(isMapping);

/** @type {(data: Data) => Member[]} */
export function membersOf({ cast, events }) {
  const later = listOf(events).map((fields, at) => ({ id: `${fields.id}`, fields, path: ["events", at] }));
  const first = Object.entries(cast ?? {}).map(([id, fields]) => ({ id, fields: fields ?? {}, path: ["cast", id] }));
  return [...first, ...later.filter(({ fields }) => fold(fields.event) === "enter")];
}

/** @type {(member: Member) => string} */
export const nameOf = ({ id, fields }) => String(get(fields, "name") ?? id);

/** @type {(data: unknown) => string[]} Every word that could refer to a member. */
export function wordsIn(data) {
  if (!(data instanceof Object)) return [fold(data), ...(`${data}`.toLowerCase().match(/[\p{L}\d_]+/gu) ?? [])];
  const free = Object.entries(data).filter(([key]) => !["id", "name", "from", "title", "event"].includes(key));
  return free.flatMap(([, each]) => wordsIn(each));
}

/** @type {(name: string) => string} The id that goes with a name, which an expression can use. */
export const idFor = (name) => fold(name.normalize("NFKD").replace(/[^\p{L}\d\s_-]|^\P{L}+/gu, "")) || "someone";

/** @type {(data: Data, member: Member, id: string) => Data} */
export function withId(given, member, id) {
  const lines = get(given.plans, member.id);
  const data = lines ? put(put(given, ["plans", member.id]), ["plans", id], lines) : given;
  if (member.path[0] === "events") return put(data, [...member.path, "id"], id);
  const cast = Object.entries(data.cast).map(([key, fields]) => [key === member.id ? id : key, fields]);
  return { ...data, cast: Object.fromEntries(cast) };
}

/** @type {(data: Data, member: Member) => Data} Its plan goes with it, and so do the lines that aim at it. */
export function without(data, { id, path }) {
  const isIt = (/** @type {unknown} */ name) => [fold(name), fold(name).replace(/\d+$/, "")].includes(fold(id));
  const kept = Object.entries(data.plans ?? {})
    .map(([who, lines]) => [who, listOf(lines).filter((line) => !isIt(who) && !isIt(line.use ?? line.never))])
    .filter(([, lines]) => lines.length > 0);
  return put(put(data, path), ["plans"], kept.length > 0 ? Object.fromEntries(kept) : undefined);
}

/** @type {(data: Data, fight?: string) => Step[]} `fight` is the event that plays a whole one, if there is any. */
export function stepsOf(data, fight) {
  /** @type {Step[]} */
  const steps = [];
  for (const [at, event] of listOf(data.events).entries()) {
    const isFight = fold(event.event) === fight;
    const foes = isFight ? steps.splice(steps.findLastIndex((step) => fold(step.event.event) !== "enter") + 1) : [];
    steps.push({ event, at, isFight, foes: foes.map((step) => step.event) });
  }
  return steps;
}

/**
 * Foes go wherever their fight goes. Those of the first fight stand in the cast, as `foes` did before.
 * @type {(data: Data, before: Step[], after: Step[], foes: Member[]) => Data}
 */
export function rearranged(data, before, after, foes) {
  const [was, first] = [before, after].map((steps) => steps.find((step) => step.isFight));
  if (!was || !first || was === first) return { ...data, events: after.flatMap((step) => [...step.foes, step.event]) };
  const staying = Object.entries(data.cast ?? {}).filter(([id]) => !foes.some((foe) => foe.id === id));
  const cast = Object.fromEntries([...staying, ...first.foes.map(({ event: _, id, ...fields }) => [id, fields])]);
  const later = foes.map(({ id, fields }) => ({ event: "enter", id, ...fields }));
  const events = after.flatMap((s) => [...(s === was ? later : []), ...(s === first ? [] : s.foes), s.event]);
  return { ...data, cast, events };
}
