// A scenario's data as the builder thinks of it: its members, and the steps of its day. Nothing is changed in place.

import { isMapping } from "./yaml.js";

/**
 * @typedef {Record<string, any>} Data
 * @typedef {(string | number)[]} Path
 * @typedef {{id: string, fields: Data, path: Path}} Member
 * A fight has the `enter` events just before it, which are its foes. `at` is the place of the step's own event.
 * @typedef {{event: Data, at: number, foes: Data[], isFight: boolean}} Step
 */

const OWN_WORDS = ["id", "name", "from", "title", "event", "entity"];

/** As the interpreter matches names. @type {(name: unknown) => string} */
export const fold = (name) =>
  String(name ?? "")
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "_");

/** @type {(data: Data | undefined, name: string) => string} */
const keyIn = (data, name) => Object.keys(data ?? {}).find((key) => fold(key) === fold(name)) ?? name;

/** @type {(data: Data | undefined, name: string | null) => any} */
export const valueIn = (data, name) => (name ? data?.[keyIn(data, name)] : undefined);

/** @type {(value: any) => any[]} */
export const listOf = (value) => [value ?? []].flat();

/** @type {(event: Data) => boolean} */
const isEntrance = (event) => fold(event.event) === "enter";

/** Whether it has the shape that all of the following rely on. @type {(data: any) => boolean} */
export const isScenario = (data) =>
  [data, data.cast, data.settings, data.answers, ...Object.values(data.cast ?? {})].every((e) => isMapping(e ?? {})) &&
  Array.isArray(data.events ?? []) &&
  listOf(data.events).every(isMapping);

/** With a value at that path, or with nothing there if it is undefined. @type {(data: any, path: Path, value: any) => any} */
export function put(data, [step, ...rest], value) {
  const key = typeof step === "string" ? keyIn(data, step) : step;
  const inner = rest.length > 0 ? put(data?.[key], rest, value) : value;
  if (typeof key === "number") return inner === undefined ? data.toSpliced(key, 1) : data.with(key, inner);
  return Object.fromEntries(Object.entries({ ...data, [key]: inner }).filter(([, each]) => each !== undefined));
}

/** @type {(data: Data) => Member[]} */
export const membersOf = (data) => [
  ...Object.entries(data.cast ?? {}).map(([id, fields]) => ({ id, fields: fields ?? {}, path: ["cast", id] })),
  ...listOf(data.events).flatMap((e, at) =>
    isEntrance(e) ? { id: String(e.id), fields: e, path: ["events", at] } : [],
  ),
];

/** Every word that could refer to a member. @type {(data: unknown) => string[]} */
export function wordsIn(data) {
  if (!(data instanceof Object))
    return String(data)
      .toLowerCase()
      .split(/[^\p{L}\d_]+/u)
      .concat(fold(data));
  return Object.entries(data).flatMap(([key, each]) => (OWN_WORDS.includes(key) ? [] : wordsIn(each)));
}

/** The ids that go with a name. A crowd's members are numbered, so a namesake takes a letter. @type {(name: unknown) => string[]} */
export function idsFor(name) {
  const stem =
    fold(
      String(name)
        .normalize("NFKD")
        .replace(/[^\p{L}\d\s_-]/gu, ""),
    ).replace(/^[\d_]+|_$/g, "") || "someone";
  const letters = [..."bcdefghijklmnopqrstuvwxyz"];
  return [stem, ...[...letters, ...letters.flatMap((a) => letters.map((b) => a + b))].map((end) => `${stem}_${end}`)];
}

/** With a newcomer in the cast, or else before the event at `at`. @type {(data: Data, id: string, fields: Data, at: number | null) => Data} */
export function entered(data, id, fields, at) {
  if (at === null) return put(data, ["cast", id], fields);
  return { ...data, events: data.events.toSpliced(at, 0, { event: "enter", id, ...fields }) };
}

/** @type {(data: Data, member: Member, id: string) => Data} */
export function withId(data, member, id) {
  if (member.path[0] === "events") return put(data, [...member.path, "id"], id);
  const cast = Object.entries(data.cast).map(([key, fields]) => [key === member.id ? id : key, fields]);
  return { ...data, cast: Object.fromEntries(cast) };
}

/** `fight` is the event that plays a whole one, if the rules have any. @type {(data: Data, fight?: string) => Step[]} */
export function stepsOf(data, fight) {
  /** @type {Step[]} */
  const steps = [];
  for (const [at, event] of listOf(data.events).entries()) {
    const isFight = fold(event.event) === fight;
    const foes = isFight ? steps.splice(steps.findLastIndex((step) => !isEntrance(step.event)) + 1) : [];
    steps.push({ event, at, isFight, foes: foes.map((step) => step.event) });
  }
  return steps;
}

/**
 * With the steps `after` in place of those `before`. Foes go wherever their fight goes, and the first fight's foes
 * stand in the cast, as `foes` do now.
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
