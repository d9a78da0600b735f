// The encounter in the Odds view: a scenario file, which the builder and the text both edit.

import { call, newest, tellFailure } from "./api.js";
import { build } from "./builder.js";
import { desk, isOwn, isRules, isScenario, keep, keptUnder, recall, shown } from "./desk.js";
import { $, fill, group, notices, option, settled } from "./dom.js";
import { draft, editedFiles, editOf, hold, isHeld, keepEdit, setAside } from "./edits.js";
import { freeName, OpenFile } from "./open-file.js";

const askMenu = newest();
const askForm = newest();
const announceSoon = settled(300, announce);
let menu = { own: [], starts: [] };
// The rules that the encounter was picked for.
let pickedFor = null;
let visible = false;
let changing = Promise.resolve();
// How often the list of events has grown or shrunk.
let shifts = 0;

export const file = new OpenFile("Scenario", {
  editor: "script",
  state: "scenario-saved",
  save: "scenario-save",
  discard: "scenario-revert",
});

export function show(isVisible) {
  visible = isVisible;
  showForm();
}

/** Has these rules open on that file. */
export function prefer(rules, name) {
  keep(`encounter ${rules}`, name);
  pickedFor = null;
}

export async function open(name) {
  if (!(await file.open(name))) return;
  keep(`encounter ${desk.rules}`, name);
  announce();
}

export async function openNew(stem, text, store = keepEdit) {
  const name = await freeName(stem, ".yaml");
  store(name, { text, stamp: null });
  await open(name);
}

const unsaved = () => editedFiles().filter((name) => !isRules(name) && isScenario(editOf(name).text));

async function pick() {
  const { rules, origin } = desk;
  const others = unsaved().filter((name) => name !== file.name && !isHeld(name));
  const tried = [desk.scenario, ...others.map((name) => ({ name, text: editOf(name).text }))].filter(Boolean);
  const reply = await askMenu("encounters", { draft: draft(), tried });
  if (!reply || reply.failed || rules !== desk.rules) return;
  [menu, pickedFor] = [reply, rules];
  const last = recall(`encounter ${rules}`);
  const isThere = editOf(last) || menu.own.some(({ name }) => name === last);
  const isCarried = origin && file.name && (!isHeld(file.name) || menu.fitting === file.name);
  const name = isCarried ? file.name : isThere ? last : menu.fitting;
  if (name && name === file.name) {
    keep(`encounter ${rules}`, name);
    return announce();
  }
  if (name) return open(name);
  if (isHeld(file.name)) hold(file.name, null);
  await openNew(menu.starts[0].name, menu.starts[0].text, hold);
}

function announce() {
  if (!file.name || pickedFor !== desk.rules) return;
  desk.scenario = { name: file.name, text: file.text, rules: desk.rules };
  showMenu();
  desk.announce("scenario");
  showForm();
}

function showMenu() {
  const named = (name) => option(name, shown(name) + (editOf(name) && !isHeld(name) ? " •" : ""));
  const saved = (isTest) => menu.own.filter(({ test }) => test === isTest).map(({ name }) => name);
  const own = new Set([...saved(false), ...unsaved(), ...[file.name].filter((name) => name && isOwn(name))]);
  fill(
    $("scenario"),
    group("Yours", [...own].map(named)),
    group("New", menu.starts.map(({ name, title }, at) => option(String(at), title ?? name))),
    $("tests").checked && group("Your tests", saved(true).filter((name) => !own.has(name)).map(named)),
  );
  $("tests").parentElement.hidden = saved(true).length === 0;
  $("scenario").value = file.name;
}

async function showForm() {
  const isText = $("as-yaml").checked;
  $("script").hidden = !isText;
  $("builder").hidden = isText;
  if (!visible || isText || desk.scenario?.rules !== desk.rules || !desk.sound) return;
  const [script, seen] = [desk.scenario, shifts];
  const reply = await askForm("encounter", { draft: draft(), script });
  if (!reply) return;
  if (reply.failed) fill($("builder"), notices(reply.problems), "Tick “As text” to mend it.");
  else build(reply, (changes) => change(changes, script.name, seen));
  $("builder").ariaBusy = "false";
}

/** One after another. What is placed by its number is passed over if the list has since moved. */
function change(changes, name, seen) {
  $("builder").ariaBusy = "true";
  changing = changing.then(async () => {
    const { text } = file;
    const placed = changes.filter(({ path }) => path[0] === "events");
    if (name !== file.name || (placed.length > 0 && seen !== shifts)) return;
    const reply = await call("encounter/edit", { text, changes });
    if (placed.some(({ path }) => path.length === 2)) shifts++;
    if (reply.failed) tellFailure(reply);
    else if (name === file.name && text === file.text) file.editor.text = reply.text;
    announce();
  });
}

/** The first release kept the scenario that was typed beside each ruleset, in the browser. */
export async function takeOverOldQuestions() {
  for (const rules of keptUnder("question ")) {
    const text = recall(`question ${rules}`)?.text;
    if (!text || !(await setAside("./scenario.yaml", text)).failed) keep(`question ${rules}`, null);
  }
}

desk.addEventListener("checked", () => {
  if (desk.sound) (pickedFor === desk.rules ? showForm : pick)();
});
file.addEventListener("text", () => $("builder").ariaBusy === "true" && !$("as-yaml").checked || announceSoon());
file.addEventListener("state", showMenu);
file.addEventListener("renamed", () => {
  menu.own.push({ name: file.name, test: false });
  keep(`encounter ${desk.rules}`, file.name);
  announce();
});
file.addEventListener("gone", () => {
  file.close();
  desk.scenario = null;
  pick();
});
$("scenario").onchange = ({ target: { value } }) => {
  const start = menu.starts[value];
  return start ? openNew(start.name, start.text, hold) : open(value);
};
$("as-yaml").onchange = showForm;
$("tests").onchange = showMenu;
