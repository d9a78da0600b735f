// What the game master's Table and a seat's have in common: where the parts stand, and what takes the focus.

import { boxOf, button, capital, el, notices, worded } from "../ui.js";
import { cardsOf, episode } from "./cards.js";
import { atCard, enter } from "./dock.js";
import { table } from "./game.js";

/** @type {(selector: string) => HTMLElement | null} */
const find = (selector) => document.querySelector(selector);

function showNewest() {
  find("#transcript")?.scrollTo(0, 1e9);
  const card = find(".card.asked") ?? find(".card.target") ?? find(".card.own") ?? find(".card.acting");
  card?.scrollIntoView({ block: "nearest" });
}

const resizing = new ResizeObserver(showNewest);

/** @type {(game: Api.GameView, tools: Child, cast: Child, below: Child) => VNode} */
export function layout(game, tools, cast, below) {
  /** @type {Props} */
  const log = {
    role: "log",
    "aria-label": "Transcript",
    tabindex: 0,
    onVnodeMounted: ({ el }) => resizing.observe(/** @type {Element} */ (el)),
  };
  return el(
    "div#game",
    {},
    el(
      "div#status",
      {},
      el("h2.grow#standing", { "aria-live": "polite", class: { won: game.screen?.over } }, game.standing),
      tools,
    ),
    el("div#cast-area", {}, cast),
    el("div.panel#story", {}, el("div.scroll#transcript", log, game.episodes.map(episode))),
    below && el("div.panel#dock", { tabindex: -1 }, below),
  );
}

/** @type {(game: Api.GameView, cards?: Api.Card[]) => VNode[]} */
export function tappable({ cards: all, prompt, waiting_for }, cards = all) {
  return cardsOf(cards, (card) => {
    const { classes, tap } = waiting_for ? { classes: { asked: prompt?.to === card.id }, tap: null } : atCard(card);
    const over = button("", () => tap?.(), { class: "tap", "aria-label": card.name, disabled: !tap });
    return { classes: [classes, { own: card.id === table.now?.seat }], over };
  });
}

/** @type {(why?: Api.Line[]) => VNode} */
export function refusal(why = []) {
  const { failure, refusal } = table;
  const said = refusal && !refusal.waits && el("p.notice.error", {}, worded(capital(refusal.message)));
  return el("div#refusal", { role: "alert" }, failure && notices(failure.problems), said && [said, episode(why)]);
}

/** @type {Props} The second half of a double click, or a key that is held, would land on whatever came next. */
export const GUARDED = {
  onClickCapture(/** @type {MouseEvent} */ event) {
    if (event.detail < 2 || !boxOf(event).closest("button:not(.repeats)")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  onKeydown(event) {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.key === "Escape" && !boxOf(event).list) enter();
  },
};

/** A roll's box takes the focus, but not where a keyboard would cover its keys. No button does, for a second Enter. */
export function settle() {
  const box = matchMedia("(pointer: coarse)").matches ? null : find("#prompt .entry input");
  const isAdrift = document.activeElement?.matches("body, #dock button");
  (box ?? (isAdrift ? find("#dock") : null))?.focus({ preventScroll: true });
  if (box || isAdrift) find("#dock")?.scrollTo(0, 0);
  showNewest();
}
