// A row for each member of the encounter, and the ways in which one joins.

import { asking, followId } from "../odds/asking.js";
import { button, capital, el, worded } from "../ui.js";
import { reactive } from "../vue.js";
import { field, folded, menu, sweepButton } from "./fields.js";
import {
  fold,
  get,
  idFor,
  isYes,
  label,
  listOf,
  membersOf,
  nameOf,
  put,
  withId,
  without,
  wordsIn,
} from "./scenario.js";
import { notModelled, onSheet } from "./sheet.js";
import { builder, change, data, entrants, offered } from "./state.js";

/** @import { Data, Joining, Member } from "./scenario.js" */

const recruit = reactive({ kind: "", level: "" });

/** @type {Map<string | undefined, string>} What the rules last made of those whose text and preset name no side. */
const sides = new Map();

/** @type {(fields: Data, id?: string) => boolean} It goes by the text, so nobody changes sides over a mistake or a slow reply. */
export function isFriend(fields, id) {
  const { player, side, presets, newcomer } = offered();
  const isBeside = entrants.reply?.some(
    ({ usual }) => isYes(get(usual, player)) && get(usual, side) === (get(fields, side) ?? 0),
  );
  const preset = presets.find(({ key }) => key === fold(get(fields, "from")));
  const worked = entrants.reply?.find((each) => each.id === id && !each.mistakes[0]);
  if (id && worked) sides.set(id, get(worked.usual, player));
  return isBeside || isYes(get(fields, player) ?? preset?.is_player ?? sides.get(id) ?? newcomer.is_player);
}

const mentioned = () => wordsIn([data(), asking.of, asking.given]);

/** @type {(name: string, mine?: string) => string} A crowd's members are numbered, so a namesake takes a letter. */
function freeId(name, mine) {
  const taken = [...mentioned(), ...membersOf(data()).flatMap(({ id }) => (id === mine ? [] : fold(id)))];
  let id = idFor(name);
  for (let letter = 11; taken.includes(id); letter++) id = `${idFor(name)}_${letter.toString(36)}`;
  return id;
}

/** @type {(wanted: Data, member: Member, name: string) => Data} The id follows, unless it is in use or was chosen. */
function renamed(wanted, member, name) {
  const isUsed = mentioned().some((word) => [word, word.replace(/\d+$/, "")].includes(fold(member.id)));
  const isChosen = ![member.id, member.id.replace(/_\w$/, "")].includes(idFor(nameOf(member)));
  if (!name || isUsed || isChosen) return wanted;
  const [id, open] = [freeId(name, member.id), builder.open.get(`member ${member.id}`)];
  if (open && builder.open.delete(`member ${member.id}`)) builder.open.set(`member ${id}`, open);
  sides.set(id, sides.get(member.id) ?? "");
  followId(member.id, id);
  return withId(wanted, member, id);
}

/** @type {(key: string | null, to: Joining, into?: Data) => void} With no key, the numbers are to be typed in. */
export function join(key, { at, asFriend = false }, into = data()) {
  const stem = (asFriend && familyOf(key)?.kind) || key || (asFriend ? "hero" : "someone");
  const [id, { player, newcomer, sheet }] = [freeId(stem), offered()];
  const blank = asFriend && sheet && Object.keys(sheet.starts)[0] ? sheet.starts : newcomer.facts;
  const fields = key ? { from: fold(key).replaceAll("_", "-") } : blank;
  const side = player && (!key || isFriend(fields) !== asFriend) && { [player]: asFriend ? "yes" : "no" };
  const entry = { ...fields, ...side, name: label(id).replace(/ \w$/, (letter) => letter.toUpperCase()) };
  if (!key) builder.open.set(`member ${id}`, []);
  if (at === null) change(put(into, ["cast", id], entry));
  else change({ ...into, events: into.events.toSpliced(at, 0, { event: "enter", id, ...entry }) });
}

/** @type {(key: unknown) => {kind: string, level: string} | undefined} */
function familyOf(key) {
  const [, kind = "", level = ""] = /^(.+)_(\d+)$/.exec(fold(key)) ?? [];
  return Object.hasOwn(offered().families, kind) ? { kind, level } : undefined;
}

/** @type {(kind: string, level: string) => string} The nearest that there is. */
const levelOf = (kind, level) => offered().families[kind].reduce((best, each) => (+each <= +level ? each : best));

/** @type {(name: string, words: unknown) => Child} */
const fact = (name, words) => el("label", {}, name, el("output", {}, String(words)));

/** @type {(member: Member) => Child} */
function preset(member) {
  const from = get(member.fields, "from");
  const { kind, level = "" } = familyOf(from) ?? {};
  // The menus would not tell the truth of one whose sheet says what it is.
  const own = Object.keys(offered().sheet?.starts ?? {}).find((name) => get(member.fields, name) !== undefined);
  if (own) return fact("Is", listOf(get(member.fields, own)).map(label).join(", "));
  if (!kind) {
    const [first] = Object.entries(offered().presets.find(({ key }) => key === fold(from))?.facts ?? {});
    return (
      from && [
        fact("Ready-made", label(from)),
        first && fact(label(first[0]), get(member.fields, first[0]) ?? first[1]),
      ]
    );
  }
  const levels = offered().families[kind];
  /** @type {(newKind: string, newLevel: string) => void} */
  function become(newKind, newLevel) {
    const wanted = put(data(), [...member.path, "from"], `${newKind}-${levelOf(newKind, newLevel)}`);
    if (nameOf(member) !== label(kind)) change(wanted);
    else change(renamed(put(wanted, [...member.path, "name"], label(newKind)), member, newKind));
  }
  const classes = menu("Class", Object.keys(offered().families), kind, (to) => become(to, level));
  const ranks = menu("Level", levels, level, (to) => become(kind, to));
  const sweep = sweepButton(
    `${member.id}.level`,
    `${levelOf(kind, `${+level - 2}`)} to ${levelOf(kind, `${+level + 2}`)}`,
  );
  return [el("label", {}, "Class", classes), el("div.control", {}, el("label", {}, "Level", ranks), sweep)];
}

/** @type {(member: Member) => Child} */
export function memberRow(member) {
  const { id, fields, path } = member;
  const { entities, choices, player, controls } = offered();
  const [key, title, from] = [`member ${id}`, nameOf(member), get(fields, "from")];
  // The entrants may be of the text as it was a moment ago, when this member had another id.
  const alike = entrants.reply?.filter(({ preset }) => preset === fold(from)) ?? [];
  const entrant = alike.find((each) => each.id === id) ?? alike[0];
  const mistakes = entrant?.id === id ? entrant.mistakes : [];
  const unknown = entrant?.id === id ? entrant.unknown : [];
  const declared = entities[entrant?.entity] ?? Object.values(entities)[0] ?? [];
  const isCounted = !isFriend(fields, id) && !declared.some(({ name }) => name === "count");
  const top = [...(isCounted ? [controls.count] : []), ...declared.filter(({ name }) => choices.includes(name))];
  const implied = ["name", player, ...choices, ...(familyOf(from) ? ["class", "level"] : [])];
  const asked = builder.open.get(key);
  const sheet = isFriend(fields, id) || familyOf(from) ? offered().sheet : null;
  const first = sheet ? [...sheet.asks, ...sheet.follows] : [];
  const rest = declared.filter(({ name }) => asked && !implied.includes(name));
  // With no sheet, any list of a table's rows is offered for one of the party. Others show those that they have.
  const has = (/** @type {string} */ name) =>
    (isFriend(fields, id) && !sheet) || listOf(entrant?.kept[name] ?? entrant?.usual[name])[0];
  const shown = rest.filter(({ name, main, item }) => {
    const isOffered = item?.record && offered().records[item.record].choices.length > 0 && has(name);
    return main || first.includes(name) || isOffered || get(fields, name) !== undefined || asked?.includes(name);
  });
  // A box stays while it is emptied and filled again.
  const onFocusin = () => asked?.splice(0, Infinity, ...shown.map(({ name }) => name));

  /** @type {(spec: Api.Control) => Child} A list is changed from what the preset has, so it waits for that. */
  function of(spec) {
    const kept = listOf(entrant?.kept[spec.name]).map((each) => each.name ?? each);
    const fault = mistakes.find((each) => each.path[0] === spec.name);
    const remark = kept.length > 0 ? `Has already: ${kept.join(", ")}.` : sheet?.hints[spec.name];
    const lacking = unknown.filter(({ field }) => field === spec.name);
    const note = (remark || lacking[0]) && [remark && el("p.quiet", {}, worded(remark)), lacking.map(notModelled)];
    const how = { usual: entrant?.usual, fault, note, sweep: `${id}.${spec.name}` };
    return (entrant || !spec.item) && field(entrant ? spec : { ...spec, usual: "" }, path, how);
  }

  const others = rest.flatMap((each) => (shown.includes(each) ? [] : each.name)).sort();
  const adding = menu("Change something else", others, "", (name) => asked?.push(name), "Change something else…");
  const name = field({ ...controls.name, usual: id }, path, { write: (wanted, to) => renamed(wanted, member, to) });
  const unseen = mistakes.filter((each) => ![...top, ...shown].some(({ name }) => name === each.path[0]));
  return el(
    "li.member",
    { "aria-label": title, onFocusin },
    el("div.fields", {}, name, preset(member), top.map(of)),
    unseen.map(({ message }) => el("p.notice.error", {}, worded(capital(message)))),
    sheet && unknown.filter(({ field }) => !shown.some(({ name }) => name === field)).map(notModelled),
    sheet
      ? folded(key, "Character sheet", () => [onSheet(sheet, shown, of), adding])
      : folded(key, offered().steps[0] ? "Tactics and numbers" : "Numbers", () => [shown.map(of), adding]),
    button("×", () => change(without(data(), member)), { class: "remove", "aria-label": `Remove ${title}` }),
  );
}

export function recruiting() {
  const [kinds, to] = [Object.keys(offered().families), { at: null, asFriend: true }];
  const ownHero = button("Your own hero", () => join(null, to));
  if (kinds.length === 0) return [button("Add a hero…", () => (builder.joining = to)), ownHero];
  const kind = kinds.includes(recruit.kind) ? recruit.kind : kinds[0];
  const [usual = ""] = membersOf(data()).flatMap(({ fields }) => familyOf(get(fields, "from"))?.level ?? []);
  const level = levelOf(kind, recruit.level || usual);
  const levels = menu("Level to add", offered().families[kind], level, (name) => (recruit.level = name));
  return [
    menu("Class to add", kinds, kind, (name) => (recruit.kind = name)),
    el("label.inline", {}, "at level", levels),
    button("Add hero", () => join(`${kind}-${level}`, to)),
    ownHero,
  ];
}
