// A control for one value of the scenario, and a fold for several.

import { control } from "../controls/form.js";
import { sweep } from "../odds/asking.js";
import { button, el } from "../ui.js";
import { fold, membersOf, put, valueIn } from "./scenario.js";
import { builder, change, scenario } from "./state.js";
import { isMapping } from "./yaml.js";

/** @import { Data, Path } from "./scenario.js" */

/** @type {(value: unknown) => boolean} */
export const isYes = (value) => ["yes", "true", "on"].includes(fold(value));

/** A control that no rule declares. @type {(name: string, label: string, kind: Api.Control["kind"], more?: object) => Api.Control} */
export function own(name, label, kind, more) {
  return {
    name,
    label,
    kind,
    doc: "",
    needed: false,
    main: true,
    usual: "",
    choices: [],
    fields: [],
    item: null,
    ...more,
  };
}

/** As a control spells it. What it does not know of is left as it is. @type {(spec: Api.Control, value: any) => unknown} */
function held(spec, value) {
  if (value === undefined || value === null) return "";
  if (spec.item) return [value].flat().map((each) => held(spec.item ?? spec, each));
  if (isMapping(value)) {
    const entries = Object.entries(value).map(([key, each]) => {
      const field = spec.fields.find(({ name }) => name === fold(key));
      return /** @type {[string, unknown]} */ (field && each !== null ? [field.name, held(field, each)] : [key, each]);
    });
    return entries.every(([key, each]) => value[key] === each) ? value : Object.fromEntries(entries);
  }
  if (spec.kind === "flag" && (isYes(value) || ["no", "false", "off"].includes(fold(value))))
    return isYes(value) ? "yes" : "no";
  return spec.kind === "choice" && spec.choices.some((each) => each.value === fold(value)) ? fold(value) : value;
}

/** An emptied box takes its entry out, so that the default holds again. @type {(value: any) => unknown} */
function said(value) {
  if (Array.isArray(value)) return value.map((each) => said(each) ?? "");
  if (!isMapping(value)) return value === "" ? undefined : value;
  const entries = Object.entries(value).flatMap(([key, each]) => (each === "" ? [] : [[key, said(each)]]));
  return entries.length === Object.keys(value).length && entries.every(([key, each]) => value[String(key)] === each)
    ? value
    : Object.fromEntries(entries);
}

/** @type {(spec: Api.Control) => Api.Control} */
function withCast(spec) {
  if (spec.kind !== "entity")
    return { ...spec, item: spec.item && withCast(spec.item), fields: spec.fields.map(withCast) };
  const choices = membersOf(scenario.value ?? {}).flatMap(({ id, fields }) => {
    const numbers = Array.from({ length: Math.min(Number(fields.count) || 0, 99) }, (_, at) => at + 1);
    return (numbers.length > 0 ? numbers : [""]).map((n) => ({
      value: id + n,
      label: `${fields.name ?? id} ${n}`.trim(),
    }));
  });
  return { ...spec, choices };
}

/** Some value for each field that has no default. @type {(specs: Api.Control[]) => Data} */
export function needed(specs) {
  /** @type {(spec: Api.Control, at: number) => unknown} */
  const some = ({ kind, choices, fields }, at) =>
    choices[kind === "entity" ? at % choices.length : 0]?.value ??
    Reflect.get({ number: "10", dice: "1d6", flag: "no", list: [], record: needed(fields) }, kind) ??
    "it";
  const wanted = specs.filter((each) => each.needed && each.name !== "name").map(withCast);
  return Object.fromEntries(wanted.map((each, at) => [each.name, some(each, at)]));
}

/** About six values around this one. @type {(value: number) => string} */
function around(value) {
  const step = Math.max(1, Math.round(Math.abs(value) / 5));
  const first = value > 0 ? Math.max(1, value - 2 * step) : value;
  return step > 1 ? [0, 1, 2, 3, 4, 5].map((n) => first + n * step).join(", ") : `${first} to ${first + 5}`;
}

/** `name` is as `--sweep` takes it. @type {(spec: Api.Control, name: string, values: string) => Child} */
export function sweepButton(spec, name, values) {
  const about = {
    class: "sweep",
    "aria-label": "↔ Try several values",
    "aria-description": spec.label,
    title: "Try several values",
  };
  return values && button("↔", () => sweep(name, values), about);
}

/**
 * The control for what is at `path` under the name of `spec`.
 * @type {(spec: Api.Control, path: Path, how?: {usual?: Data, mistakes?: Api.Mistake[], sweep?: string, set?: (value: any) => void}) => Child}
 */
export function field(spec, path, how = {}) {
  const data = scenario.value ?? {};
  const value = valueIn(
    path.reduce((holder, step) => holder?.[step], data),
    spec.name,
  );
  const { set = (to) => change(put(data, [...path, spec.name], to)), usual } = how;
  const fault = how.mistakes?.find((each) => each.path[0] === spec.name);
  const choices = spec.kind === "choice" ? spec.choices.map((each) => each.value).join(", ") : "";
  const number = spec.kind === "number" && around(Number(value ?? usual?.[spec.name] ?? spec.usual) || 0);
  const beside = () =>
    how.sweep && sweepButton(spec, how.sweep, number || (spec.kind === "flag" ? "no, yes" : choices));
  return control(withCast(spec), held(spec, value), (to) => set(said(to)), { usual, fault, beside });
}

/** What is inside is made only while it is open. @type {(key: string, title: string, inside: () => Child) => Child} */
export function folded(key, title, inside) {
  const open = builder.open.has(key);
  const onClick = (/** @type {Event} */ event) => [event.preventDefault(), builder.open[open ? "delete" : "add"](key)];
  return el("details", { open }, el("summary", { onClick }, title), open && el("div.fields", {}, inside()));
}
