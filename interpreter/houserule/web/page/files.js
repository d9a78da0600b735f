// Files in and out: dropped or opened ones, the archive of them all, links, and earlier versions.

import { call, isStatic, tell, tellFailure } from "./api.js";
import { addFrom } from "./builder.js";
import { desk, isOwn, isRules, isScenario, opening, shown, stemOf } from "./desk.js";
import { $, button, download, el, encoded, fill } from "./dom.js";
import { draft, editedFiles, editOf, keepEdit, setAside } from "./edits.js";
import * as encounter from "./encounter.js";
import { importInto } from "./importing.js";
import { askOf, whatIsAsked } from "./odds.js";
import { backUp, backupReminder, putOffBackup, sendAhead, workOffline } from "./safekeeping.js";
import { show } from "./views.js";
import * as write from "./write.js";

async function take(file) {
  if (/\.zip$/i.test(file.name)) return openArchive(file);
  const isText = isRules(file.name) || /\.(ya?ml|json)$/i.test(file.name);
  const reply = isText ? await call("text", { name: file.name, data: await encoded(file) }) : {};
  if (reply.failed) return tellFailure(reply);
  if (isRules(file.name)) {
    show("write");
    return write.openNew(stemOf(file.name), reply.text);
  }
  if (isText && isScenario(reply.text)) {
    show("odds");
    return encounter.openNew(stemOf(file.name), reply.text);
  }
  if (document.body.dataset.view === "odds") return addFrom(null, file);
  if (write.canImport()) return importInto(write.file.editor, { file });
  tell("a table goes into a rule file of your own: start a variant first.");
}

/** The reply, or null once its failure has been told. */
async function tried(route, body) {
  const reply = await call(route, body);
  if (reply.failed) tellFailure(reply);
  return reply.failed ? null : reply;
}

async function unpack(data, title, apart, begun = null) {
  const reply = await tried("archive/open", { data, title, taken: editedFiles(), apart, begun });
  if (reply) Object.assign(opening, await call("opening"));
  return reply;
}

async function downloadAll() {
  const made = await backUp(() => tried("archive", { unsaved: draft().unsaved }), (more) => tried("archive/more", { more }));
  if (!made) return;
  download("houserule.zip", made.zip, made.zip.type);
  $("backup").hidden = true;
  if (made.reply.passed.length > 0) tell(`left out, as hidden or not a readable file of this folder: ${made.reply.passed.join(", ")}.`);
}

/** For the static site, where a browser has the only copy of the files, and of the page. */
export function safeguard() {
  workOffline((accept) => {
    $("new-build").hidden = false;
    $("take-build").onclick = accept;
  });
  const remind = async () => {
    const reminder = await backupReminder((await call("archive/changed")).changed ?? null);
    $("backup").hidden = !reminder;
    $("backup").firstChild.textContent = reminder;
    setTimeout(remind, 5000);
  };
  remind();
}

async function openArchive(file) {
  const sent = await sendAhead(file, async (part, begun) => tried("archive/add", { data: await encoded(part), begun }));
  const reply = sent && (await unpack(await encoded(sent.last), stemOf(file.name), false, sent.begun));
  if (!reply) return;
  const where = reply.home === "./" ? "" : ` Some names were in use, so all are in \`${shown(reply.home)}\`.`;
  const passed = reply.passed.length > 0 ? ` Left out: ${reply.passed.join(", ")}.` : "";
  tell(`opened ${reply.names.length} ${reply.names.length === 1 ? "file" : "files"}.${where}${passed}`);
  await write.openRules(opening.own.find((name) => reply.names.some((each) => each.startsWith(name))) ?? desk.rules);
}

async function share() {
  const { scenario, rules } = desk;
  if (!scenario) return tell("there are no odds to share until the rules have no mistakes.");
  const body = { draft: draft(), script: scenario };
  const needed = await call("archive/needed", body);
  const reply = needed.failed ? needed : await call("archive", { unsaved: body.draft.unsaved, names: needed.names });
  if (reply.failed) return tellFailure(reply);
  const files = reply.data.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const parts = new URLSearchParams({ rules, scenario: scenario.name, asking: JSON.stringify(whatIsAsked()), files });
  $("link").value = `${location.href.split("#")[0]}#${parts}`;
  $("sharing").showModal();
  $("link").select();
}

/** Opens what the address's fragment holds, in a folder of its own. False if it holds nothing. */
export async function openLink() {
  const parts = new URLSearchParams(location.hash.slice(1));
  if (!parts.has("files")) return false;
  history.replaceState(history.state, "", location.href.split("#")[0]);
  const files = parts.get("files").replaceAll("-", "+").replaceAll("_", "/");
  const reply = await unpack(files.padEnd(4 * Math.ceil(files.length / 4), "="), "shared", true);
  if (!reply) {
    tell("this link is cut short or damaged: ask for it again.");
    return false;
  }
  const moved = (name) => (isOwn(name) ? reply.home + name.slice(2) : name).replace(/\/$/, "");
  const rules = moved(parts.get("rules") ?? "");
  encounter.prefer(rules, moved(parts.get("scenario") ?? ""));
  askOf(rules, askedIn(parts.get("asking"), moved));
  tell(`these rules came by link. They are in \`${shown(reply.home)}\`, and your own files are as they were.`);
  show("write");
  await write.openRules(rules);
  return true;
}

/** A link is anybody's, so only what has the right shape is taken from it. */
function askedIn(text, moved) {
  try {
    const { of, given, sweeps, against } = JSON.parse(text);
    return { of: of.map(String), given: String(given), sweeps: sweeps.map(String), against: against?.map(String).map(moved) ?? null };
  } catch {
    return null;
  }
}

async function showEarlier() {
  const { earlier = [] } = await call("edits/earlier");
  const row = ({ name, text, time }) => {
    const when = new Date(1000 * time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const head = el("div.row", {}, el("b", {}, shown(name)), el("span.quiet.grow", {}, when), button("Bring back", () => bringBack(name, text)));
    return el("li", { ariaLabel: shown(name) }, head, el("pre", { tabIndex: 0 }, text));
  };
  fill($("earlier-list"), earlier.length > 0 ? earlier.map(row) : el("li.quiet", {}, "Nothing has been discarded or overtaken."));
  $("earlier").showModal();
}

async function bringBack(name, text) {
  $("earlier").close();
  const disk = await call("open", { name });
  if (disk.failed) return tellFailure(disk);
  if (editOf(name)) await setAside(name, editOf(name).text);
  keepEdit(name, { text, stamp: disk.stamp });
  const isPart = desk.layers.some(({ files }) => files.includes(name));
  show(isPart || isRules(name) ? "write" : "odds");
  if (isPart || isRules(name)) await write.openRules(isPart ? desk.rules : name, name);
  else await encounter.open(name);
}

$("share").hidden = !isStatic;
$("share").onclick = share;
$("copy-link").onclick = () => navigator.clipboard?.writeText($("link").value);
$("file-menu").onclick = ({ target }) => target.closest("button") && $("file-menu").hidePopover();
$("show-earlier").onclick = showEarlier;
$("open-file").onclick = () => $("opened").click();
$("opened").onchange = async ({ target }) => {
  for (const file of [...target.files]) await take(file);
  target.value = "";
};
$("download-all").onclick = downloadAll;
$("back-up").onclick = downloadAll;
$("put-off").onclick = () => {
  putOffBackup();
  $("backup").hidden = true;
};
addEventListener("hashchange", openLink);
// A file that is dropped on the page would otherwise take its place.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const [dropped] = event.dataTransfer.files;
  if (!dropped || event.target === $("chosen")) return;
  event.preventDefault();
  if (!document.querySelector("dialog[open]")) take(dropped);
});
