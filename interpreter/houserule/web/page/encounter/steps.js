// What happens: the fights, rests and other events of the day, which can be added, moved and taken out.

import { button, el } from "../ui.js";
import { everyone, field, folded, menu } from "./fields.js";
import { isFriend, memberRow } from "./members.js";
import { fold, get, label, membersOf, nameOf, rearranged, stepsOf } from "./scenario.js";
import { builder, change, data, offered } from "./state.js";

/** @import { Member, Step } from "./scenario.js" */

const day = () => stepsOf(data(), offered().steps[0]);

/** @type {(asFriend: boolean) => Member[]} Those of the cast who are not friends are met in the first fight. */
export const castOf = (asFriend) =>
  membersOf(data()).filter(({ id, path, fields }) => path[0] === "cast" && isFriend(fields, id) === asFriend);

/** @type {(reorder: (steps: Step[]) => Step[]) => void} */
function rearrange(reorder) {
  const steps = day();
  change(rearranged(data(), steps, reorder(steps), offered().player ? castOf(false) : []));
}

/** @type {(name: string, place: number) => void} A further fight needs foes of its own, so they are asked for. */
function insert(name, place) {
  const [{ fields, some }, cast] = [offered().events[name], everyone()];
  const parties = fields.filter(({ kind, needed }) => needed && kind === "entity" && cast[0]);
  const who = Object.fromEntries(parties.map((each, at) => [each.name, cast[at % cast.length].value]));
  const step = { event: { event: name, ...some, ...who }, at: -1, foes: [], isFight: name === offered().steps[0] };
  rearrange((steps) => steps.toSpliced(place, 0, step));
  const [first, second] = day().filter(({ isFight }) => isFight);
  if (step.isFight && second) builder.joining = { at: day()[place].at === first.at ? null : day()[place].at };
}

/** @type {(step: Step, place: number, steps: Step[]) => Child} */
function stepRow(step, place, steps) {
  const { event, at, foes, isFight } = step;
  const title = event.event ? label(event.event) : "Turns, over and over (see the text)";
  const isFirst = step === steps.find((each) => each.isFight);
  const met = isFirst ? castOf(false).map(nameOf) : [];
  const members = membersOf(data()).filter(({ fields }) => [event, ...foes].includes(fields));
  const { doc = "", fields = [] } = offered().events[fold(event.event)] ?? {};
  const [main, more] = [true, false].map((is) => fields.filter(({ needed }) => needed === is));
  const given = more.flatMap((each) => (get(event, each.name) ? `, ${each.label.toLowerCase()}` : [])).join("");
  const of = (/** @type {Api.Control} */ spec) => field(spec, ["events", at]);
  /** @type {(text: string, words: string, to: number) => Child} */
  function move(text, words, to) {
    const moved = () => rearrange((all) => all.toSpliced(place, 1).toSpliced(to, 0, all[place]));
    return button(text, moved, { disabled: !steps[to], "aria-label": `Move ${title} ${words}` });
  }
  const names = offered().steps[0] ? offered().steps : Object.keys(offered().events);
  const head = [
    el("b", { title: doc }, title),
    el("span.quiet.grow", {}, met.length > 0 && `against ${met.join(", ")}`),
    isFight && !isFirst && button("Add foes…", () => (builder.joining = { at })),
    menu(`Insert before ${title}`, names, "", (name) => insert(name, place), "Insert above"),
    [move("↑", "up", place - 1), move("↓", "down", place + 1)],
    button("×", () => rearrange((all) => all.toSpliced(place, 1)), { "aria-label": `Remove ${title}` }),
  ];
  return el(
    "li.step",
    { "aria-label": title },
    el("div.row", {}, head),
    el("ul", {}, members.map(memberRow)),
    isFight && !met[0] && !foes[0] && el("p.notice.warning", {}, "There are no foes in this fight — press Add foes…"),
    el("div.fields", {}, main.map(of)),
    more.length > 0 && folded(`step ${place}`, `More${given.replace(",", ":")}`, () => more.map(of)),
  );
}

export function whatHappens() {
  const [{ steps: usual, events }, steps] = [offered(), day()];
  const [fight, ...rests] = usual;
  const add = (/** @type {string} */ name) => insert(name, steps.length);
  const buttons = usual.map((name) => button(`+ ${label(name)}`, () => add(name)));
  const others = Object.keys(events).filter((name) => !usual.includes(name));
  // The odds of an encounter with no fight in it would look as sure as any others.
  const isIdle = fight && steps.every(({ event }) => [...rests, "enter"].includes(fold(event.event)));
  return [
    el("ul", {}, steps.map(stepRow)),
    isIdle && el("p.notice.warning", {}, `There is no ${label(fight).toLowerCase()} — press + ${label(fight)}`),
    el("div.row", {}, buttons, menu("Add another event", others, "", add, fight ? "+ Something else" : "+ An event")),
  ];
}
