// The text of every file. An edit lands here at once, and in the browser's storage, where other tabs see it and
// where it waits until the workbench has it. Of two edits the later stands: see `edits.py`.

import { call, failed, onEvent } from "../api.js";
import { offerUndo, tell, tellFailure } from "../ui.js";
import { shallowReactive } from "../vue.js";
import { isOwn, keep, keysFrom, prefix, recall, shown } from "./names.js";

// Seconds after which an edit that another tab has not sent is sent from here.
const ORPHANED = 2;
const MOST_SEEN = 20;

/** @type {Api.Survey} */
export const folder = shallowReactive({ files: [], rulesets: [], revision: "" });
/** @type {Map<string, Api.Opened>} */
export const disk = shallowReactive(new Map());
/** @type {Map<string, Api.Problem[]>} */
export const unreadable = shallowReactive(new Map());
/** @type {Map<string, string>} Examples that nobody has touched, which are this tab's alone. */
export const held = shallowReactive(new Map());
/** @type {Map<string, Api.Edit>} */
const edits = shallowReactive(new Map());
/** @type {Map<string, Api.Edit>} By their keys in storage. */
const unsent = new Map();
/** @type {Set<string>} */
const wanted = new Set();
/** @type {Map<string, Api.Edit>} What is on its way to the disk. Until it is there, a return to the old text is an edit. */
export const saving = new Map();
/** @type {Set<string | null>} The files that are on show. */
export const onShow = new Set();
const newTab = () => Math.random().toString(36).slice(2);
let tab = newTab();
/** @type {Promise<unknown>} */
let turn = Promise.resolve();
let isSendWaiting = false;
let lookTimer = 0;

/** @type {(name: string) => Api.Edit | undefined} */
export const editOf = (name) => (edits.get(name)?.text === null ? undefined : edits.get(name));

/** @type {(name: string) => string | undefined} It is undefined until the file has been read. */
export function textOf(name) {
  if (!wanted.has(name)) lookSoon(0);
  wanted.add(name);
  return editOf(name)?.text ?? held.get(name) ?? disk.get(name)?.text;
}

/** @type {(name: string) => boolean} */
export const isEdited = (name) =>
  Boolean(editOf(name)) && (!disk.get(name)?.stamp || editOf(name)?.text !== disk.get(name)?.text);

/** @type {(name: string) => boolean} */
export const isGone = (name) => !editOf(name) && !held.has(name) && disk.get(name)?.stamp === null;

export const unsavedNames = () => [...new Set([...[...edits.keys()].filter(isEdited), ...held.keys()])].sort();

/** @type {(old?: Api.Edit) => Api.Edit["seen"]} */
const onTopOf = (old) =>
  old ? Object.fromEntries([...Object.entries(old.seen).slice(-MOST_SEEN), [old.tab, old.time]]) : {};

/** @type {(name: string, text: string | null, more?: Partial<Api.Edit>) => void} */
export function setText(name, text, more = {}) {
  const old = edits.get(name);
  const stamp = isEdited(name) ? (old?.stamp ?? null) : (disk.get(name)?.stamp ?? null);
  // Tabs share a clock, and chance keeps two of them from giving the same time.
  const time = Math.max(Date.now() / 1000, (old?.time ?? 0) + 0.001) + Math.random() / 1e4;
  const saved = saving.has(name) ? undefined : disk.get(name);
  const isAsSaved = stamp !== null && stamp === saved?.stamp && text === saved.text;
  const edit = { name, text: isAsSaved ? null : text, stamp, time, tab, seen: onTopOf(old), ...more };
  held.delete(name);
  edits.set(name, edit);
  unsent.set(`unsent ${tab} ${name}`, edit);
  keep(`unsent ${tab} ${name}`, edit);
  if (!isSendWaiting) inTurn(() => {});
  isSendWaiting = true;
}

/** @type {(name: string, text: string | null) => void} The edit that stood becomes an earlier version. Null is as saved. */
export function overtake(name, text) {
  tab = newTab();
  const saved = saving.get(name);
  setText(name, text ?? saved?.text ?? null, { seen: onTopOf(saved), stamp: disk.get(name)?.stamp ?? null });
}

/** @type {(name: string, stamp: string | null) => void} What was typed during a save is an edit of the new file. */
export function restamp(name, stamp) {
  const edit = editOf(name);
  if (edit) edits.set(name, { ...edit, stamp });
}

/** @type {(name: string, words: string) => void} Offers to put the file back as it is now. */
export function undoable(name, words) {
  const text = textOf(name) ?? "";
  offerUndo(words, () => overtake(name, text));
}

/** @type {(name: string) => unknown} An example is kept like any edit, once something rests on it. */
export const adopt = (name) => held.has(name) && setText(name, held.get(name) ?? "");

/** @type {(stem: string, ending: string, text: string, how?: {held?: boolean}) => string} A new file's name. */
export function create(stem, ending, text, how = {}) {
  const taken = [...folder.files, ...unsavedNames()].map((name) => name.toLowerCase());
  let name = `./${stem}${ending}`;
  for (let number = 2; taken.includes(name.toLowerCase()); number++) name = `./${stem}-${number}${ending}`;
  if (how.held) held.set(name, text);
  else setText(name, text, { stamp: null });
  return name;
}

/** @type {<T>(act: () => T | Promise<T>) => Promise<T>} After all that went before, with every edit sent. */
export function inTurn(act) {
  const done = turn.then(send).then(act);
  turn = done.catch(reportError);
  return done;
}

/** @type {(edit: Api.Edit) => unknown} */
const merge = (edit) => edit.time >= (edits.get(edit.name)?.time ?? 0) && edits.set(edit.name, edit);

async function send() {
  isSendWaiting = false;
  for (const [key, edit] of [...unsent]) {
    const reply = await call("files/keep", { edit });
    if (failed(reply)) {
      tellFailure(reply);
      continue;
    }
    if (unsent.get(key) === edit) unsent.delete(key);
    if (recall(key)?.time === edit.time) keep(key, null);
  }
}

/** Takes over what other tabs have left unsent. */
function readStorage(patience = ORPHANED) {
  for (const key of keysFrom("unsent ").filter((key) => !unsent.has(key))) {
    const edit = recall(key);
    if (!edit) continue;
    merge(edit);
    if (edit.time + patience < Date.now() / 1000) unsent.set(key, edit);
    else setTimeout(lookSoon, 1000 * ORPHANED);
  }
}

/** Takes in what other tabs and other programs have done. It must be called `inTurn`. */
export async function look(/** Called with the news, before anything is redrawn. */ also = () => {}) {
  const names = [...new Set([...wanted, ...edits.keys()].filter((name) => wanted.has(name) || editOf(name)))];
  const stamps = Object.fromEntries(names.map((name) => [name, disk.has(name) ? (disk.get(name)?.stamp ?? null) : ""]));
  const reply = await call("files/look", { stamps });
  also();
  if (failed(reply)) return;
  const ours = reply.edits.filter(({ name, time }) => time > (edits.get(name)?.time ?? 0)).map(({ name }) => name);
  reply.edits.forEach(merge);
  if (JSON.stringify(folder) !== JSON.stringify(reply.folder)) Object.assign(folder, reply.folder);
  for (const name of reply.folder.files) held.delete(name);
  unreadable.clear();
  for (const [name, problems] of Object.entries(reply.unreadable)) unreadable.set(name, problems);
  for (const [name, now] of Object.entries(reply.changed)) {
    const was = disk.get(name);
    disk.set(name, now);
    if (!was?.stamp || editOf(name) || ours.includes(name) || !isOwn(name) || was.text === now.text) continue;
    call("files/set_aside", { name, text: was.text });
    if (!onShow.has(name)) continue;
    if (!now.stamp) setText(name, was.text, { stamp: was.stamp });
    else tell(`\`${shown(name)}\` changed on disk, and this is its new text. The old is under “Earlier versions”.`);
  }
}

function lookSoon(delay = 150) {
  if (delay === 0) clearTimeout(lookTimer);
  else if (lookTimer) return;
  lookTimer = setTimeout(() => {
    readStorage();
    inTurn(() => {
      lookTimer = 0;
      return look();
    });
  }, delay);
}

onEvent("files", () => lookSoon());
addEventListener("focus", () => lookSoon());
addEventListener("storage", ({ key, newValue }) => {
  if (!newValue || !key?.startsWith(`${prefix}unsent `)) return;
  merge(JSON.parse(newValue));
  lookSoon();
});
addEventListener("beforeunload", (event) => [...unsent.keys()].every(recall) || event.preventDefault());

readStorage(-Infinity);
await inTurn(look);
// Version 1.0 kept one unsent edit of each file, as `{text, stamp}`.
for (const key of keysFrom("edit ")) {
  const { text, stamp } = recall(key) ?? {};
  if (typeof text === "string") setText(key.slice("edit ".length), text, { stamp, seen: {} });
  keep(key, null);
}
