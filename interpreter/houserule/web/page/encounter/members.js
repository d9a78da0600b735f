// A row for each member of the encounter, and the ways in which one joins.

import { control } from "../controls/form.js";
import { asking, followId } from "../odds/asking.js";
import { button, el, option, select, told } from "../ui.js";
import { reactive } from "../vue.js";
import { field, folded, isYes, needed, own, sweepButton } from "./fields.js";
import { entered, fold, idsFor, listOf, membersOf, put, valueIn, withId, wordsIn } from "./scenario.js";
import { builder, change, label, remove, scenario } from "./state.js";

/**
 * @import { Data, Member } from "./scenario.js"
 * What the workbench has said so far. The entrants may be of the text as it was a moment ago.
 * @typedef {Api.Palette & Api.Vocabulary & {entrants: Api.Entrant[]}} Known
 */

const recruit = reactive({ kind: "", level: "" });
/** A row keeps its boxes and its focus when its id follows its name. @type {Map<string, number>} */
const rowKeys = new Map();
let rows = 0;

/** @type {(id: string) => string} */
const keyOf = (id) => `row ${rowKeys.get(id) ?? rowKeys.set(id, ++rows).get(id)}`;

/** @type {(known: Known, member: Member) => Api.Entrant | undefined} */
function entrantOf({ entrants }, { id, fields }) {
  const alike = entrants.filter(({ preset }) => fold(preset) === fold(valueIn(fields, "from")));
  return alike.find((each) => each.id === id) ?? alike[0] ?? entrants.find((each) => each.id === id);
}

/** @type {(known: Known, fields: Data) => boolean} */
function isPlayer({ player, presets, entities }, fields) {
  const preset = presets.find(({ key }) => key === fold(valueIn(fields, "from")));
  const usual = Object.values(entities)[0]?.find(({ name }) => name === player)?.usual;
  return isYes(valueIn(fields, player) ?? (preset?.is_player || usual));
}

/** It goes by the text alone where it can, so that nobody changes sides over a mistake. @type {(known: Known, member: Member) => boolean} */
export function isWithParty(known, { fields }) {
  const side = valueIn(fields, known.side);
  const players = membersOf(scenario.value ?? {}).filter((each) => isPlayer(known, each.fields));
  return (
    isPlayer(known, fields) ||
    (Boolean(side) && players.some((each) => valueIn(entrantOf(known, each)?.usual, known.side) === side))
  );
}

/** @type {(data: Data) => string[]} */
const mentioned = (data) => wordsIn([data, asking.of, asking.given]);

/** @type {(data: Data, name: unknown, mine?: string) => string} */
function freeId(data, name, mine) {
  const taken = [...mentioned(data), ...membersOf(data).flatMap(({ id }) => (id === mine ? [] : fold(id)))];
  return idsFor(name).find((id) => !taken.includes(id)) ?? `${idsFor(name)[0]}_${taken.length}x`;
}

/** The id follows the name, so that reports speak of the same people, unless it was chosen or is in use. @type {(data: Data, member: Member, name?: string) => Data} */
function renamed(data, member, name) {
  const before = valueIn(member.fields, "name");
  const named = put(data, [...member.path, "name"], name);
  const isUsed = mentioned(data).some((word) => [word, word.replace(/\d+$/, "")].includes(fold(member.id)));
  if (!name || isUsed || (before && !idsFor(before).includes(member.id))) return named;
  const id = freeId(data, name, member.id);
  keyOf(member.id);
  const key = rowKeys.get(member.id) ?? 0;
  rowKeys.delete(member.id);
  rowKeys.set(id, key);
  followId(member.id, id);
  return withId(named, member, id);
}

/** With no `key`, it is someone whose numbers are to be typed in. @type {(known: Known, data: Data, key: string | null, to: {at: number | null, isPlayer?: boolean}) => void} */
export function join(known, data, key, { at, isPlayer: isFriend = false }) {
  const stem = key === null ? (isFriend ? "hero" : "someone") : isFriend ? (familyOf(known, key)?.kind ?? key) : key;
  const id = freeId(data, stem);
  const fields =
    key === null ? needed(Object.values(known.entities)[0] ?? []) : { from: fold(key).replaceAll("_", "-") };
  const side = known.player && isPlayer(known, fields) !== isFriend && { [known.player]: isFriend ? "yes" : "no" };
  const namesakes = membersOf(data).filter((each) => idsFor(stem).includes(fold(each.id))).length;
  const name = namesakes > 0 ? label(id).replace(/ \w+$/, (end) => end.toUpperCase()) : label(stem);
  if (key === null) builder.open.add(keyOf(id));
  change(entered(data, id, { ...fields, ...side, name }, at));
}

/** @type {(known: Known, key: unknown) => {kind: string, level: string, levels: string[]} | undefined} */
function familyOf({ families }, key) {
  const [, kind = "", level = ""] = /^(.+)_(\d+)$/.exec(fold(key)) ?? [];
  return Object.hasOwn(families, kind) ? { kind, level, levels: families[kind] } : undefined;
}

/** @type {(known: Known, kind: string, level: string) => string} */
function presetKey({ families }, kind, level) {
  return `${kind.replaceAll("_", "-")}-${families[kind].findLast((each) => Number(each) <= Number(level)) ?? families[kind][0]}`;
}

/** @type {(known: Known, data: Data, member: Member) => Child} */
function preset(known, data, member) {
  const from = valueIn(member.fields, "from");
  const family = familyOf(known, from);
  if (!family) return from && el("label", {}, "Ready-made", el("output", {}, label(from)));
  const { kind, level, levels } = family;
  /** @type {(name: string, values: string[]) => Api.Control} */
  const menu = (name, values) =>
    own(name, label(name), "choice", {
      needed: true,
      choices: values.map((value) => ({ value, label: value.replaceAll("_", " ") })),
    });
  /** @type {(kind: string, level: string) => void} */
  const become = (newKind, newLevel) => {
    const changed = put(data, [...member.path, "from"], presetKey(known, newKind, newLevel));
    change(newKind !== kind && fold(member.fields.name) === kind ? renamed(changed, member, label(newKind)) : changed);
  };
  const first = Math.max(0, Math.min(levels.indexOf(level) - 2, levels.length - 5));
  const beside = (/** @type {Api.Control} */ spec) =>
    sweepButton(spec, `${member.id}.level`, levels.slice(first, first + 5).join(", "));
  return [
    control(menu("class", Object.keys(known.families)), kind, (to) => become(String(to), level)),
    control(menu("level", levels), level, (to) => become(kind, String(to)), { beside }),
  ];
}

/** @type {(known: Known, member: Member) => Child} */
export function memberRow(known, member) {
  const { id, fields, path } = member;
  const [data, key, title] = [scenario.value ?? {}, keyOf(id), String(valueIn(fields, "name") ?? id)];
  const entrant = entrantOf(known, member);
  const declared = known.entities[entrant?.entity ?? ""] ?? Object.values(known.entities)[0] ?? [];
  const mistakes = entrant?.id === id ? entrant.mistakes : [];
  const isCounted =
    !declared.some(({ name }) => name === "count") && (!isWithParty(known, member) || "count" in fields);
  const top = [
    ...(isCounted ? [own("count", "How many", "number", { usual: "1" })] : []),
    ...declared.filter(({ name }) => known.choices.includes(name)),
  ];
  // The row itself says these.
  const implied = [
    "name",
    known.player,
    ...known.choices,
    ...(familyOf(known, valueIn(fields, "from")) ? ["class", "level"] : []),
  ];
  const rest = declared.filter(({ name }) => !implied.includes(name));
  /** @type {(spec: Api.Control) => boolean} */
  const isShown = ({ name, main }) => main || valueIn(fields, name) !== undefined || builder.open.has(`${key} ${name}`);
  /** @type {(spec: Api.Control) => Child[]} */
  const of = (spec) => {
    const kept = listOf(entrant?.kept[spec.name]).map((each) => each.name ?? each);
    const set = (/** @type {unknown} */ to) => [
      builder.open.add(`${key} ${spec.name}`),
      change(put(data, [...path, spec.name], to)),
    ];
    const usual = kept.length > 0 ? {} : entrant?.usual;
    const has = kept.length > 0 && el("p.quiet.kept", { key: `kept ${spec.name}` }, `Beside ${kept.join(", ")}`);
    return [field(spec, path, { usual, mistakes, set, sweep: `${id}.${spec.name}` }), has].filter(Boolean);
  };
  const more = () => {
    const others = rest.filter((each) => !isShown(each)).sort((a, b) => a.label.localeCompare(b.label));
    const options = others.map((each) => option(each.name, each.label));
    const adding = select(
      { key: "more", "aria-label": "Change something else" },
      "",
      (name) => builder.open.add(`${key} ${name}`),
      option("", "Change something else…"),
      options,
    );
    return [rest.filter(isShown).flatMap(of), others.length > 0 && adding];
  };
  const boxes = [...top, ...(builder.open.has(key) ? rest.filter(isShown) : [])].map(({ name }) => name);
  const unseen = mistakes.filter((each) => !boxes.includes(String(each.path[0])));
  const back = (/** @type {Data} */ now) =>
    entered(
      now,
      membersOf(now).some((e) => e.id === id) ? freeId(now, title) : id,
      put(fields, ["id"], undefined),
      path[0] === "cast" ? null : Number(path[1]),
    );
  return el(
    "li.member",
    { key, "aria-label": title },
    el(
      "div.fields",
      {},
      field(own("name", "Name", "text", { usual: id }), path, { set: (to) => change(renamed(data, member, to)) }),
      preset(known, data, member),
      top.map(of),
    ),
    unseen.map(({ message }) => el("p.notice.error", {}, told({ message, cure: "" }))),
    folded(key, known.steps.length > 0 ? "Tactics and numbers" : "Numbers", more),
    button("×", () => remove(title, put(data, path, undefined), back), {
      class: "remove",
      "aria-label": `Remove ${title}`,
    }),
  );
}

/** @type {(known: Known) => Child} */
export function recruiting(known) {
  const [data, kinds, to] = [scenario.value ?? {}, Object.keys(known.families), { at: null, isPlayer: true }];
  const ownHero = button("Your own hero", () => join(known, data, null, to));
  if (kinds.length === 0)
    return el(
      "div.row",
      {},
      button("Add a hero…", () => (builder.joining = to)),
      ownHero,
    );
  const kind = kinds.includes(recruit.kind) ? recruit.kind : kinds[0];
  const usual = membersOf(data)
    .map(({ fields }) => familyOf(known, valueIn(fields, "from"))?.level)
    .find(Boolean);
  const level =
    [recruit.level, usual].find((each) => known.families[kind].includes(each ?? "")) ?? known.families[kind][0];
  return el(
    "div.row",
    {},
    select(
      { "aria-label": "Class to add" },
      kind,
      (name) => (recruit.kind = name),
      kinds.map((each) => option(each, label(each))),
    ),
    select(
      { "aria-label": "Level to add" },
      level,
      (name) => (recruit.level = name),
      known.families[kind].map((each) => option(each, `Level ${each}`)),
    ),
    button("Add hero", () => join(known, data, presetKey(known, kind, level), to)),
    ownHero,
  );
}
