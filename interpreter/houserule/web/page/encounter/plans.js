// The cast's plans: a row for each line, which says what one of them uses, or never uses, and when.

import { query } from "../api.js";
import { button, el, group, notices, option, select } from "../ui.js";
import { folded, menu } from "./fields.js";
import { fold, get, label, listOf, membersOf, nameOf, put } from "./scenario.js";
import { about, builder, change, data } from "./state.js";

/** @import { Data } from "./scenario.js" */

const planning = query("encounter/planning", () => (builder.open.has("plans") ? about("cast", "events") : null));

/** @type {(name: string, choice?: string) => string} */
const keyOf = (name, choice = "") => JSON.stringify([name, choice]);

/** @type {(who: string, lines: Data[]) => void} A plan with no lines goes, and so do the plans with the last. */
function setPlan(who, lines) {
  const plans = put(data().plans, [who], lines.length > 0 ? lines : undefined);
  change(put(data(), ["plans"], Object.keys(plans).length > 0 ? plans : undefined));
}

/** @type {(who: string, offers: Api.Planning) => [string, string, string[]][]} Headings, choices and their options. */
const groupsFor = (who, { held, choices }) => [
  ["Its own", "", listOf(get(held, who))],
  ...Object.entries(choices).map(
    ([choice, names]) => /** @type {[string, string, string[]]} */ ([label(choice), choice, names]),
  ),
];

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
  const groups = groupsFor(who, offers);
  const isListed = groups.some(([, each, names]) => each === choice && names.includes(name));
  const options = [
    !isListed && option(keyOf(name, choice), label(name)),
    groups.map(([heading, each, names]) =>
      group(
        heading,
        names.map((one) => option(keyOf(one, each), each ? `${label(one)} (${heading.toLowerCase()})` : label(one))),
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
    select({ "aria-label": "What" }, keyOf(name, choice), pick, options),
    [...whens, ...(Object.keys(offers.situations)[0] ? [""] : [])].map(condition),
    button("↑", raise, { disabled: at === 0, "aria-label": "Move up" }),
    button("×", () => setPlan(who, lines.toSpliced(at, 1)), { "aria-label": "Remove this line" }),
  );
}

function editor() {
  const offers = planning.reply;
  if (!offers) return notices(planning.problems);
  const members = membersOf(data());
  const called = (/** @type {string} */ who) =>
    members.filter(({ id }) => fold(id) === fold(who)).map(nameOf)[0] ?? label(who);
  const firstFor = (/** @type {string} */ who) =>
    groupsFor(who, offers).flatMap(([, choice, [use]]) => (use ? { use, ...(choice && { for: choice }) } : []))[0];
  const addLine = (/** @type {string} */ who) => setPlan(who, [...listOf(get(data().plans, who)), firstFor(who)]);
  const plans = Object.entries(data().plans ?? {}).map(([who, written]) => {
    const rows = listOf(written).map((_, at, lines) => lineRow(who, lines, at, offers));
    return el("div.plan", { role: "group", "aria-label": `Plan of ${called(who)}` }, [
      el("b", {}, called(who)),
      el("ul", {}, rows),
    ]);
  });
  const ids = members.map(({ id }) => id).filter(firstFor);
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
