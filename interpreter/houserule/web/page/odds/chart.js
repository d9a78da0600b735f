// Shows the charts that the report has too, and makes each chance a way to a fight that shows it.

import { button, checkbox, el } from "../ui.js";
import { h, reactive } from "../vue.js";

/** The titles of the numbers whose whole spread is on show. @type {Set<string>} */
const spread = reactive(new Set());

/** @type {(figures: Api.Figures, read: (title: string, which: Api.Sought) => unknown) => Child} */
export function chart({ html, style }, read) {
  /** Redrawn as any view is, so a sharper figure moves no focus and closes no fold. @type {(node: Node) => Child} */
  function drawn(node) {
    if (!(node instanceof Element)) return node.textContent;
    const props = Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value]));
    const children = [...node.childNodes].map(drawn);
    const section = node.closest("section");
    const title = section?.querySelector("h3")?.textContent ?? "";
    if (props["data-values"]) {
      const which = {
        number: null,
        turn: 0,
        column: Number(props["data-column"]),
        question: props["data-question"],
        values: JSON.parse(props["data-values"]),
      };
      const over = title || node.closest("tbody")?.querySelector("[scope=rowgroup]")?.textContent;
      const outcome = [over, node.parentElement?.firstElementChild?.textContent].filter(Boolean).join(": ");
      children[0] = [button(node.firstChild?.textContent, () => read(outcome, which), { class: "figure" }), " "];
    }
    const bins = section && node.matches("h3, tr") ? binsOf(section) : [];
    if (bins.includes(node) && !spread.has(title)) return null;
    const each = (/** @type {boolean} */ on) => spread[on ? "add" : "delete"](title);
    const isFolded = node.matches("h3") && bins.length > 0;
    return [
      h(node.localName, props, children),
      isFolded && el("p.spread", {}, checkbox("Each value", spread.has(title), each)),
    ];
  }
  return [el("style", {}, style), [...new DOMParser().parseFromString(html, "text/html").body.children].map(drawn)];
}

/** A number shows its mean, median and range, until these are asked for. @type {(section: Element) => Element[]} */
function binsOf(section) {
  const rows = [...section.querySelectorAll(":scope > .scrolls tbody tr")];
  const bins = rows.filter((row) => row.querySelector("td[data-values]"));
  return bins.length > 1 && bins.length < rows.length ? bins : [];
}
