// What the game master does while no question waits: a turn's buttons, aiming, and a card's sheet.

import { call } from "./api.js";
import { $, button, capital, el, fill, focusIn, notices, option } from "./dom.js";
import { control, offerEvents } from "./forms.js";
import { cardsOf } from "./table-cards.js";
import { game, move } from "./table-game.js";

// What the dock shows, and what a tap on a card then does.
let mode = turn();

export function reset() {
  const { plan, undone } = game.view;
  const hasForm = undone && ![plan.next, plan.auto, "enter"].includes(undone.name);
  mode = hasForm ? form(undone) : plan.actions ? turn() : form();
}

export function draw() {
  const { cards, prompt, tracks } = game.view;
  const focused = focusIn($("cards"))?.value;
  const extra = (card) => {
    const tap = !prompt && (mode.tap ?? openCard)(card);
    const classes = [prompt?.to === card.id && "asked", ...(prompt ? [] : (mode.classes?.(card) ?? []))];
    const properties = { className: "tap", value: card.id, ariaLabel: card.name, disabled: !tap };
    return { classes, control: button("", tap || null, properties) };
  };
  const told = tracks.length > 0 && el("li.tracks.quiet", {}, tracks.map(capital).join(" · "));
  const adding = !prompt && el("li.adding", {}, button("+ Add someone", openAdding));
  fill($("cards"), cardsOf(cards, extra), adding, told);
  [...$("cards").querySelectorAll(".tap")].find((each) => each.value === focused)?.focus({ preventScroll: true });
  $("event").hidden = Boolean(prompt) || !mode.isForm;
  $("doing").hidden = Boolean(prompt) || Boolean(mode.isForm);
  if (!prompt) mode.show();
}

function enter(next) {
  mode = next;
  fill($("refusal"));
  draw();
  $("dock").scrollTop = 0;
  const first = next.asks && $("doing").querySelector("input:not([type=checkbox]), select");
  (first || $("dock")).focus({ preventScroll: true });
  $("cards").querySelector(".target, .chosen")?.scrollIntoView({ block: "nearest" });
}

const leave = () => enter(game.view.plan.actions ? turn() : form());
const nameOf = (id) => game.view.cards.find((card) => card.id === id)?.name ?? id;
const send = (name, filled = {}) => move("send", { name, filled });
const titled = (text) => el("div.row", {}, el("h2.grow", {}, text), button("Cancel", leave));

function formOf(submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return el("form", { onsubmit }, children);
}

/** A button for each action, and beside it one for each of its other blows. */
function buttonsFor(offers, id) {
  return offers.map((offer) => {
    const [usual, ...others] = offer.blows;
    const act = (blow) => () => {
      const filled = { ...offer.filled, ...(blow && { blow }) };
      if (offer.aim || offer.controls.length > 0) enter(aiming(offer, id, filled));
      else send(offer.name, filled);
    };
    const other = (blow) => {
      const words = blow.replaceAll("_", " ");
      return button(words, act(blow), { ariaLabel: `${offer.label}, ${words}` });
    };
    return offer.blows.length > 0 && el("span.action", {}, button(offer.label, act(usual)), others.map(other));
  });
}

function turn() {
  function show() {
    const { plan, actions, acting, cards, fighting, over, monsters } = game.view;
    const primary = (text, act) => button(text, act, { className: "primary" });
    const played = el("input", { type: "checkbox", checked: monsters });
    played.onchange = () => move("monsters", { played: played.checked });
    const hint = cards.length === 0 ? "Add someone to begin." : "Tap a card to act with it, or to hurt or heal it.";
    fill(
      $("doing"),
      !over && actions.length > 0 && el("div.row.offers", {}, buttonsFor(actions, acting)),
      !over && !acting && el("p.quiet", {}, hint),
      el(
        "div.row.passing",
        {},
        button("Other…", () => enter(form())),
        plan.auto && acting && !over && button("Play this turn", () => move("auto")),
        plan.auto && plan.players && !over && el("label.inline", {}, played, "Play all monsters"),
        el("span.grow"),
        over && plan.end && primary("End the fight", () => send(plan.end)),
        !plan.next && plan.end && button("End the fight", () => send(plan.end)),
        plan.next && !(over && plan.end) && cards.length > 0 && primary(fighting ? "Next turn" : "Start the fight", () => send(plan.next)),
      ),
    );
  }
  return { show };
}

/** Gathers an action's targets from taps on cards, and whatever else it asks for. */
function aiming(offer, id, filled) {
  const { aim, controls } = offer;
  const picked = [];
  let anyone = false;
  const go = () => send(offer.name, { ...filled, ...(aim && { [aim.field]: aim.list ? picked : picked[0] }) });
  const isTarget = (card) => anyone || offer.targets.includes(card.id);
  const isOne = aim?.most === 1;

  function pick(target) {
    if (isOne) {
      picked.splice(0, 1, target);
      return go();
    }
    if (picked.includes(target)) picked.splice(picked.indexOf(target), 1);
    else if (picked.length < (aim.most ?? Infinity)) picked.push(target);
    draw();
  }

  function show() {
    const all = el("input", { type: "checkbox", checked: anyone });
    all.onchange = () => {
      anyone = all.checked;
      draw();
    };
    const blow = filled.blow && filled.blow !== offer.blows[0] ? `, ${filled.blow.replaceAll("_", " ")}` : "";
    for (const each of controls) filled[each.name] ??= each.value;
    const asked = controls.map((each) => control({ ...each, value: filled[each.name] }, filled));
    const hint = isOne ? "Tap the target’s card." : `Tap each target’s card: ${picked.length} so far.`;
    fill(
      $("doing"),
      formOf(
        () => !isOne && go(),
        titled(`${nameOf(id)}: ${offer.label}${blow}`),
        aim && el("p.who", {}, hint),
        el("div.row.asked", {}, asked, aim && el("label.inline", {}, all, "Any target")),
        !isOne && el("div.row.end", {}, el("button.primary", {}, offer.label)),
      ),
    );
  }

  if (!aim) return { show, asks: true, classes: (card) => [card.id === id && "chosen"] };
  return {
    show,
    tap: (card) => isTarget(card) && (() => pick(card.id)),
    classes: (card) => [isTarget(card) ? "target" : "spared", !isOne && picked.includes(card.id) && "chosen"],
  };
}

async function fetched(route, body, open) {
  const { stamp } = game.view;
  const reply = await call(`table/${route}`, body);
  if (reply.failed) fill($("refusal"), notices(reply.problems));
  else if (stamp === game.view.stamp) enter(open(reply));
}

const openCard = ({ id }) => () => fetched("card", { id }, (reply) => sheet(id, reply));

function sheet(id, { actions, controls }) {
  const filled = {};
  const fields = (main) =>
    el("div.fields", {}, controls.filter((each) => each.main === main).map((each) => control(each, filled)));
  const correcting = formOf(
    () => move("correct", { id, filled }),
    fields(true),
    el("details", {}, el("summary", {}, "More"), fields(false)),
    el("div.row", {}, el("button.primary", {}, "Correct"), el("span.grow"), button("Remove", () => send("leave", { id }))),
  );
  const offered = (own) => buttonsFor(actions.filter((each) => each.own === own), id);
  const rows = [false, true].map((own) => el("div.row.offers", {}, offered(own)));
  return {
    show: () => fill($("doing"), titled(nameOf(id)), rows, correcting),
    classes: (card) => [card.id === id && "chosen"],
  };
}

const openAdding = () => fetched("newcomer", {}, adding);

function adding({ presets, controls }) {
  const filled = {};
  const name = el("input", { autocomplete: "off", required: true });
  const preset = el("input", { autocomplete: "off", placeholder: "none: give the numbers" });
  preset.setAttribute("list", "table-presets");
  const count = el("input", { type: "number", min: 1, value: 1 });
  const side = el("select", {}, option("yes", "A hero"), option("", "A monster"));
  const own = el("div.fields", {}, controls.map((each) => control(each, filled)));
  let suggested = "";
  preset.oninput = () => {
    // A preset says all that, and who is a hero.
    own.hidden = side.parentElement.hidden = Boolean(preset.value);
    if (name.value === suggested) name.value = suggested = capital(preset.value);
  };
  const from = () => preset.value.trim();
  const submit = () =>
    move("add", {
      name: name.value,
      count: count.value,
      player: from() ? null : Boolean(side.value),
      filled: from() ? { from: from() } : filled,
    });
  const sideLabel = el("label", {}, "Who", side);
  const whole = formOf(
    submit,
    titled("Add someone"),
    el(
      "div.fields",
      {},
      el("label", {}, "Name", name),
      presets.length > 0 && el("label", {}, "Ready-made", preset),
      game.view.plan.players && sideLabel,
      el("label", {}, "How many", count),
    ),
    el("datalist", { id: "table-presets" }, presets.map((each) => option(each))),
    own,
    el("div.row.end", {}, el("button.primary", {}, "Add")),
  );
  return { show: () => fill($("doing"), whole), asks: true };
}

/** Any event, from its declaration. `undone` is one to put back in the form as it was sent. */
function form(undone) {
  function show() {
    $("close-form").hidden = !game.view.plan.actions;
    offerEvents(game.view, undone);
    undone = undefined;
  }
  return { show, isForm: true };
}

$("close-form").onclick = leave;
$("table").addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && game.view?.playing && game.view.plan && !game.view.prompt) leave();
});
