// Files in and out: dropped or opened ones, the archive of them all, links, and earlier versions.

import { call, isStatic, tell, tellFailure } from "./api.js";
import { addFrom } from "./builder.js";
import { desk, isOwn, isRules, isScenario, opening, shown, stemOf } from "./desk.js";
import { $, button, download, el, encoded, fill } from "./dom.js";
import { draft, editedFiles, editOf, keepEdit, setAside } from "./edits.js";
import * as encounter from "./encounter.js";
import { importInto } from "./importing.js";
import { askOf, whatIsAsked } from "./odds.js";
import { show } from "./views.js";
import * as write from "./write.js";

async function take(file) {
  if (/\.zip$/i.test(file.name)) return openArchive(await encoded(file), stemOf(file.name));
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

async function unpack(data, title, apart) {
  const reply = await call("archive/open", { data, title, taken: editedFiles(), apart });
  if (reply.failed) return tellFailure(reply);
  Object.assign(opening, await call("opening"));
  return reply;
}

async function openArchive(data, title) {
  const reply = await unpack(data, title, false);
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
$("download-all").onclick = async () => {
  const reply = await call("archive", { unsaved: draft().unsaved });
  if (reply.failed) tellFailure(reply);
  else download("houserule.zip", Uint8Array.from(atob(reply.data), (char) => char.charCodeAt(0)), "application/zip");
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
