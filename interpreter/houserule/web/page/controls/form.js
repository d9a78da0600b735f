// A control for a value of any type. It keeps nothing: what it shows is `held`, and each keystroke goes to `set`.

import { boxOf, button, capital, checkbox, el, fold, option, select, worded } from "../ui.js";
import { nextTick } from "../vue.js";

/** @typedef {Record<string, unknown>} Filled */
/** @typedef {{path: (string | number)[], message: string}} Fault */
/** @typedef {{fault?: Fault | null, usual?: Filled, beside?: (spec: Api.Control) => Child}} Options */

/**
 * One box, or one group of them. `fault` is about it or a part of it, and `usual` holds where nothing is said.
 * @typedef {{spec: Api.Control, held: unknown, set: (held: unknown) => unknown, usual?: unknown, fault?: Fault}} Slot
 */

// More choices than this are searched for.
const MOST_IN_A_MENU = 40;

/** @param {unknown} held @returns {held is Filled} */
const isRecord = (held) => typeof held === "object" && held !== null && !Array.isArray(held);

/** @type {(held: unknown) => string} A value in a few words. */
const brief = (held) =>
  Array.isArray(held) ? held.map(brief).join(", ") : String((isRecord(held) ? held.name : held) ?? "");

/** @type {(name: string) => string} */
export const spoken = (name) => name.replaceAll("_", " ");

/** @type {(fault: Fault | null | undefined, key: string | number) => Fault | undefined} */
const within = (fault, key) => (fault?.path[0] === key ? { ...fault, path: fault.path.slice(1) } : undefined);

/** @type {(fault: Fault | undefined | false) => Child} */
const reason = (fault) => fault && el("p.reason", { role: "alert" }, worded(capital(fault.message)));

/** @type {(spec: Api.Control, value: string) => string} */
const labelOf = (spec, value) => spec.choices.find((each) => each.value === value)?.label ?? value;

/** @type {(spec: Api.Control) => boolean} */
const isSearched = ({ kind, choices }) => choices.length > (kind === "record" ? 0 : MOST_IN_A_MENU);

/** @type {(spec: Api.Control) => string} Controls with the same choices may share a list of them. */
const listId = ({ name, choices }) => `choices-${name}-${choices.length}`;

/** @type {(spec: Api.Control) => Child} */
const suggestions = (spec) =>
  isSearched(spec) &&
  el(
    "datalist",
    { id: listId(spec) },
    spec.choices.map(({ label }) => option(label)),
  );

/** @type {(slot: Slot, props?: Props) => VNode} A box for typing in, or a menu. */
function box({ spec, held, set, usual, fault }, more = {}) {
  const [text, unsaid] = [brief(held), labelOf(spec, brief(usual ?? spec.usual))];
  const props = { name: spec.name, "aria-label": spec.label, "aria-invalid": Boolean(fault), ...more };
  if (["flag", "choice", "entity"].includes(spec.kind) && !isSearched(spec)) {
    const values = spec.kind === "flag" ? ["yes", "no"] : spec.choices.map(({ value }) => value);
    // A needed choice shows the one that will be taken. A value that is not on offer is kept.
    const shown = text || (spec.needed ? spec.usual : "");
    const options = [...new Set([...values, shown])].filter(Boolean).map((each) => option(each, labelOf(spec, each)));
    return select(
      props,
      shown,
      set,
      !(spec.needed && shown) && option("", unsaid ? `(${unsaid})` : "(not said)"),
      options,
    );
  }
  return el("input", {
    ...props,
    value: text,
    placeholder: unsaid || (isSearched(spec) ? "search…" : spec.kind === "dice" ? "such as 2d6+3" : ""),
    list: isSearched(spec) ? listId(spec) : undefined,
    autocomplete: "off",
    onInput: (event) => set(boxOf(event).value),
  });
}

/** @type {(parent: Element | null, at: number) => unknown} The focus goes to one of the boxes that are to come. */
const focusIn = (parent, at) =>
  nextTick(() => /** @type {HTMLElement=} */ (parent?.querySelectorAll("input, select")[at])?.focus());

/** @type {(slot: Slot, ...children: Child[]) => VNode} */
const group = ({ spec }, ...children) =>
  el(`fieldset.${spec.kind}`, { title: spec.doc }, el("legend", {}, spec.label), ...children);

/** @type {(slot: Slot) => Child[]} A row's name, or else each of the record's fields. */
function record(slot) {
  const { spec, held, set, fault } = slot;
  const now = held || (isRecord(slot.usual) ? slot.usual : "");
  const hasRows = spec.choices.length > 0;
  if (!isRecord(now) && (hasRows || now)) {
    /** @type {(event: MouseEvent) => void} */
    const own = (event) => {
      const isNamed = Boolean(now) && spec.fields.some(({ name }) => name === "name");
      set(isNamed ? { name: now } : {});
      focusIn(boxOf(event).parentElement, isNamed ? 1 : 0);
    };
    const isRow = spec.choices.some(({ label }) => fold(label) === fold(brief(now)));
    return [box(slot), !isRow && spec.fields.length > 0 && button("Type in its numbers", own), reason(fault)];
  }
  const filled = isRecord(now) ? now : {};
  return [
    form(spec.fields, filled, (name, value) => set({ ...filled, [name]: value }), { fault }),
    hasRows && button("Choose a ready-made one", () => set(brief(now) || "")),
    reason(!spec.fields.some(({ name }) => within(fault, name)) && fault),
  ];
}

/** @type {(slot: Slot, item: Api.Control) => Child[]} */
function list({ spec, held, set, usual, fault }, item) {
  /** @type {unknown[]} */
  const items = [held, usual].find(Array.isArray) ?? [];
  if (item.kind === "entity") {
    const tick = (/** @type {Api.Choice} */ { value, label }) =>
      checkbox(label, items.includes(value), (on) => set(on ? [...items, value] : items.filter((id) => id !== value)));
    return [item.choices.map(tick), reason(fault)];
  }
  const rows = items.map((each, at) => {
    const label = `${spec.label} ${at + 1}`;
    /** @type {Slot} */
    const slot = {
      spec: { ...item, label },
      held: each,
      set: (to) => set(items.with(at, to)),
      fault: within(fault, at),
    };
    const parts = item.item
      ? list(slot, item.item)
      : item.kind === "record"
        ? record(slot)
        : [box(slot), reason(slot.fault)];
    const removing = button("×", () => set(items.toSpliced(at, 1)), {
      class: "remove",
      "aria-label": `Remove ${label}`,
    });
    const whole = isRecord(each) ? { role: "group", "aria-label": label, class: "whole" } : {};
    return el("div.item", { key: at, ...whole }, parts, removing);
  });
  /** @type {(event: MouseEvent) => void} */
  const add = (event) => {
    const adding = boxOf(event);
    set([...items, item.kind === "record" && item.choices.length === 0 ? {} : ""]);
    nextTick(() => focusIn(adding.previousElementSibling, 0));
  };
  const adding = button("+ Add", add, { "aria-label": `Add to ${spec.label}` });
  return [rows, adding, suggestions(item), reason(!rows.some((_, at) => within(fault, at)) && fault)];
}

/** @type {(spec: Api.Control, held: unknown, set: Slot["set"], options?: Options) => VNode} */
export function control(spec, held, set, options = {}) {
  /** @type {Slot} */
  const slot = { spec, held, set, usual: options.usual?.[spec.name], fault: within(options.fault, spec.name) };
  const usual = brief(slot.usual ?? spec.usual);
  let parts;
  if (spec.item) parts = [group(slot, list(slot, spec.item))];
  else if (spec.kind === "record") parts = [group(slot, record(slot), suggestions(spec))];
  else if (spec.kind === "flag" && usual) {
    const tick = checkbox(spec.label, (held || usual) === "yes", (on) => set(on ? "yes" : "no"), { name: spec.name });
    parts = [tick, reason(slot.fault)];
  } else parts = [el("label", {}, spec.label, box(slot)), suggestions(spec), reason(slot.fault)];
  return el(`div.control.is-${spec.kind}`, { key: spec.name, title: spec.doc }, parts, options.beside?.(spec));
}

/** @type {(specs: Api.Control[], filled: Filled, set: (name: string, held: unknown) => unknown, options?: Options) => VNode} */
export function form(specs, filled, set, options = {}) {
  const fields = (/** @type {Api.Control[]} */ some) =>
    el(
      "div.fields",
      {},
      some.map((spec) => control(spec, filled[spec.name], (to) => set(spec.name, to), options)),
    );
  const more = specs.filter(({ main }) => !main);
  const said = more.filter(({ name, usual }) => ![usual, ""].includes(brief(filled[name]))).map(({ label }) => label);
  const summary = el("summary", {}, "More", said.length > 0 && said.length < 6 && `: ${said.join(", ").toLowerCase()}`);
  /** @type {(node: VNode) => unknown} It opens to show a reason, and stays open once that is mended. */
  const open = (node) => more.some(({ name }) => within(options.fault, name)) && node.el?.setAttribute("open", "");
  const props = { onVnodeMounted: open, onVnodeUpdated: open };
  return el(
    "div.form",
    {},
    fields(specs.filter(({ main }) => main)),
    more.length > 0 && el("details", props, summary, fields(more)),
  );
}
