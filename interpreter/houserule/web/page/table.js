// The Table view: shows the game as it stands, to the game master or in the players' window.

import { call, newest } from "./api.js";
import { desk } from "./desk.js";
import { $, button, capital, el, fill, notices, option, worded } from "./dom.js";
import { draft } from "./edits.js";
import { cardsOf, episode } from "./table-cards.js";
import * as dock from "./table-dock.js";
import { DICE, game, move, take } from "./table-game.js";
import { showPrompt } from "./table-prompt.js";
import { showSetup } from "./table-setup.js";

const LOOK_EVERY = 1000;
const isPlayers = location.hash === "#players";
const askView = newest();
let visible = false;
// The stamp of the view that the dock was last set for.
let drawn = null;
let watching = false;

export function show(isVisible) {
  visible = isVisible;
  refresh();
  if (visible && !watching) watch();
}

async function refresh() {
  if (!visible || (!isPlayers && desk.rules === null)) return;
  const before = game.view;
  const view = await (isPlayers ? askView("table/players") : askView("table", { draft: draft() }));
  if (view && !view.failed && !game.moving && game.view === before) take(view);
}

/** Another window may move, and the players' window only ever follows. It stops at a failure. */
async function watch() {
  watching = true;
  while (visible) {
    await new Promise((wake) => setTimeout(wake, LOOK_EVERY));
    if (document.hidden || game.moving || !game.view) continue;
    const { stamp, failed } = await call("table/stamp");
    if (failed) break;
    if (stamp !== game.view.stamp) await refresh();
  }
  watching = false;
}

function render() {
  const { view } = game;
  $("game").hidden = !view.playing;
  $("no-game").hidden = view.playing || !isPlayers;
  if (!view.playing) return isPlayers || showSetup();
  $("setup").hidden = true;
  $("standing").textContent = view.standing || view.title || "";
  $("standing").classList.toggle("won", Boolean(view.over));
  const hasMoved = view.stamp !== drawn;
  drawn = view.stamp;
  if (hasMoved) fill($("transcript"), view.episodes.map(episode));
  if (isPlayers) {
    fill($("cards"), cardsOf(view.cards));
    fill($("doing"), el("h2", {}, view.asked));
    $("dock").hidden = !view.asked;
  } else {
    renderTools(view);
    if (hasMoved) renderDock(view);
  }
  if (hasMoved) ($("cards").querySelector(".asked") ?? $("cards").querySelector(".acting"))?.scrollIntoView({ block: "nearest" });
  showNewest();
}

function renderTools(view) {
  const takeUp = button("Play on with the edits", () => move("take-up", { draft: draft() }));
  const behind = ["The rules have been edited since this game began. ", view.journal && takeUp];
  fill(
    $("notes"),
    view.behind && el("p.notice.warning", {}, behind),
    notices(view.notes.map((message) => ({ message, severity: "warning" }))),
  );
  fill($("refusal"), view.refusal && el("p.notice.error", {}, worded(capital(view.refusal))), view.refusal && episode(view.why_refused));
  const modes = Object.entries(DICE).filter(([mode]) => view.plan.players || mode !== "players");
  fill($("dice"), modes.map(([mode, words]) => option(mode, words)));
  $("dice").value = view.dice;
  $("undo").disabled = view.episodes.length === 0;
  $("back").disabled = !view.can.back;
  $("redo").disabled = !view.can.redo;
  $("terms").textContent = `${view.rules} · seed ${view.seed} · ${view.journal || "no journal"}`;
}

function renderDock(view) {
  const hadFocus = [$("dock"), $("cards")].some((each) => each.contains(document.activeElement));
  dock.reset();
  dock.draw();
  $("prompt").hidden = !view.prompt;
  $("dock").scrollTop = 0;
  if (view.prompt) return showPrompt(view.prompt);
  fill($("prompt"));
  if (hadFocus && !$("event").contains(document.activeElement)) $("dock").focus({ preventScroll: true });
}

function showNewest() {
  $("transcript").scrollTop = $("transcript").scrollHeight;
}

game.addEventListener("view", render);
game.addEventListener("failure", (/** @type {CustomEvent} */ event) => fill($("refusal"), notices(event.detail.problems)));
desk.addEventListener("checked", refresh);
desk.addEventListener("scenario", refresh);
new ResizeObserver(showNewest).observe($("transcript"));
$("undo").onclick = () => move("undo");
$("back").onclick = () => move("back");
$("redo").onclick = () => move("redo");
$("dice").onchange = () => move("dice", { dice: $("dice").value });
$("players").onclick = () => {
  $("menu").hidePopover();
  open(`${location.href.split("#")[0]}#players`, "_blank", "noopener");
};
$("leave").onclick = () => {
  $("menu").hidePopover();
  if (game.view.journal || confirm("This game has no journal. Leave it for good?")) move("end");
};
$("why").onchange = () => {
  $("game").classList.toggle("explained", $("why").checked);
  showNewest();
};
