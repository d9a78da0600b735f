// Shows the charts that the report has too, and makes each chance a way to a fight that shows it.

import { button, el, focusIn } from "./dom.js";

// The titles of the numbers whose whole spread is on show.
const spread = new Set();

/** `html` is the dispatcher's, with every name escaped. `tell(title, outcome)` shows one fight. */
export function chart(parent, html, tell) {
  const focused = focusIn(parent)?.name;
  const unfolded = [...parent.querySelectorAll("details")].map(({ open }) => open);
  parent.innerHTML = html;
  parent.querySelectorAll("details").forEach((each, at) => {
    each.open = Boolean(unfolded[at]);
  });
  for (const section of parent.querySelectorAll("section")) {
    const title = section.querySelector("h3").textContent;
    for (const cell of section.querySelectorAll("td[data-values]")) {
      const figure = cell.firstChild;
      const outcome = `${title}: ${cell.parentElement.firstElementChild.textContent}`;
      const name = Object.values(cell.dataset).join();
      const opener = button(figure.textContent, () => tell(outcome, cell.dataset), { className: "figure", name });
      figure.replaceWith(opener, " ");
    }
    foldSpread(section, title);
  }
  [...parent.querySelectorAll("button")].find(({ name }) => name === focused)?.focus({ preventScroll: true });
}

/** A number shows its mean, median and range, until its bins are asked for. */
function foldSpread(section, title) {
  const rows = [...section.querySelectorAll(":scope > .scrolls tbody tr")];
  const bins = rows.filter((row) => row.querySelector("td[data-values]"));
  if (bins.length < 2 || bins.length === rows.length) return;
  const box = el("input", { type: "checkbox", checked: spread.has(title) });
  box.onchange = () => {
    spread[box.checked ? "add" : "delete"](title);
    for (const row of bins) row.hidden = !box.checked;
  };
  box.onchange();
  section.firstElementChild.after(el("label.inline.spread", {}, box, "Each value"));
}
