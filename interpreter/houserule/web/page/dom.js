// Builds the page's elements. Text only ever becomes text nodes, so no name can become markup.

/** @type {(id: string) => any} */
export const $ = (id) => document.getElementById(id);

/** @type {(parent: Element) => any} The element that has the focus, if it is within `parent`. */
export const focusIn = (parent) => (parent.contains(document.activeElement) ? document.activeElement : null);

/** @type {(selector: string) => HTMLElement[]} */
export const all = (selector) => Array.from(document.querySelectorAll(selector));

/**
 * `el("p.quiet", {title}, "words", child)`. Children that are null or false are left out.
 * @returns {any}
 */
export function el(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  fill(element, children);
  return Object.assign(element, properties);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

export const option = (value, text = value) => el("option", { value }, text);

export const group = (label, options) => options.length > 0 && el("optgroup", { label }, options);

export const button = (text, onclick, properties = {}) =>
  el("button", { type: "button", onclick, ...properties }, text);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A message, with its `quoted` words as code. */
export const worded = (text) =>
  text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? el("code", {}, part) : part));

export const told = ({ message, cure }) => [
  worded(capital(message)),
  cure && el("span.cure", {}, " — ", worded(cure)),
];

export const notices = (problems) =>
  problems.map((problem) =>
    el(
      `p.notice.${problem.severity}`,
      {},
      problem.file && el("span.place", {}, `${problem.file}:${problem.line} `),
      told(problem),
    ),
  );

/** A file's bytes in Base64, as the dispatcher takes them. */
export function encoded(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  el("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Calls `act` once things have been quiet for a moment. */
export function settled(milliseconds, act) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(act, milliseconds);
  };
}
