// What is done while no question waits: a turn's buttons, aiming, a card's sheet, and any event's form.

import { query } from "../api.js";
import { form, spoken } from "../controls/form.js";
import { button, checkbox, component, el, notices, option, select, worded } from "../ui.js";
import { h, reactive, withModifiers } from "../vue.js";
import { move, queue, table } from "./game.js";

/** @typedef {import("../controls/form.js").Filled} Filled */
/** @typedef {{kind: "aim", id: string, action: Api.Button, filled: Filled, picked: string[], anyone: boolean}} Aiming */
/** @typedef {{kind: "card" | "add", id: string, filled: Filled}} Filling */
/** @typedef {({kind: "turn" | "event"} | Filling | Aiming) & {fault?: Api.Refusal | null}} Mode */

/**
 * Each event's form starts from its last. A player's move is `held` while the table waits for someone else.
 * @type {{mode: Mode, event: string, forms: Record<string, Filled>, held: (() => unknown) | null}}
 */
export const dock = reactive({ mode: /** @type {Mode} */ ({ kind: "turn" }), event: "", forms: {}, held: null });

/** @type {Mode[]} Forms that were refused while another was open. Each comes back when the dock is free. */
const refused = [];

/** @param {Mode} [mode] */
export function enter(mode) {
  dock.mode = mode ?? refused.shift() ?? { kind: "turn" };
  Object.assign(table, { refusal: dock.mode.fault ?? null, failure: null });
}

/** @type {typeof queue} The form goes at once, so that the next can be typed. If it is refused, it comes back. */
async function finish(route, args) {
  const { mode } = dock;
  enter();
  if (await queue(route, args)) return true;
  if (table.refusal?.waits) dock.held = () => finish(route, args);
  else mode.fault = table.refusal;
  if (dock.mode.kind === "turn") dock.mode = mode;
  else refused.push(mode);
  return false;
}

/** @type {(name: string, filled: Filled) => Promise<boolean>} */
const send = (name, filled) => finish("table/send", { name, filled });

/** @type {(name: string, filled?: Filled) => unknown} For a button that has nothing typed with it. */
export const press = (name, filled = {}) => table.moving || send(name, filled);

/** The event comes back in its form, as it was sent. */
export async function undo() {
  if (!(await move("table/step", { to: "undo" }))) return;
  const [name, filled] = table.now?.game?.screen?.undone ?? ["", {}];
  if (Object.keys(filled).length === 0) return enter();
  dock.event = name;
  dock.forms[name] = filled;
  enter({ kind: "event" });
}

const nameOf = (/** @type {string} */ id) => table.now?.game?.cards.find((card) => card.id === id)?.name ?? id;
const cancel = () => button("Cancel", () => enter());
const titled = (/** @type {string} */ text) => el("div.row", {}, el("h2.grow", {}, text), cancel());
const submit = (/** @type {string} */ text, disabled = false) => el("button.primary", { disabled }, text);

/** @type {(first?: string) => Props} When a form is shown, the box that was refused takes the focus, or else this. */
const focusing = (first = "none") => ({
  onVnodeMounted: ({ el: form }) => (form?.querySelector("[aria-invalid=true]") ?? form?.querySelector(first))?.focus(),
});

/** @type {(onSubmit: () => unknown, props: Props, ...children: Child[]) => VNode} */
export function formOf(onSubmit, props, ...children) {
  return el("form", { ...props, onSubmit: withModifiers(onSubmit, ["prevent"]) }, ...children);
}

/** @type {(controls: Api.Control[], filled: Filled, shown?: Filled) => VNode} What is typed goes into `filled`. */
const fields = (controls, filled, shown = filled) =>
  form(controls, shown, (name, held) => (filled[name] = held), { fault: dock.mode.fault });

/** @type {(controls: Api.Control[]) => Api.Control[]} */
const allMain = (controls) => controls.map((each) => ({ ...each, main: true }));

/** @type {(actions: Api.Button[], id: string) => VNode} A button for each action, and one for each other blow. */
export function buttons(actions, id) {
  const each = actions.map((action) => {
    const act = (/** @type {string} */ blow) => () => {
      const menus = action.controls.filter(({ needed, usual }) => needed && usual).map((e) => [e.name, e.usual]);
      const filled = { ...Object.fromEntries(menus), ...action.filled, ...(blow && { blow }) };
      if (!action.aim && action.controls.length === 0) return press(action.event, filled);
      enter({ kind: "aim", id, action, filled, picked: [...(action.aim?.picked ?? [])], anyone: false });
    };
    const [usual, ...others] = action.blows;
    const other = (/** @type {string} */ blow) =>
      button(spoken(blow), act(blow), { "aria-label": `${action.label}, ${spoken(blow)}` });
    return el("span.action", { key: action.label }, button(action.label, act(usual)), others.map(other));
  });
  return el("div.row.offers", {}, each);
}

/** @type {(game: Api.GameView, screen: Api.Screen) => Child[]} */
function turn({ cards, actions }, { next, auto, end, over, fighting, others, actions: general }) {
  const acting = cards.find((card) => card.acting);
  const hint = cards.length === 0 ? "Add someone to begin." : "Tap a card to act with it, or to hurt or heal it.";
  // A fight that is won may go on, so that the dying can be reached in time.
  const primary = (/** @type {boolean} */ is) => ({ class: { primary: is } });
  const playing = (/** @type {boolean} */ played) => queue("table/play_others", { played });
  return [
    acting ? buttons(actions, acting.id) : el("p.quiet", {}, hint),
    cards.length > 0 && buttons(general, ""),
    el(
      "div.row.passing",
      {},
      button("Other…", () => enter({ kind: "event" })),
      auto && acting && !over && button("Play this turn", () => move("table/auto", {})),
      auto && others && !over && checkbox(`Play all ${others}`, Boolean(table.now?.plays_others), playing),
      el("span.grow"),
      cards.length > 0 && [
        end && (over || !next) && button("End the fight", () => press(end), primary(over)),
        next && button(fighting ? "Next turn" : "Start the fight", () => press(next), primary(!over)),
      ],
    ),
  ];
}

/** @type {(mode: Aiming, targets?: string[]) => unknown} */
function fire({ action: { event, aim }, filled, picked }, targets = picked) {
  return send(event, { ...filled, ...(aim && { [aim.field]: aim.most === 1 ? targets[0] : targets }) });
}

/** @type {(card: Api.Card) => {classes: unknown, tap: (() => unknown) | null}} How it looks, and what a tap does. */
export function atCard({ id }) {
  const { mode } = dock;
  const aim = mode.kind === "aim" && mode.action.aim;
  const isOpen = mode.kind === "card" && mode.id === id;
  const open = () => isOpen || enter({ kind: "card", id, filled: {} });
  if (!aim) return { classes: { chosen: "id" in mode && mode.id === id }, tap: table.now?.game?.screen ? open : null };
  if (!mode.anyone && !aim.targets.includes(id)) return { classes: "spared", tap: null };
  const chosen = mode.picked.includes(id);
  const tap = () => {
    if (aim.most === 1) fire(mode, [id]);
    else if (chosen) mode.picked = mode.picked.filter((each) => each !== id);
    else if (mode.picked.length < (aim.most ?? Infinity)) mode.picked.push(id);
  };
  return { classes: ["target", { chosen }], tap };
}

/** @type {(mode: Aiming) => VNode} Gathers an action's targets from taps on cards, and whatever else it asks for. */
export function aiming(mode) {
  const { id, action, filled, picked } = mode;
  const { aim, label } = action;
  const blow = filled.blow && filled.blow !== action.blows[0] ? `, ${spoken(String(filled.blow))}` : "";
  const isAimless = Boolean(aim) && picked.length === 0;
  return formOf(
    () => isAimless || fire(mode),
    { key: action.label, ...focusing(aim && action.by ? undefined : "input, select") },
    titled(action.by ? `${nameOf(id)}: ${label}${blow}` : `${label}${id && `: ${nameOf(id)}`}`),
    aim &&
      el("p.who", {}, aim.most === 1 ? "Tap the target’s card." : `Tap each target’s card: ${picked.length} so far.`),
    fields(action.controls, filled),
    el(
      "div.row",
      {},
      aim && checkbox("Any target", mode.anyone, (anyone) => (mode.anyone = anyone)),
      el("span.grow"),
      aim?.most !== 1 && [isAimless && action.by && button("At nobody", () => fire(mode)), submit(label, isAimless)],
    ),
  );
}

const Sheet = component(() => {
  const { id } = /** @type {Filling} */ (dock.mode);
  const sheet = query("table/card", () => ({ id }), { on: "table" });
  return () => {
    const { filled } = /** @type {Filling} */ (dock.mode);
    const { actions = [], controls = [] } = sheet.reply ?? {};
    const removing = button("Remove", () => press("leave", { id }));
    const boxes = fields(controls, filled, { ...sheet.reply?.filled, ...filled });
    const last = el("div.row.passing", {}, submit("Correct"), el("span.grow"), removing);
    const correcting = formOf(() => send("override", { ...filled, id }), focusing(), boxes, last);
    const kinds = [false, true].map((own) => actions.filter((each) => Boolean(each.by) === own));
    const rows = kinds.map((some) => buttons(some, id));
    const loading = sheet.pending && el("p.quiet", {}, "Loading…");
    return [titled(nameOf(id)), notices(sheet.problems), sheet.reply ? [rows, correcting] : loading];
  };
});

/** @type {(mode: Filling, controls: Api.Control[], ready: Child) => VNode} */
function adding({ filled }, controls, ready) {
  // A preset says all the rest.
  const asked = fields(allMain(controls.filter(({ main }) => main || !filled.from)), filled);
  const last = el("div.row.passing.end", {}, submit("Add"));
  return formOf(() => finish("table/add", { filled }), focusing("input"), titled("Add someone"), ready, asked, last);
}

const AnyEvent = component(() => {
  const events = () => table.now?.game?.screen?.events ?? [];
  const chosen = () => {
    const wanted = table.now?.game?.cards.length ? dock.event : dock.event || "enter";
    return events().find(({ name }) => name === wanted) ?? events().filter(({ bare }) => !bare)[0];
  };
  const held = () => dock.forms[chosen().name] ?? {};
  const asked = query("table/form", () => (chosen() ? { name: chosen().name, filled: held() } : null), { on: "table" });
  const controls = () => (asked.reply?.name === chosen().name ? asked.reply.controls : []);

  /** @type {(wanted: (control: Api.Control) => boolean) => Filled} */
  const keeping = (wanted) =>
    Object.fromEntries(
      Object.entries(held()).filter(([key]) => controls().some((each) => each.name === key && wanted(each))),
    );

  /** @type {(name: string, value: unknown) => void} */
  function set(name, value) {
    // The first field says who acts, and what was chosen for one is seldom right for the next.
    const isActor = controls()[0].name === name && controls()[0].kind === "entity";
    const { [name]: _, ...rest } = isActor ? keeping(({ kind, needed }) => needed && kind !== "choice") : held();
    dock.forms[chosen().name] = value === "" ? rest : { ...rest, [name]: value };
  }

  async function go() {
    const [{ name }, filled] = [chosen(), held()];
    // What is under "More" holds for one event.
    const kept = keeping(({ main }) => main && name !== "enter");
    if ((await send(name, filled)) && dock.forms[name] === filled) dock.forms[name] = kept;
  }

  return () => {
    const options = events().map(({ name, label, bare }) => !bare && option(name, label));
    const menu = select({ id: "kind" }, chosen().name, (name) => (dock.event = name), options);
    const bare = events().map(({ name, label, bare }) => bare && button(label, () => press(name)));
    return formOf(
      go,
      { id: "event", "aria-label": "Event" },
      el(
        "div.row",
        {},
        el("label.inline.grow", {}, "What happens", menu),
        table.now?.game?.screen?.has_actions && cancel(),
      ),
      chosen().doc && el("p.quiet", {}, worded(chosen().doc)),
      notices(asked.problems),
      form(controls(), held(), set, { fault: dock.mode.fault }),
      el("div.row.passing", {}, submit(chosen().label, controls().length === 0), el("span.grow"), bare),
    );
  };
});

/** @type {(game: Api.GameView, screen: Api.Screen, newcomer: Query<Api.Control[]>, ready: (game: Api.GameView) => Child) => VNode} */
export function doing(game, screen, { reply, problems }, ready) {
  const { mode } = dock;
  const shown = (/** @type {Child} */ child) => el("div#doing", { key: mode.kind }, child);
  if (mode.kind === "aim") return shown(aiming(mode));
  if (mode.kind === "card") return shown(h(Sheet, { key: mode.id }));
  if (mode.kind === "add") return shown(reply ? adding(mode, reply, ready(game)) : notices(problems));
  return shown(mode.kind === "event" || !screen.has_actions ? h(AnyEvent) : turn(game, screen));
}
