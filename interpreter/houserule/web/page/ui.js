// What the views are built from. Text only ever becomes text nodes, so no name can become markup.

import { defineComponent, h, shallowReactive } from "./vue.js";

/** @type {(selector: string, props?: Props, ...children: Child[]) => VNode} `el("p.quiet#id", {title}, "words")` */
export function el(selector, props = {}, ...children) {
  const [name, id] = selector.split("#");
  const [tag, ...classes] = name.split(".");
  return h(tag, { id, ...props, class: [classes, props.class] }, children);
}

/** @type {(setup: () => () => Child) => import("vue").Component} `setup` runs when it is shown. */
export const component = (setup) => defineComponent({ setup });

/** @type {(text: Child, onClick: (event: MouseEvent) => unknown, props?: Props) => VNode} */
export const button = (text, onClick, props = {}) => el("button", { type: "button", onClick, ...props }, text);

/** @type {(event: Event) => HTMLInputElement} */
export const boxOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @type {<K extends string>(holder: Record<K, string>, key: K) => Props} A box that shows and writes that text. */
export const bound = (holder, key) => ({
  value: holder[key],
  autocomplete: "off",
  onInput: (event) => Object.assign(holder, { [key]: boxOf(event).value }),
});

/** @type {(label: Child, checked: boolean, set: (checked: boolean) => unknown, props?: Props) => VNode} */
export function checkbox(label, checked, set, props = {}) {
  const box = el("input", { type: "checkbox", checked, onChange: (event) => set(boxOf(event).checked), ...props });
  return el("label.inline", {}, box, label);
}

/** @type {(props: Props, value: string | null, set: (value: string) => unknown, ...options: Child[]) => VNode} */
export const select = (props, value, set, ...options) =>
  el("select", { ...props, value, onChange: (event) => set(boxOf(event).value) }, ...options);

/** @type {(value: string, text?: string) => VNode} */
export const option = (value, text = value) => el("option", { value, key: value }, text);

/** @type {(label: string, options: Child[]) => Child} */
export const group = (label, options) => options.length > 0 && el("optgroup", { label }, options);

/** @type {(title: string, onClose: () => unknown, ...children: Child[]) => VNode} Modal while it is rendered. */
export function dialog(title, onClose, ...children) {
  /** @type {Props} */
  const props = {
    key: title,
    "aria-label": title,
    onVnodeMounted: (node) => node.el?.showModal(),
    onVnodeBeforeUnmount: (node) => node.el?.close(),
    onClose: (/** @type {Event} */ event) => boxOf(event).isConnected && onClose(),
  };
  return el("dialog", props, el("h2", {}, title), ...children);
}

/** @type {<T extends string>(props: Props, names: Record<T, string>, now: T, set: (to: T) => unknown) => VNode} */
export function tabs(props, names, now, set) {
  const keys = /** @type {(typeof now)[]} */ (Object.keys(names));
  /** @type {(event: KeyboardEvent) => void} */
  const onKeydown = (event) => {
    const to = { ArrowLeft: keys.indexOf(now) - 1, ArrowRight: keys.indexOf(now) + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    const at = (to + keys.length) % keys.length;
    boxOf(event).parentElement?.querySelectorAll("button")[at].focus();
    set(keys[at]);
  };
  const row = keys.map((key) =>
    button(names[key], () => set(key), { role: "tab", "aria-selected": key === now, tabindex: key === now ? 0 : -1 }),
  );
  return el("div", { role: "tablist", onKeydown, ...props }, row);
}

/** @type {(text: string) => string} */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

const SEPARATORS = /[\s_-]+/g;

/** @type {(name: unknown) => string} As the interpreter matches names. */
export const fold = (name) => `${name ?? ""}`.trim().toLowerCase().replace(SEPARATORS, "_");

/** @type {(number: number, noun: string) => string} */
export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** @type {(text: string) => Child[]} A message, with its `quoted` words as code. */
export const worded = (text) => text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? el("code", {}, part) : part));

/** @type {(problem: {message: string, cure: string}) => string} */
export const sentence = ({ message, cure }) => capital(message) + (cure && ` — ${cure}`);

/** @type {(problem: {message: string, cure: string}) => Child[]} */
export const told = (problem) => worded(sentence(problem));

/** @type {(problems: Api.Problem[]) => Child[]} */
export const notices = (problems) =>
  problems.map((each) =>
    el(`p.notice.${each.severity}`, {}, each.place && el("span.place", {}, `${each.place} `), told(each)),
  );

/** @type {{text: string, undo: (() => unknown) | null}} What is said at the top of the page, until it is dismissed. */
export const news = shallowReactive({ text: "", undo: null });

/** @type {(text: string, undo: (() => unknown) | null) => void} */
export const offerUndo = (text, undo) => void Object.assign(news, { text: capital(text), undo });

/** @type {(text: string) => void} */
export const tell = (text) => offerUndo(text, null);

/** @type {(failure: Api.Failure) => void} The alarm tells of a call that was not heard. */
export function tellFailure({ kind, problems }) {
  if (kind !== "Unheard") tell(`${sentence(problems[0])}.`);
}

/** @type {(file: Blob) => Promise<string>} A file's bytes in Base64, as the routes take them. */
export const encoded = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });

/** @type {(base64: string) => BlobPart} */
export function decoded(base64) {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

/** @type {(name: string, content: BlobPart, type: string) => void} */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
