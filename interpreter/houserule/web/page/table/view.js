// The Table view: the game as the game master sees it.

import { isStatic, onEvent, query } from "../api.js";
import { fold, get, membersOf, nameOf } from "../encounter/scenario.js";
import { data } from "../encounter/state.js";
import { draft, openRules, shown, state } from "../store.js";
import { button, capital, checkbox, component, el, worded } from "../ui.js";
import { h, shallowRef, watch } from "../vue.js";
import { dock, doing, enter, undo } from "./dock.js";
import { diceMenu, move, queue, refresh, table } from "./game.js";
import { seatsDialog } from "./invitations.js";
import { GUARDED, layout, refusal, settle, tappable } from "./layout.js";
import { Prompt } from "./prompt.js";
import { Setup } from "./setup.js";

const explains = shallowRef(false);
const invites = shallowRef(false);

/** @type {(now: Api.TableState, game: Api.GameView, screen: Api.Screen, window?: string) => Child[]} */
function tools({ journal }, { episodes }, screen, window) {
  const closing = { popovertarget: "menu", popovertargetaction: "hide" };
  const step = (/** @type {"back" | "redo"} */ to) => async () => (await move("table/step", { to })) && enter();
  const openPlayers = () =>
    open(isStatic ? `${location.href.split("#")[0]}#players` : window, "_blank", "noopener,noreferrer");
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
      button("Open the players’ view", openPlayers, { ...closing, disabled: !(isStatic || window) }),
      !isStatic && button("Seats", () => (invites.value = true), closing),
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
function cast(game, { tracks }) {
  const adding = button("+ Add someone", () => dock.mode.kind === "add" || enter({ kind: "add", id: "", filled: {} }));
  const told = tracks.map(({ label, texts }) => `${capital(label)}: ${texts}`).join(" · ");
  return el(
    "ul#cards",
    { "aria-label": "Cast" },
    tappable(game),
    !game.prompt && el("li.adding", {}, adding),
    told && el("li.tracks.quiet", {}, told),
  );
}

/** Those of the encounter who are not here, such as the foes of a later fight. @type {(game: Api.GameView) => Child} */
function waiting({ cards }) {
  const here = new Set(cards.map(({ id }) => fold(id)));
  const absent = membersOf(data()).filter(({ id }) => !here.has(fold(id)) && !here.has(`${fold(id)}1`));
  const offers = absent.map((member) => {
    const { id, fields } = member;
    const bring = async () => (await move("table/bring", { fields: { ...fields, id } })) && enter();
    return button([nameOf(member), get(fields, "count")].filter(Boolean).join(" ×"), bring);
  });
  return absent.length > 0 && el("div.row", {}, el("span.quiet", {}, "From the encounter in the Odds view"), offers);
}

/** @type {(game: Api.GameView, reasons: Api.Line[][]) => Api.GameView} The reasons are those of the last events. */
function explained(game, reasons) {
  const first = game.episodes.length - reasons.length;
  return { ...game, episodes: game.episodes.map((lines, at) => [...lines, ...(reasons[at - first] ?? [])]) };
}

export const TableView = component(() => {
  const behind = query("table/behind", () => (table.now?.game ? { draft: draft() } : null), { on: "table" });
  // It is asked for ahead, so that its boxes are there to be typed in as soon as the button is pressed.
  const newcomer = query("table/newcomer", () =>
    table.now?.game ? { at: [table.now.game.screen?.rules, dock.mode.kind === "add"] } : null,
  );
  const why = query("table/why", () =>
    explains.value && table.now?.game ? { at: [table.now.stamp, table.refusal] } : null,
  );
  const links = query("seats/links", () => (table.now?.game && !isStatic ? {} : null), { on: "table" });
  onEvent("table", refresh);
  refresh();
  watch([() => table.now, () => dock.mode, () => why.reply], settle, { flush: "post" });
  return () => {
    const { now } = table;
    const [game, screen] = [now?.game, now?.game?.screen];
    const props = { "aria-label": "Table", "aria-busy": table.moving > 0, ...GUARDED };
    if (!now || !game || !screen) return el("section#table", props, now && h(Setup));
    const above = [notes(now, screen, Boolean(behind.reply)), cast(game, screen)];
    const reasons = explains.value && !why.pending ? why.reply : null;
    const below = [refusal(reasons?.refusal), game.prompt ? h(Prompt) : doing(game, screen, newcomer, waiting)];
    const bar = tools(now, game, screen, links.reply?.window);
    const seats = invites.value && links.reply && seatsDialog(links.reply.seats, () => (invites.value = false));
    return el("section#table", props, layout(explained(game, reasons?.episodes ?? []), bar, above, below), seats);
  };
});
