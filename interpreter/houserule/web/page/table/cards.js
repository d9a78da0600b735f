// Cards and transcripts, for the game master and the players alike.

import { capital, el, worded } from "../ui.js";

/** @type {(gauge: Api.Gauge) => VNode} */
function gauge({ label, value, full, look }) {
  const filled = Math.max(0, Math.min(value, full));
  if (look === "marks") {
    const pips = el("b", { role: "img", "aria-label": `${value} of ${full}` }, "●".repeat(filled).padEnd(full, "○"));
    return el("p.facts", {}, el("span", {}, `${label} `, pips));
  }
  const share = full > 0 ? filled / full : 0;
  const level = el(`div.${share > 1 / 2 ? "high" : share > 1 / 4 ? "half" : "low"}`, {
    style: { width: `${100 * share}%` },
  });
  return el("div.gauge", {}, el("p.quiet", {}, el("b", {}, value), ` / ${full} ${label}`), el("div.meter", {}, level));
}

/** @type {(all: Api.Detail[]) => Child[]} */
function details(all) {
  const of = (/** @type {Api.Detail["look"]} */ look) =>
    all.filter((each) => each.look === look && each.texts.length > 0);
  const badges = of("badge").flatMap(({ label, texts }) =>
    texts.map((text) => el("span.badge", { title: label }, text)),
  );
  const facts = of("fact").map(({ label, texts }) => el("span", {}, `${label} `, el("b", {}, texts)));
  const isNew = (/** @type {string} */ text) => !of("badge").some(({ texts }) => texts.includes(text));
  const item = (/** @type {string} */ text) => el("li", {}, capital(text));
  return [
    badges.length > 0 && el("p.badges", {}, badges),
    facts.length > 0 && el("p.facts", {}, facts),
    of("list").map(({ label, texts }) => el("ul", { "aria-label": label }, texts.map(item))),
    of("names").map(({ label, texts }) => texts.some(isNew) && el("p.names", {}, `${label}: ${texts.join(", ")}`)),
  ];
}

/** @type {(cards: Api.Card[], more?: (card: Api.Card) => {classes: unknown, over: Child}) => VNode[]} */
export function cardsOf(cards, more) {
  // Each side keeps its colour, whatever the order of the cards: the players' comes first.
  const sidesOf = (/** @type {Api.Card[]} */ some) => some.map(({ side }) => side).sort();
  const sides = [...new Set([...sidesOf(cards.filter(({ player }) => player)), ...sidesOf(cards)])];
  return cards.map((card) => {
    const { id, name, side, state, acting } = card;
    const { classes, over } = more?.(card) ?? {};
    const looks = [state, { acting }, side && `side-${sides.indexOf(side) % 4}`, classes];
    return el(
      "li.card",
      { key: id, class: looks, "aria-label": name, "aria-current": acting },
      el("h3", {}, name, side && el("small.side", {}, side)),
      card.gauges.map(gauge),
      details(card.details),
      over,
    );
  });
}

/** @type {(line: Api.Line) => VNode} */
const line = ({ text, style }) => el(`p.line.${style}`, {}, style === "why" ? worded(text.trim()) : text.trim());

/** @type {(lines: Api.Line[]) => VNode} What fired is shown. The many rules that did not are folded away under it. */
export function episode(lines) {
  const held = lines.filter(({ text, style }) => style === "why" && text.trim().startsWith("✗"));
  const folded = el("details.line.why", {}, el("summary", {}, `${held.length} did not fire`), held.map(line));
  return el("div.episode", {}, lines.filter((each) => !held.includes(each)).map(line), held.length > 0 && folded);
}
