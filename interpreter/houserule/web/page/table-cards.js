// Cards and transcripts, for the game master and the players alike.

import { capital, el, worded } from "./dom.js";

function gauge({ label, value, full }) {
  const share = full > 0 ? Math.max(0, Math.min(1, value / full)) : 0;
  const level = el(`div.${share > 1 / 2 ? "high" : share > 1 / 4 ? "half" : "low"}`);
  level.style.width = `${100 * share}%`;
  const words = el("p.quiet", {}, el("b", {}, value), ` / ${full} ${label}`);
  return el("div.gauge", {}, words, el("div.meter", {}, level));
}

function marks({ label, value, of }) {
  const filled = Math.max(0, Math.min(value, of));
  const pips = el("b", { role: "img", ariaLabel: `${value} of ${of}` }, "●".repeat(filled), "○".repeat(of - filled));
  return el("span", {}, `${label} `, pips);
}

/** Each side keeps its colour, whatever the order of the cards: the players' comes first. */
function sidesOf(cards) {
  const names = (some) => some.map(({ side }) => side).sort();
  return [...new Set([...names(cards.filter(({ player }) => player)), ...names(cards)])];
}

/** `extra(card)` gives more classes, and a control that lies over the card. */
export function cardsOf(cards, extra = (_) => ({ classes: [], control: null })) {
  const sides = sidesOf(cards);
  return cards.map((card) => {
    const { name, side, state, acting, bars, badges, facts, items } = card;
    const { classes, control } = extra(card);
    const colour = side !== null && `side-${sides.indexOf(side) % 4}`;
    const fact = ({ label, text }) => el("span", {}, `${label} `, el("b", {}, text));
    return el(
      ["li.card", state, acting && "acting", colour, ...classes].filter(Boolean).join("."),
      { ariaLabel: name, ariaCurrent: acting ? "true" : null },
      el("h3", {}, name, side !== null && el("small.side", {}, side)),
      bars.map(gauge),
      badges.length > 0 && el("p.badges", {}, badges.map(({ label, text }) => el("span.badge", { title: label }, text))),
      card.marks.length > 0 && el("p.marks", {}, card.marks.map(marks)),
      facts.length > 0 && el("p.facts", {}, facts.map(fact)),
      items.map(({ label, texts }) => el("ul", { ariaLabel: label }, texts.map((text) => el("li", {}, capital(text))))),
      control,
    );
  });
}

const line = ({ text, style }) => el(`p.line.${style}`, {}, style === "why" ? worded(text.trim()) : text.trim());

/** What fired is shown. The many rules that did not are folded away under it. */
export function episode(lines) {
  const isHeld = ({ text, style }) => style === "why" && text.trim().startsWith("✗");
  const held = lines.filter(isHeld);
  const summary = el("summary", {}, `${held.length} did not fire`);
  const folded = held.length > 0 && el("details.line.why", {}, summary, held.map(line));
  return el("div.episode", {}, lines.filter((each) => !isHeld(each)).map(line), folded);
}
