// The Write view: which ruleset and file are open, and their mistakes.

import { call, newest } from "./api.js";
import { assistance } from "./assistance.js";
import { desk, isOwn, isRules, keep, opening, recall, shown, stemOf } from "./desk.js";
import { $, button, el, fill, group, option, settled, told, worded } from "./dom.js";
import { draft, editedFiles, editOf, hold, keepEdit } from "./edits.js";
import { importInto, looksLikeTable } from "./importing.js";
import { freeName, OpenFile, whenStale } from "./open-file.js";

const EXAMPLE = "example:";
const askCheck = newest();
const checkSoon = settled(150, check);
let problems = [];
let switches = 0;
let sources = null;

export const canImport = () => Boolean(file.name) && isOwn(file.name) && isRules(file.name);

export const file = new OpenFile(
  "Rules",
  { editor: "editor", state: "saved", save: "save", discard: "revert" },
  {
    onPaste: (text) => canImport() && looksLikeTable(text) && importInto(file.editor, { text }),
    help: assistance(() => file.name),
  },
);

export async function begin() {
  // A reload returns to where it was. A new address, with its new token, opens what it was given.
  const last = recall("open");
  const isReload = last?.address === location.search;
  const known = [...ownRulesets(), ...opening.bundled, ...opening.gallery];
  const { rules, file: name } = isReload || !opening.rules ? (last ?? {}) : opening;
  if (known.includes(rules) || (rules && rules === opening.rules)) await openRules(rules, name);
  else if (ownRulesets().length > 0) await openRules(ownRulesets()[0]);
  else await openExample();
}

export function ownRulesets() {
  const unwritten = editedFiles().filter((name) => isRules(name) && editOf(name).stamp === null);
  return [...new Set([...opening.own, ...unwritten])];
}

export async function openRules(rules, name = null, origin = null) {
  const mine = ++switches;
  Object.assign(desk, { rules, origin, sound: false, layers: [] });
  sources = null;
  askCheck.forget();
  file.close();
  const asked = draft();
  const reply = await call("check", { draft: asked });
  if (mine !== switches) return;
  desk.layers = reply.layers ?? [];
  const files = desk.layers.flatMap((layer) => layer.files);
  await openFile(files.includes(name) ? name : (files[0] ?? rules));
  if (mine === switches) takeCheck(reply, asked);
}

export async function openFile(name) {
  if (!(await file.open(name))) return;
  keep("open", { rules: desk.rules, file: name, address: location.search });
  file.editor.mark(problems.filter((problem) => problem.in === name));
}

/** Opens text as a file that has not been saved yet. */
export async function openNew(stem, text, store = keepEdit) {
  const origin = desk.rules;
  file.close();
  const name = await freeName(stem, ".house");
  store(name, { text, stamp: null });
  await openRules(name, null, origin);
}

export function vary() {
  const base = isOwn(desk.rules) ? JSON.stringify(desk.rules) : desk.rules;
  const stem = stemOf(desk.rules);
  return openNew(isOwn(desk.rules) ? `${stem}-variant` : `my-${stem}`, `## A variant of ${stem}.\nextends ${base}\n\n`);
}

const openExample = () => openNew("my-rules", opening.example.text, hold);

export async function check() {
  if (!file.name) return;
  const asked = draft();
  const reply = await askCheck("check", { draft: asked });
  if (reply) takeCheck(reply, asked);
}

function takeCheck(reply, { unsaved }) {
  if (reply.stamps) sources = { stamps: reply.stamps, unsaved };
  desk.layers = reply.layers ?? desk.layers;
  problems = reply.unheard ? [] : reply.problems;
  const errors = problems.filter((problem) => problem.severity === "error").length;
  const counted = (number, noun) => number > 0 && `${number} ${noun}${number > 1 ? "s" : ""}`;
  const counts = [counted(errors, "mistake"), counted(problems.length - errors, "warning")];
  $("verdict").textContent = reply.unheard ? "Not checked" : counts.filter(Boolean).join(", ") || "No mistakes";
  $("verdict").className = errors ? "error" : problems.length || reply.unheard ? "warning" : "fine";
  fill($("problems"), problems.map(listed));
  file.editor.mark(problems.filter((problem) => problem.in === file.name));
  showMenus();
  if (reply.unheard) return;
  desk.sound = errors === 0;
  desk.announce("checked");
}

export async function visit(name, from, to = from) {
  if (name !== file.name) await openFile(name);
  if (name === file.name) file.editor.select(from, to);
}

function listed(problem) {
  const go = () => visit(problem.in, problem.from, problem.to);
  const place = problem.in && button(`${problem.file}:${problem.line}`, go, { className: "place" });
  const related = problem.related.map((other) => [" (", worded(other.message), ` at ${other.file}:${other.line})`]);
  return el(`li.${problem.severity}`, {}, place, " ", told(problem), related);
}

/** The open file's ruleset, if that file is all the rules that it has. */
const wholeLayer = () =>
  desk.layers.find(({ files }) => files.includes(file.name) && files.filter(isRules).join() === file.name);

function showMenus() {
  if (desk.rules === null) return;
  const marked = (name) => option(name, shown(name) + (editOf(name) ? " •" : ""));
  const own = [...new Set([...ownRulesets(), ...[desk.rules].filter(isOwn)])];
  fill(
    $("rules"),
    group("Yours", own.map((name) => option(name, shown(name)))),
    group("Bundled", opening.bundled.map((name) => option(name))),
    group("Gallery", opening.gallery.map((name) => option(name))),
    group("New", [option(EXAMPLE, "The example")]),
  );
  $("rules").value = desk.rules;
  fill($("file"), desk.layers.map((layer) => group(layer.name, layer.files.map(marked))));
  $("file").value = file.name;
  $("import").hidden = !canImport();
  $("copy").hidden = !file.name || isOwn(file.name) || !wholeLayer();
  document.title = `${file.name && editOf(file.name) ? "• " : ""}${shown(desk.rules)} – houserule`;
}

whenStale(() => sources, check);
file.addEventListener("state", showMenus);
file.addEventListener("text", () => {
  askCheck.forget();
  checkSoon();
});
file.addEventListener("renamed", (/** @type {CustomEvent} */ { detail: old }) => {
  if (old === desk.rules) Object.assign(desk, { rules: file.name, origin: old });
  keep("open", { rules: desk.rules, file: file.name, address: location.search });
  check();
});
file.addEventListener("gone", () => {
  keep("open", null);
  begin();
});
$("rules").onchange = ({ target: { value } }) => (value === EXAMPLE ? openExample() : openRules(value));
$("file").onchange = ({ target: { value } }) => openFile(value);
$("import").onclick = () => importInto(file.editor);
$("copy").onclick = () => openNew(`my-${wholeLayer().name}`, file.text);
