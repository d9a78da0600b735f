// All the files as one archive, out and in again, and on the static site the reminders to keep them safe.

import { call, failed, isStatic, onEvent } from "../api.js";
import { askOf, whatIsAsked } from "../odds/asking.js";
import { draft, isOwn, keep, openRules, ownRulesets, shown, state, stemOf, textOf } from "../store.js";
import { button, counted, decoded, download, el, encoded, tell, tellFailure } from "../ui.js";
import { shallowReactive } from "../vue.js";
import { start } from "./names.js";
import { backupReminder, noteBackup, putOffBackup, workOffline } from "./safekeeping.js";
import { inTurn, look } from "./texts.js";

const PART = 24_000_000;

/** @type {{backup: string | null, takeBuild: (() => void) | null}} */
const due = shallowReactive({ backup: null, takeBuild: null });

export async function downloadAll() {
  const began = Date.now();
  const onShow = { rules: state.rules, encounter: state.encounter, asking: whatIsAsked() };
  const first = await inTurn(() => call("archives/pack", { unsaved: draft().unsaved, shown: onShow }));
  const parts = [];
  for (let part = first; ; part = await call("archives/more", { key: part.more })) {
    if (failed(part)) return tellFailure(part);
    parts.push(decoded(part.data));
    if (part.passed.length > 0)
      tell(`left out, as hidden or not a readable file of this folder: ${part.passed.join(", ")}.`);
    if (!part.more) break;
  }
  download("houserule.zip", new Blob(parts), "application/zip");
  noteBackup(began);
  due.backup = null;
}

/** @type {(file: File) => Promise<void>} */
export async function openArchive(file) {
  /** @type {string | null} */
  let begun = null;
  for (let at = 0; at < file.size; at += PART) {
    /** @type {string | Api.Failure} */
    const reply = await call("archives/add", { data: await encoded(file.slice(at, at + PART)), begun });
    if (failed(reply)) return tellFailure(reply);
    begun = reply;
  }
  const reply = await inTurn(() => call("archives/unpack", { begun, title: stemOf(file.name) }));
  if (failed(reply)) return tellFailure(reply);
  await arrive(reply);
  const where = reply.home === "./" ? "" : ` Some names were in use, so all are in \`${shown(reply.home)}\`.`;
  const passed = reply.passed.length > 0 ? ` Left out: ${reply.passed.join(", ")}.` : "";
  tell(`opened ${counted(reply.names.length, "file")}.${where}${passed}`);
}

/** @type {(unpacked: Api.Unpacked) => Promise<void>} Shows what was on show where the files came from. */
export async function arrive({ home, names, shown: { rules, encounter, asking } }) {
  const brought = encounter && names.includes(encounter) ? encounter : null;
  if (brought) textOf(brought);
  await inTurn(look);
  if (rules && [...ownRulesets(), ...start.bundled, ...start.gallery].includes(rules)) openRules(rules);
  if (!brought) return;
  keep(`encounter ${state.rules}`, brought);
  askOf(state.rules, askedIn(asking, home));
  state.encounter = brought;
}

/** @type {(asking: any, home: string) => Api.Asking} It may be anybody's, so only what has the right shape is taken. */
function askedIn(asking, home) {
  const texts = (/** @type {unknown} */ list) => (Array.isArray(list) ? list.map(String) : null);
  const against = texts(asking?.against)?.map((name) => (isOwn(name) ? home + name.slice(2) : name)) ?? null;
  return {
    of: texts(asking?.of) ?? [],
    given: String(asking?.given ?? ""),
    sweeps: texts(asking?.sweeps) ?? [],
    against,
  };
}

/** @type {(id: string, words: string, ...buttons: Child[]) => Child} */
const reminder = (id, words, ...buttons) =>
  el("p.notice.warning.row", { id, role: "status" }, el("span.grow", {}, words), buttons);

const later = () => [putOffBackup(), (due.backup = null)];
const NEW_BUILD = "A new version of houserule is ready. Your files and edits stay as they are.";

export const reminders = () => [
  due.backup && reminder("backup", due.backup, button("Download a backup", downloadAll), button("Later", later)),
  due.takeBuild && reminder("new-build", NEW_BUILD, button("Use the new version", due.takeBuild)),
];

let timer = 0;

function remindSoon() {
  clearTimeout(timer);
  timer = setTimeout(async () => {
    const changed = await call("archives/changed", {});
    if (!failed(changed)) due.backup = await backupReminder(changed);
  }, 3000);
}

if (isStatic) {
  workOffline((accept) => (due.takeBuild = accept));
  for (const topic of ["files", "table"]) onEvent(topic, remindSoon);
  remindSoon();
}
