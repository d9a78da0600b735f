// The Table view and the players' window: the game as it stands.

import { onEvent, query } from "../api.js";
import { draft, openRules, shown, state } from "../store.js";
import { boxOf, button, capital, checkbox, component, el, notices, worded } from "../ui.js";
import { h, shallowRef, watch } from "../vue.js";
import { cardsOf, episode } from "./cards.js";
import { atCard, dock, doing, enter, undo } from "./dock.js";
import { diceMenu, move, queue, refresh, table } from "./game.js";
import { Prompt } from "./prompt.js";
import { Setup } from "./setup.js";

const explains = shallowRef(false);

/** @type {(selector: string) => HTMLElement | null} */
const find = (selector) => document.querySelector(selector);

function showNewest() {
  find("#transcript")?.scrollTo(0, 1e9);
  (find(".card.asked") ?? find(".card.target") ?? find(".card.acting"))?.scrollIntoView({ block: "nearest" });
}

const resizing = new ResizeObserver(showNewest);

/** @type {(game: Api.GameView, tools: Child, cast: Child, below: Child) => VNode} */
function layout(game, tools, cast, below) {
  /** @type {Props} */
  const log = {
    role: "log",
    "aria-label": "Transcript",
    tabindex: 0,
    onVnodeMounted: ({ el }) => resizing.observe(/** @type {Element} */ (el)),
  };
  return el(
    "div#game",
    { class: { explained: explains.value } },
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

/** @type {(now: Api.TableState, game: Api.GameView, screen: Api.Screen) => Child[]} */
function tools({ journal }, { episodes }, screen) {
  const closing = { popovertarget: "menu", popovertargetaction: "hide" };
  const step = (/** @type {"back" | "redo"} */ to) => async () => (await move("table/step", { to })) && enter();
  const openPlayers = () => open(`${location.href.split("#")[0]}#players`, "_blank", "noopener");
  const leave = () => (journal || confirm("This game has no journal. Leave it for good?")) && move("table/end", {});
  return [
    el(
      "div.row#tools",
      {},
      button("Undo", undo, { id: "undo", title: "Take back the last event", disabled: episodes.length === 0 }),
      button("Back", step("back"), {
        title: "Take back only the last roll or answer",
        disabled: !screen.can_take_back,
      }),
      button("Redo", step("redo"), { disabled: !screen.can_redo }),
      el("button", { popovertarget: "menu", "aria-label": "Game menu" }, "☰"),
    ),
    el(
      "div.menu#menu",
      { popover: "auto" },
      diceMenu(Boolean(screen.others), screen.dice, (dice) => queue("table/dice", { dice }), "dice"),
      checkbox("Why: show which rules fired", explains.value, (on) => (explains.value = on)),
      button("Open the players’ view", openPlayers, closing),
      button("Leave game", leave, closing),
      el("p.quiet#terms", {}, `${screen.rules} · seed ${screen.seed} · ${journal || "no journal"}`),
    ),
  ];
}

/** @type {(now: Api.TableState, screen: Api.Screen, isBehind: boolean) => Child[]} */
function notes({ rules, journal }, screen, isBehind) {
  const takeUp = journal && button("Play on with the edits", () => move("table/take_up", { draft: draft() }));
  const others = [`This game is played under ${shown(rules)}. `, button("Open those rules", () => openRules(rules))];
  const all = [
    rules !== state.rules && others,
    isBehind && ["The rules have been edited since this game began. ", takeUp],
    ...screen.notes.map(worded),
  ];
  return all.map((note) => note && el("p.notice.warning", {}, note));
}

/** @type {(game: Api.GameView, screen: Api.Screen) => VNode} */
function cast({ cards, prompt }, { tracks }) {
  const tappable = cardsOf(cards, (card) => {
    const { classes, tap } = prompt ? { classes: { asked: prompt.to === card.id }, tap: null } : atCard(card);
    return { classes, over: button("", () => tap?.(), { class: "tap", "aria-label": card.name, disabled: !tap }) };
  });
  const adding = button("+ Add someone", () => dock.mode.kind === "add" || enter({ kind: "add", id: "", filled: {} }));
  const told = tracks.map(({ label, texts }) => `${capital(label)}: ${texts}`).join(" · ");
  return el(
    "ul#cards",
    { "aria-label": "Cast" },
    tappable,
    !prompt && el("li.adding", {}, adding),
    told && el("li.tracks.quiet", {}, told),
  );
}

function refusal() {
  const { failure, refusal } = table;
  const said = refusal && [el("p.notice.error", {}, worded(capital(refusal.message))), episode(refusal.why)];
  return el("div#refusal", { role: "alert" }, failure && notices(failure.problems), said);
}

/** @type {Props} The second half of a double click, or a key that is held, would land on whatever came next. */
const GUARDED = {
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
function settle() {
  const box = matchMedia("(pointer: coarse)").matches ? null : find("#prompt .entry input");
  const isAdrift = document.activeElement?.matches("body, #dock button");
  (box ?? (isAdrift ? find("#dock") : null))?.focus({ preventScroll: true });
  if (box || isAdrift) find("#dock")?.scrollTo(0, 0);
  showNewest();
}

export const TableView = component(() => {
  const behind = query("table/behind", () => (table.now?.game ? { draft: draft() } : null), { on: "table" });
  // It is asked for ahead, so that its boxes are there to be typed in as soon as the button is pressed.
  const newcomer = query("table/newcomer", () =>
    table.now?.game ? { at: [table.now.game.screen?.rules, dock.mode.kind === "add"] } : null,
  );
  onEvent("table", refresh);
  refresh();
  watch([() => table.now, () => dock.mode, explains], settle, { flush: "post" });
  return () => {
    const { now } = table;
    const [game, screen] = [now?.game, now?.game?.screen];
    const props = { "aria-label": "Table", "aria-busy": table.moving > 0, ...GUARDED };
    if (!now || !game || !screen) return el("section#table", props, now && h(Setup));
    const above = [notes(now, screen, Boolean(behind.reply)), cast(game, screen)];
    const below = [refusal(), game.prompt ? h(Prompt) : doing(game, screen, newcomer)];
    return el("section#table", props, layout(game, tools(now, game, screen), above, below));
  };
});

export const PlayersView = component(() => {
  const seen = query("table/players", () => ({}), { on: "table" });
  watch(() => seen.reply, showNewest, { flush: "post" });
  return () => {
    const game = seen.reply;
    if (!game) return el("section#table", {}, el("p.quiet#no-game", {}, "No game is being played yet."));
    const { prompt } = game;
    const asked = prompt && [
      el("p.who", {}, prompt.who),
      el("h2", {}, capital(prompt.text)),
      prompt.options.map(({ text }) => text).join(" · "),
    ];
    const cards = el("ul#cards", { "aria-label": "Cast" }, cardsOf(game.cards));
    return el("section#table", {}, layout(game, null, cards, asked));
  };
});
