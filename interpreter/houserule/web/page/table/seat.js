// The game from one seat: a player's own card, actions and questions, or only what everyone may see.

import { onEvent } from "../api.js";
import { button, capital, component, el } from "../ui.js";
import { h, watch } from "../vue.js";
import { aiming, buttons, dock, enter, press } from "./dock.js";
import { refresh, table } from "./game.js";
import { GUARDED, layout, refusal, settle, tappable } from "./layout.js";
import { early, giveEarly, Prompt } from "./prompt.js";

/** @type {(game: Api.GameView, seat: string) => Child} */
function playing({ prompt, waiting_for, actions, passes, coming }, seat) {
  const { mode, held } = dock;
  if (prompt) return h(Prompt);
  const shown = (/** @type {Child[]} */ ...children) => el("div#doing", { key: mode.kind }, ...children);
  if (waiting_for) {
    const next = held && el("div.row", {}, el("p.quiet.grow", {}, "Your move will follow."), cancelHeld());
    return shown(el("p.who", { role: "status" }, `Waiting for ${waiting_for}.`), next, coming && early(coming));
  }
  if (mode.kind === "aim") return shown(aiming(mode));
  return shown(
    actions.length > 0 ? buttons(actions, seat) : el("p.quiet", {}, "There is nothing for you to do now."),
    passes &&
      el(
        "div.row.passing.end",
        {},
        button("End my turn", () => press(passes), { class: "primary" }),
      ),
  );
}

const cancelHeld = () => button("Cancel", () => [(dock.held = null), enter()]);

/** @type {(game: Api.GameView) => Child} */
const watching = ({ prompt }) =>
  prompt && [
    el("p.who", {}, prompt.who),
    el("h2", {}, capital(prompt.text)),
    prompt.options.map(({ text }) => text).join(" · "),
  ];

export const SeatView = component(() => {
  onEvent("table", refresh);
  refresh();
  watch([() => table.now, () => dock.mode], settle, { flush: "post" });
  watch(() => table.now, giveEarly);
  watch(
    () => table.now?.game?.waiting_for === null && dock.held,
    (held) => {
      if (!held) return;
      dock.held = null;
      held();
    },
  );
  return () => {
    const { game, seat } = table.now ?? {};
    const props = { "aria-label": "Table", "aria-busy": table.moving > 0, ...GUARDED };
    const absent = seat
      ? "Your game is not being played now. A new game has new codes to scan."
      : "No game is being played yet.";
    if (!game) return el("section#table", props, table.now && el("p.quiet#no-game", {}, absent));
    const cards = game.cards.toSorted((one, other) => Number(other.id === seat) - Number(one.id === seat));
    const cast = el("ul#cards", { "aria-label": "Cast" }, tappable(game, cards));
    return el(
      "section#table",
      props,
      layout(game, null, cast, seat ? [refusal(), playing(game, seat)] : watching(game)),
    );
  };
});
