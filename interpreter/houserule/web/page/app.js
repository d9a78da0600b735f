// The frame around the views.

import { alarm } from "./api.js";
import { BalanceView } from "./balance/view.js";
import { EncounterPanel } from "./encounter/view.js";
import { reminders } from "./files/archives.js";
import { namingDialog, save } from "./files/bar.js";
import { openLink, sharingDialog } from "./files/links.js";
import { filesDialog, filesMenu } from "./files/menu.js";
import { start } from "./files/names.js";
import { HandoutView } from "./handout/view.js";
import { OddsPanel } from "./odds/view.js";
import { isEdited, isOwn, openExample, openRules, ownRulesets, shown, state } from "./store.js";
import { SeatView } from "./table/seat.js";
import { TableView } from "./table/view.js";
import { button, capital, component, el, group, news, option, select, tabs, tell, worded } from "./ui.js";
import { createApp, h, shallowRef, watchEffect } from "./vue.js";
import { vary } from "./write/adding.js";
import { Importing, imports } from "./write/importing.js";
import { Manual, Reference } from "./write/reference.js";
import { WritePanel } from "./write/view.js";

const VIEWS = { write: "Write", odds: "Odds", balance: "Balance", table: "Table", handout: "Handout" };
const BESIDE = { odds: "Its odds", reference: "Rules in force", manual: "Manual" };
const EXAMPLE = "example:";
const isPlayers = location.hash === "#players";
const beside = shallowRef(/** @type {keyof typeof BESIDE} */ ("odds"));

function rulesMenu() {
  const options = (/** @type {string[]} */ names) => names.map((name) => option(name, shown(name)));
  return select(
    { id: "rules", "aria-label": "Ruleset" },
    state.rules,
    (name) => (name === EXAMPLE ? openExample() : openRules(name)),
    group("Yours", options([...new Set([...ownRulesets(), ...[state.rules].filter(isOwn)])])),
    group("Bundled", options(start.bundled)),
    group("Gallery", options(start.gallery)),
    group("New", [option(EXAMPLE, "The example")]),
  );
}

const header = () =>
  el(
    "header",
    {},
    el("h1", {}, el("img", { src: "icon.svg", alt: "", width: 26, height: 26 }), "houserule"),
    rulesMenu(),
    button("New variant", vary),
    filesMenu(),
    tabs({ id: "views", "aria-label": "View" }, VIEWS, state.view, (view) => (state.view = view)),
  );

function notice() {
  const { text, undo } = news;
  const undoing = undo && button("Undo", () => [tell(""), undo()]);
  const said = el("span.grow", {}, worded(text));
  return (
    text &&
    el(
      "p.notice.warning#news",
      { role: "status" },
      said,
      undoing,
      button("OK", () => tell("")),
    )
  );
}

function besidePanel() {
  const isWriting = state.view === "write";
  const choice = tabs(
    { class: "bar", "aria-label": "Beside the rules" },
    BESIDE,
    beside.value,
    (to) => (beside.value = to),
  );
  const panel = { odds: OddsPanel, reference: Reference, manual: Manual }[isWriting ? beside.value : "odds"];
  return el("div.panel#beside", {}, isWriting && choice, h(panel));
}

// The editor is only hidden, so that it keeps its cursor and what can be undone.
const views = () => [
  h(WritePanel),
  state.view === "odds" && h(EncounterPanel),
  (state.view === "write" || state.view === "odds") && besidePanel(),
  state.view === "balance" && h(BalanceView),
  state.view === "table" && h(TableView),
  state.view === "handout" && h(HandoutView),
];

const App = component(() => () => [
  !isPlayers && header(),
  alarm.value && el("p.notice.error#alarm", { role: "alert" }, `${capital(alarm.value)}.`),
  el("main", {}, isPlayers ? h(SeatView) : views()),
  !isPlayers && [
    reminders(),
    notice(),
    filesDialog(),
    sharingDialog(),
    namingDialog(),
    imports.length > 0 && h(Importing),
  ],
]);

watchEffect(() => {
  document.body.dataset.view = isPlayers ? "players" : state.view;
  document.title = `${state.file && isEdited(state.file) ? "• " : ""}${shown(state.rules)} – houserule`;
});
// What can be undone stays until it is dismissed.
watchEffect((onCleanup) => {
  const timer = news.text && !news.undo ? setTimeout(tell, 30_000, "") : 0;
  onCleanup(() => clearTimeout(timer));
});
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key !== "s") return;
  event.preventDefault();
  save(state.view === "odds" ? state.encounter : state.file);
});
addEventListener("hashchange", openLink);
await openLink();
state.isMounted = true;
createApp(App).mount("#app");
