// The cast's plans: a row for each line, which says what one of them uses, or never uses, and when.

import { query } from "../api.js";
import { button, capital, el, group, notices, option, select } from "../ui.js";
import { folded, menu } from "./fields.js";
import { fold, get, label, listOf, membersOf, nameOf, put } from "./scenario.js";
import { about, builder, change, data } from "./state.js";

/** @import { Data } from "./scenario.js" */

const GAME_MASTER = "game master";

const planning = query(
  "encounter/planning",
  () => (builder.open.has("plans") ? about("cast", "events", "settings") : null),
  { delay: 600 },
);

/** @type {(name: string, choice?: string) => string} */
const keyOf = (name, choice = "") => JSON.stringify([name, choice]);

/** @type {(who: string, lines: Data[]) => void} A plan with no lines goes, and so do the plans with the last. */
function setPlan(who, lines) {
  const plans = put(data().plans, [who], lines.length > 0 ? lines : undefined);
  change(put(data(), ["plans"], Object.keys(plans).length > 0 ? plans : undefined));
}

/** One of a crowd has the crowd's. @type {(who: string, offers: Api.Planning) => Api.PlanChoice[]} */
const choicesOf = (who, { choices }) => get(choices, who) ?? get(choices, who.replace(/\d+$/, "")) ?? [];

/** @type {(who: string) => string} */
const called = (who) =>
  membersOf(data())
    .filter(({ id }) => fold(id) === fold(who))
    .map(nameOf)[0] ?? label(who);

/** @type {(choice: Api.PlanChoice, offer: Api.PlanOption) => string} */
function inWords({ choice, stand_alone }, { option, words }) {
  const own = capital(words ?? called(option));
  return stand_alone || fold(own) === fold(choice) ? own : `${label(choice)}${words === null ? ":" : "?"} ${own}`;
}

/** @type {(who: string, lines: Data[], at: number, offers: Api.Planning) => Child} */
function lineRow(who, lines, at, offers) {
  const line = lines[at];
  const verb = "never" in line ? "never" : "use";
  const [name, choice, whens] = [`${line[verb]}`, line.for ?? "", listOf(line.when)];
  /** @type {(changes: {verb?: string, name?: string, choice?: string, whens?: string[]}) => void} */
  function rewrite(changes) {
    const now = { verb, name, choice, whens, ...changes };
    const when = now.whens.length > 0 && { when: now.whens[1] ? now.whens : now.whens[0] };
    setPlan(who, lines.with(at, { [now.verb]: now.name, ...(now.choice && { for: now.choice }), ...when }));
  }
  const choices = choicesOf(who, offers);
  // A line need not say which choice it is for.
  const [listed] = choices
    .filter((each) => !choice || fold(each.choice) === fold(choice))
    .flatMap((each) =>
      each.offers.filter((one) => fold(one.option) === fold(name)).map((one) => keyOf(one.option, each.choice)),
    );
  const options = [
    !listed && option(keyOf(name, choice), choice ? `${label(choice)}: ${called(name)}` : called(name)),
    choices.map((each) =>
      group(
        label(each.choice),
        each.offers.map((one) => option(keyOf(one.option, each.choice), inWords(each, one))),
      ),
    ),
  ];
  const pick = (/** @type {string} */ key) => rewrite({ name: JSON.parse(key)[0], choice: JSON.parse(key)[1] });
  /** @type {(when: string, place: number) => Child} The last is blank, for one more. */
  function condition(when, place) {
    const known = { ...(when && { [when]: when }), ...offers.situations };
    const set = (/** @type {string} */ to) => rewrite({ whens: whens.toSpliced(place, 1, ...(to ? [to] : [])) });
    const all = Object.entries(known).map(([each, words]) => option(each, place ? `and ${words}` : words));
    return select({ "aria-label": place ? "And when" : "When" }, when, set, option("", place ? "and…" : "always"), all);
  }
  const raise = () => setPlan(who, lines.toSpliced(at, 1).toSpliced(at - 1, 0, line));
  const verbs = [option("use", "Use"), option("never", "Never use")];
  return el(
    "li.row",
    { "aria-label": `Line ${at + 1}` },
    select({ "aria-label": "Use or never" }, verb, (to) => rewrite({ verb: to }), verbs),
    select({ "aria-label": "What" }, listed ?? keyOf(name, choice), pick, options),
    [...whens, ...(Object.keys(offers.situations)[0] ? [""] : [])].map(condition),
    button("↑", raise, { disabled: at === 0, "aria-label": "Move up" }),
    button("×", () => setPlan(who, lines.toSpliced(at, 1)), { "aria-label": "Remove this line" }),
  );
}

function editor() {
  const offers = planning.reply;
  if (!offers)
    return planning.failure ? notices(planning.problems) : el("p.quiet", {}, "Finding what each of them can choose…");
  const firstFor = (/** @type {string} */ who) =>
    choicesOf(who, offers).map((each) => ({ use: each.offers[0].option, for: each.choice }))[0];
  const addLine = (/** @type {string} */ who) => setPlan(who, [...listOf(get(data().plans, who)), firstFor(who)]);
  const plans = Object.entries(data().plans ?? {}).map(([who, written]) => {
    const rows = listOf(written).map((_, at, lines) => lineRow(who, lines, at, offers));
    return el("div.plan", { role: "group", "aria-label": `Plan of ${called(who)}` }, [
      el("b", {}, called(who)),
      el("ul", {}, rows),
    ]);
  });
  const ids = [...membersOf(data()).map(({ id }) => id), GAME_MASTER].filter(firstFor);
  return [
    el("p.quiet", {}, "A plan goes ahead of the usual tactics. Earlier lines come first."),
    plans,
    menu("Add a line for", ids, "", addLine, "+ A line for…"),
  ];
}

export function plansPart() {
  const planned = Object.keys(data().plans ?? {});
  return folded("plans", `Plans${planned.length > 0 ? `: ${planned.map(label).join(", ")}` : ""}`, editor);
}
