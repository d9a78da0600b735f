// The encounter builder: controls for a scenario, made from what the rules and their presets declare.

import { pickPreset } from "./bestiary.js";
import { control, spoken } from "./builder-controls.js";
import { shown } from "./desk.js";
import { $, button, capital, el, fill, focusIn, notices, option } from "./dom.js";

// The folds that are open, by key, so that they stay so when all is drawn again.
const unfolded = new Set();
const recruit = { kind: null, level: null };
let form;
let change;

const set = (path, value) => ({ action: "set", path, value });
const insert = (at, value) => ({ action: "insert", path: ["events", at], value });
const remove = (path) => ({ action: "remove", path });
const events = () => form.data.events ?? [];
const listOf = (value) => [value ?? []].flat();

/** `onChange` is given the changes that the user asks for, as the route `encounter/edit` takes them. */
export function build(reply, onChange) {
  [form, change] = [reply, onChange];
  const { party } = form.vocabulary;
  const cast = form.members.filter(({ path }) => path[0] === "cast");
  const isHero = (member) => party && (member.values[party] ?? member.given[party]) === "yes";
  const focused = focusIn($("builder"));
  fill(
    $("builder"),
    notices([...form.problems, ...lacks(cast.filter(isHero).length)]),
    el("div.title", {}, field({ name: "title", kind: "text" }, ["title"], form.data.title)),
    party && part("The party", cast.filter(isHero).map((each) => memberRow(each, false)), recruiting()),
    part(
      party ? "Against" : "The cast",
      cast.filter((each) => !isHero(each)).map((each) => memberRow(each, true)),
      el("div.row", {}, keyed("add", button(party ? "Add foes…" : "Add someone…", () => addFrom(null)))),
    ),
    part("What happens", events().map(eventRow), stepping()),
    choosing(),
  );
  const again = [...$("builder").querySelectorAll("[data-key]")].find((each) => each.dataset.key === focused?.dataset.key);
  if (again && focused.dataset.typing) Object.assign(again, { value: focused.value }).dataset.typing = "yes";
  again?.focus({ preventScroll: true });
}

/** The odds of an encounter with no fight in it would look as sure as any others. */
function lacks(heroes) {
  const { party, steps: [fight] } = form.vocabulary;
  const isScripted = events().some(({ event }) => !form.vocabulary.steps.includes(event) && event !== "enter");
  if (!fight || isScripted) return [];
  const lack = (message, cure) => [{ severity: "warning", message, cure }];
  if (!events().some(({ event }) => event === fight)) return lack(`there is no ${spoken(fight)}`, `press + ${capital(spoken(fight))}, under What happens`);
  return party && heroes === form.members.length ? lack("there are no foes", "press Add foes") : [];
}

const part = (title, rows, adding) => el("section", { ariaLabel: title }, el("h2", {}, title), el("ul", {}, rows), adding);

function keyed(key, element) {
  element.dataset.key = key;
  return element;
}

/** What is inside is made only once it is opened. */
function fold(key, title, inside) {
  const body = el("div.fields");
  const details = el("details", { open: unfolded.has(key) }, keyed(`fold ${key}`, el("summary", {}, title)), body);
  if (details.open) fill(body, inside());
  details.ontoggle = () => {
    unfolded[details.open ? "add" : "delete"](key);
    if (details.open && !body.firstChild) fill(body, inside());
  };
  return details;
}

/** An emptied control takes its entry out, so that the default holds again. */
function field(declared, path, value, more = {}) {
  const typed = declared.kind === "list" || declared.kind === "record";
  const written = (text) => ({ ...set(path, declared.kind === "list" ? `[${text}]` : text), typed });
  return control(declared, { key: path.join(" "), value, ...more }, (text) => change([text ? written(text) : remove(path)]));
}

function memberRow(member, isCounted) {
  const { path, id, given, values, entity, problem } = member;
  const { main, choices, tactics, entities } = form.vocabulary;
  const declared = entities[entity] ?? [];
  const named = (names) => names.map((name) => declared.find((each) => each.name === name)).filter(Boolean);
  const of = (each) => field(each, [...path, each.name], given[each.name], { usual: values[each.name], sweep: `${id}.${each.name}` });
  const first = named([...new Set([...tactics, ...declared.filter((each) => each.needed).map((each) => each.name), ...main])]);
  const rest = declared.filter((each) => !first.includes(each) && !choices.includes(each.name) && each.name !== "name");
  const title = given.name ?? id;
  const counted = { name: "count", kind: "number", label: "How many" };
  return el(
    "li.member",
    { ariaLabel: title },
    el(
      "div.fields",
      {},
      field({ name: "name", kind: "text" }, [...path, "name"], given.name, { usual: id }),
      preset(member),
      isCounted && !declared.some(({ name }) => name === "count") && field(counted, [...path, "count"], given.count, { usual: "1", sweep: `${id}.count` }),
      named(choices).map(of),
    ),
    problem && notices([{ ...problem, severity: "error" }]),
    fold(path.join(" "), tactics.length > 0 ? "Tactics and numbers" : "Numbers", () => [first.filter(({ name }) => name !== "name").map(of), fold(`all ${path.join(" ")}`, "Everything else", () => rest.map(of))]),
    keyed(`remove ${id}`, button("×", () => change([remove(path)]), { className: "remove", ariaLabel: `Remove ${title}` })),
  );
}

function preset({ path, given }) {
  const { families } = form.vocabulary;
  const [, written, level] = /^(.+)[-_ ](\d+)$/.exec(given.from ?? "") ?? [];
  const kind = written?.toLowerCase().replace(/[- ]/g, "_");
  const from = [...path, "from"];
  if (!Object.hasOwn(families, kind)) return given.from && el("label", {}, "Ready-made", el("output", {}, capital(spoken(given.from))));
  const pick = (name, choices, value, key) =>
    control({ name, kind: "choice", choices, needed: true }, { key: `${from.join(" ")} ${name}`, value }, (text) => change([set(from, key(text))]));
  return [
    pick("class", Object.keys(families), kind, (text) => `${text}-${level}`),
    pick("level", families[kind].map(String), level, (text) => `${written}-${text}`),
  ];
}

function freeId(wanted) {
  const taken = form.members.map(({ id }) => id.toLowerCase().replace(/[- ]/g, "_"));
  // A crowd's members are numbered, so a second crowd takes a letter.
  const ids = ["", ..."bcdefghijklmnopqrstuvwxyz"].map((letter) => (letter ? `${wanted}_${letter}` : wanted));
  return ids.find((id) => !taken.includes(id)) ?? `${wanted}_${taken.length}x`;
}

/** `at` is the place among the events, or null for the cast. */
function enter(wanted, fields, at = null, before = []) {
  const id = freeId(wanted);
  const isNamed = Object.values(form.vocabulary.entities)[0]?.some(({ name }) => name === "name");
  const entry = { ...fields, ...(isNamed && { name: capital(spoken(id)).replace(/ [b-z]$/, (letter) => letter.toUpperCase()) }) };
  change([...before, at === null ? set(["cast", id], entry) : insert(at, { event: "enter", id, ...entry })]);
  return id;
}

/** Some value for each field that has no default. */
function needed(fields) {
  const some = ({ kind, choices }, at) =>
    kind === "entity" ? (form.members[at % form.members.length]?.id ?? "") : (choices[0] ?? { flag: "no", list: [] }[kind] ?? "10");
  return Object.fromEntries(fields.filter((each) => each.needed && each.name !== "name").map((each, at) => [each.name, some(each, at)]));
}

function enterOwn(wanted, fields, at = null) {
  const id = enter(wanted, { ...fields, ...needed(Object.values(form.vocabulary.entities)[0] ?? []) }, at);
  unfolded.add(at === null ? `cast ${id}` : `events ${at}`);
}

/** `then` are events to follow the newcomer's, once there is one. */
export async function addFrom(at, file = null, then = []) {
  const picked = await pickPreset(file);
  if (!picked) return;
  const named = listOf(form.data.presets);
  const presets = picked.file && !named.includes(shown(picked.file)) ? [set(["presets"], [...named, shown(picked.file)])] : [];
  if (!picked.key) return enterOwn("someone", {}, at);
  const key = picked.key.replace(/[- ]/g, "_");
  enter(key, { from: key.replaceAll("_", "-") }, at, [...presets, ...then.map((event) => insert(at, event))]);
}

function recruiting() {
  const { families, party } = form.vocabulary;
  const kinds = Object.keys(families);
  const own = keyed("own hero", button("Your own hero", () => enterOwn("hero", { [party]: "yes" })));
  if (kinds.length === 0) return el("div.row", {}, keyed("hero", button("Add a hero…", () => addFrom(null))), own);
  const usual = form.members.map(({ given }) => /\d+$/.exec(given.from ?? "")?.[0]).find(Boolean);
  const kind = el("select", { ariaLabel: "Class to add", value: recruit.kind ?? kinds[0] }, kinds.map((each) => option(each, capital(spoken(each)))));
  const levels = families[kinds[0]].map(String);
  const level = el("select", { ariaLabel: "Level to add", value: recruit.level ?? usual ?? levels[0] }, levels.map((each) => option(each, `Level ${each}`)));
  kind.onchange = level.onchange = () => Object.assign(recruit, { kind: kind.value, level: level.value });
  const add = button("Add hero", () => enter(kind.value, { from: `${kind.value}-${level.value}` }));
  return el("div.row", {}, keyed("kind", kind), keyed("level", level), keyed("hero", add), own);
}

function eventRow(event, at) {
  const path = ["events", at];
  const member = form.members.find((each) => each.path.join() === path.join());
  if (member) return memberRow(member, true);
  const title = event.event ? capital(spoken(event.event)) : "Turns, over and over (see the text)";
  const declared = form.vocabulary.inputs[String(event.event).toLowerCase().replace(/[- ]/g, "_")];
  const ids = form.members.map(({ id }) => id);
  const of = (each) => field(each.kind === "entity" ? { ...each, choices: ids } : each, [...path, each.name], listOf(event[each.name]).join(", "));
  const isMain = (each) => each.needed || each.name in event;
  const more = declared?.fields.filter((each) => !isMain(each)) ?? [];
  const isLaterFight = event.event === form.vocabulary.steps[0] && at > 0;
  return el(
    "li.step",
    { ariaLabel: title },
    el("div.row", {}, el("b", { title: declared?.doc ?? "" }, title), isLaterFight && keyed(`foes ${at}`, button("Add foes…", () => addFrom(at)))),
    declared && el("div.fields", {}, declared.fields.filter(isMain).map(of)),
    more.length > 0 && fold(path.join(" "), "More", () => more.map(of)),
    keyed(`remove ${at}`, button("×", () => change([remove(path)]), { className: "remove", ariaLabel: `Remove ${title}` })),
  );
}

function stepping() {
  const { steps, inputs } = form.vocabulary;
  const end = events().length;
  const made = (name) => ({ event: name, ...needed(inputs[name].fields) });
  const add = (name) => change([insert(end, made(name))]);
  // Those beaten in one fight stay out of the next, so that begins with its foes.
  const hasFought = events().some(({ event }) => event === steps[0]);
  const step = (name, at) =>
    keyed(`step ${name}`, button(`+ ${capital(spoken(name))}`, () => (at === 0 && hasFought ? addFrom(end, null, [made(name)]) : add(name))));
  const others = Object.keys(inputs).filter((name) => !steps.includes(name));
  const other = el("select", { ariaLabel: "Add another event" }, option("", steps.length ? "+ Something else" : "+ An event"), others.map((name) => option(name, capital(spoken(name)))));
  other.onchange = () => other.value && add(other.value);
  return el("div.row", {}, steps.map(step), keyed("other", other));
}

function choosing() {
  const { settings, prompts } = form.vocabulary;
  const ticked = listOf(form.data.with);
  const addon = (name) => {
    const written = shown(name);
    const others = ticked.filter((each) => each !== written && each !== name);
    const toggle = (value) => change([value === "yes" ? set(["with"], [...others, written]) : others.length ? set(["with"], others) : remove(["with"])]);
    return control({ name, label: written, kind: "flag" }, { key: `with ${name}`, value: others.length < ticked.length ? "yes" : "no" }, toggle);
  };
  const setting = (each) => field(each, ["settings", each.name], form.data.settings?.[each.name], { usual: each.value, sweep: each.name });
  const answer = (each) => field(each, ["answers", each.name], form.data.answers?.[each.name], { sweep: each.name });
  return el(
    "section.choices",
    { ariaLabel: "Rules in play" },
    el("h2", {}, "Rules in play"),
    fold("addons", `Add-ons${ticked.length ? `: ${ticked.join(", ")}` : ""}`, () => form.addons.map(addon)),
    settings.length > 0 && fold("settings", "Settings", () => settings.map(setting)),
    prompts.length > 0 && fold("answers", "What is chosen when the rules ask", () => prompts.map(answer)),
  );
}
