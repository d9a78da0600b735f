// A control for one value of the scenario, and a fold for several.

import { control } from "../controls/form.js";
import { sweep } from "../odds/asking.js";
import { button, el, option, select } from "../ui.js";
import { fold, get, isYes, label, membersOf, nameOf, put } from "./scenario.js";
import { builder, change, data, offered } from "./state.js";
import { isMapping } from "./yaml.js";

/** @import { Data, Path } from "./scenario.js" */

/** @type {(spec: Api.Control, value: any) => unknown} As a control spells it. What that does not know of is kept. */
function held(spec, value) {
  const { item, fields, kind, choices } = spec;
  if (item && value) return [value].flat().map((each) => held(item, each));
  if (kind === "flag" && /^(yes|true|on|no|false|off)$/i.test(value)) return isYes(value) ? "yes" : "no";
  if (!isMapping(value)) return kind === "choice" && choices.some((e) => e.value === fold(value)) ? fold(value) : value;
  const entries = Object.entries(value).map(([key, each]) => {
    const field = fields.find(({ name }) => name === fold(key));
    return field ? [field.name, held(field, each)] : [key, each];
  });
  return Object.fromEntries(entries);
}

/** @type {(value: unknown) => unknown} An emptied box takes its entry out, so that the default holds again. */
const said = (value) => JSON.parse(JSON.stringify({ value }, (_, each) => (each === "" ? undefined : each))).value;

/** @type {() => Api.Choice[]} */
export const everyone = () =>
  membersOf(data()).flatMap((member) => {
    const crowd = Array.from({ length: Math.min(Number(member.fields.count) || 0, 99) }, (_, at) => at + 1);
    return (crowd[0] ? crowd : [""]).map((n) => ({ value: member.id + n, label: `${nameOf(member)} ${n}`.trim() }));
  });

/** @type {(spec: Api.Control, within?: string[]) => Api.Control} With the cast, and its record's rows and fields. */
function whole(spec, within = []) {
  const { choices, fields } = spec.record ? offered().records[spec.record] : spec;
  return {
    ...spec,
    choices: spec.kind === "entity" ? everyone() : choices,
    item: spec.item && whole(spec.item, within),
    fields: within.includes(spec.record) ? [] : fields.map((each) => whole(each, [...within, spec.record])),
  };
}

/** @type {(spec: Api.Control, value: number) => string} About six numbers around this one, or else every choice. */
function worthTrying({ kind, choices }, value) {
  const step = Math.max(1, Math.round(Math.abs(value) / 5));
  const first = value > 0 ? Math.max(1, value - 2 * step) : value;
  if (kind === "number") return [0, 1, 2, 3, 4, 5].map((n) => first + n * step).join(", ");
  return kind === "flag" ? "no, yes" : kind === "choice" ? choices.map((each) => each.value).join(", ") : "";
}

/** @type {(name: string, values: string) => Child} `name` is as `--sweep` takes it. */
export function sweepButton(name, values) {
  const about = { class: "sweep", "aria-label": "↔ Try several values", "aria-description": name };
  return values && button("↔", () => sweep(name, values), { ...about, title: "Try several values" });
}

/** @typedef {{usual?: Data, fault?: Api.Mistake, sweep?: string, note?: Child, write?: (wanted: Data, to: any) => Data}} How */

/** @type {(spec: Api.Control, path: Path, how?: How) => Child} For what is at `path`, under the control's name. */
export function field(spec, path, { usual, fault, sweep, note, write } = {}) {
  const value = get(data(), ...path, spec.name);
  const wanted = (/** @type {unknown} */ to) => put(data(), [...path, spec.name], said(to));
  const set = (/** @type {unknown} */ to) => change(write?.(wanted(to), to) ?? wanted(to));
  const now = Number(value ?? usual?.[spec.name] ?? spec.usual) || 0;
  const beside = () => note || (sweep && sweepButton(sweep, worthTrying(spec, now)));
  const full = whole(spec);
  return control(full, held(full, value) ?? "", set, { usual, fault, beside });
}

/** @type {(title: string, names: string[], value: string, set: (name: string) => unknown, words?: string) => Child} */
export function menu(title, names, value, set, words) {
  const options = names.map((name) => option(name, label(name)));
  return names.length > 0 && select({ "aria-label": title }, value, set, words && option("", words), options);
}

/** @type {(key: string, title: string, inside: () => Child) => Child} What is inside is made only while it is open. */
export function folded(key, title, inside) {
  const open = builder.open.has(key);
  /** @type {(event: Event) => void} */
  function onClick(event) {
    event.preventDefault();
    if (!builder.open.delete(key)) builder.open.set(key, []);
  }
  return el("details", { open }, el("summary", { onClick }, title), open && el("div.fields", {}, inside()));
}
