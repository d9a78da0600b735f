// What happens: the fights, rests and other events of the day, which can be added, moved and taken out.

import { button, el, option, select } from "../ui.js";
import { field, folded, needed } from "./fields.js";
import { isWithParty, memberRow } from "./members.js";
import { fold, membersOf, rearranged, stepsOf, valueIn } from "./scenario.js";
import { builder, change, label, remove, scenario } from "./state.js";

/**
 * @import { Data, Step } from "./scenario.js"
 * @import { Known } from "./members.js"
 */

/** Those of the cast who are met in the first fight. @type {(known: Known, data: Data) => import("./scenario.js").Member[]} */
export const firstFoes = (known, data) =>
  membersOf(data).filter((each) => each.path[0] === "cast" && !(known.player && isWithParty(known, each)));

/** @type {(known: Known, data: Data, reorder: (steps: Step[]) => Step[]) => Data} */
function withSteps(known, data, reorder) {
  const steps = stepsOf(data, known.steps[0]);
  return rearranged(data, steps, reorder(steps), known.player ? firstFoes(known, data) : []);
}

/** A further fight needs foes of its own, so they are asked for. @type {(known: Known, name: string, place: number) => void} */
function insert(known, name, place) {
  const event = { event: name, ...needed(known.events.find((each) => each.name === name)?.fields ?? []) };
  const isFight = name === known.steps[0];
  change(
    withSteps(known, scenario.value ?? {}, (steps) => steps.toSpliced(place, 0, { event, at: -1, foes: [], isFight })),
  );
  const fights = stepsOf(scenario.value ?? {}, known.steps[0])
    .map((step, at) => ({ ...step, place: at }))
    .filter((step) => step.isFight);
  const added = fights.find((step) => step.place === place);
  if (added && fights.length > 1) builder.joining = { at: added === fights[0] ? null : added.at };
}

/** @type {(known: Known, words: string, title: string, names: string[], place: number) => Child} */
function eventMenu(known, words, title, names, place) {
  const options = names.map((name) => option(name, label(name)));
  return (
    names.length > 0 &&
    select({ "aria-label": title }, "", (name) => insert(known, name, place), option("", words), options)
  );
}

/** @type {(known: Known, step: Step, place: number, steps: Step[]) => Child} */
function stepRow(known, step, place, steps) {
  const { event, at, foes, isFight } = step;
  const data = scenario.value ?? {};
  const members = membersOf(data).filter(
    ({ path }) => path[0] === "events" && Number(path[1]) <= at && Number(path[1]) >= at - foes.length,
  );
  const title = event.event ? label(event.event) : "Turns, over and over (see the text)";
  const isFirst = isFight && step === steps.find((each) => each.isFight);
  const met = isFirst ? firstFoes(known, data) : [];
  const declared = known.events.find(({ name }) => name === fold(event.event));
  const specs = declared?.fields ?? [];
  const [main, more] = [true, false].map((is) => specs.filter((each) => each.needed === is));
  const of = (/** @type {Api.Control} */ spec) => field(spec, ["events", at]);
  const told = more.filter(({ name }) => valueIn(event, name) !== undefined).map((each) => each.label.toLowerCase());
  /** @type {(text: string, words: string, to: number) => Child} */
  const move = (text, words, to) =>
    button(text, () => change(withSteps(known, data, (all) => all.toSpliced(place, 1).toSpliced(to, 0, all[place]))), {
      disabled: !steps[to],
      "aria-label": `Move ${title} ${words}`,
    });
  // The first fight takes its foes with it only if another takes its place.
  const gone =
    steps.filter((each) => each.isFight).length > 1
      ? met.map(({ id, fields }) => ({ event: "enter", id, ...fields }))
      : [];
  const back = (/** @type {Data} */ now) =>
    withSteps(known, now, (all) => all.toSpliced(place, 0, { ...step, foes: [...gone, ...foes] }));
  const removing = () =>
    remove(
      title,
      withSteps(known, data, (all) => all.toSpliced(place, 1)),
      back,
    );
  const head = el(
    "div.row",
    {},
    el("b", { title: declared?.doc }, title),
    el("span.quiet.grow", {}, met.length > 0 && `against ${met.map(({ id, fields }) => fields.name ?? id).join(", ")}`),
    isFight && !isFirst && button("Add foes…", () => (builder.joining = { at })),
    eventMenu(
      known,
      "+ Before",
      `Insert before ${title}`,
      known.steps.length > 0 ? known.steps : known.events.map(({ name }) => name),
      place,
    ),
    move("↑", "up", place - 1),
    move("↓", "down", place + 1),
    button("×", removing, { "aria-label": `Remove ${title}` }),
  );
  return el(
    "li.step",
    { key: place, "aria-label": title },
    head,
    el(
      "ul",
      {},
      members.map((each) => memberRow(known, each)),
    ),
    isFight &&
      met.length + foes.length === 0 &&
      el("p.notice.warning", {}, "There are no foes in this fight — press Add foes…"),
    el("div.fields", {}, main.map(of)),
    more.length > 0 &&
      folded(`step ${place}`, ["More", told.join(", ")].filter(Boolean).join(": "), () => more.map(of)),
  );
}

/** @type {(known: Known, data: Data) => Child[]} */
export function day(known, data) {
  const [fight] = known.steps;
  const steps = stepsOf(data, fight);
  const others = known.events.map(({ name }) => name).filter((name) => !known.steps.includes(name));
  // The odds of an encounter with no fight in it would look as sure as any others.
  const isIdle =
    fight && steps.every(({ event, isFight }) => !isFight && [...known.steps, "enter"].includes(fold(event.event)));
  return [
    el(
      "ul",
      {},
      steps.map((step, place) => stepRow(known, step, place, steps)),
    ),
    isIdle && el("p.notice.warning", {}, `There is no ${label(fight).toLowerCase()} — press + ${label(fight)}`),
    el(
      "div.row",
      {},
      known.steps.map((name) => button(`+ ${label(name)}`, () => insert(known, name, steps.length))),
      eventMenu(known, fight ? "+ Something else" : "+ An event", "Add another event", others, steps.length),
    ),
  ];
}
