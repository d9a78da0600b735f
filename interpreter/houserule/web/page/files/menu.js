// The Files menu: files that are dropped or opened, renaming and deleting, and earlier versions.

import { call, failed, query } from "../api.js";
import { addFrom } from "../encounter/view.js";
import {
  create,
  isRules,
  isScenario,
  openRules,
  ownRulesets,
  script,
  shown,
  state,
  stemOf,
  textOf,
  unsavedNames,
  verdict,
} from "../store.js";
import { boxOf, button, component, dialog, el, encoded, notices, tell, tellFailure } from "../ui.js";
import { h, shallowRef } from "../vue.js";
import { imports } from "../write/importing.js";
import { downloadAll, openArchive } from "./archives.js";
import { remove, rename } from "./bar.js";
import { shareButton } from "./links.js";
import { isOwn } from "./names.js";
import { inTurn, look, overtake } from "./texts.js";

/** @type {import("vue").ShallowRef<"files" | "earlier" | null>} */
const open = shallowRef(null);
const close = () => (open.value = null);

/** @type {(name: string) => void} In the view that it belongs to. */
function show(name) {
  const isPart = verdict()?.layers.some(({ files }) => files.includes(name));
  if (isScenario(textOf(name) ?? "") && !isRules(name))
    return void Object.assign(state, { view: "odds", encounter: name });
  if (!isPart && ownRulesets().includes(name)) openRules(name);
  Object.assign(state, { view: "write", file: name });
}

/** @type {(text: string) => boolean} From D&D Beyond or Foundry. */
const isCharacter = (text) => /"baseHitPoints":|"type": ?"character"|^type: character\s/m.test(text);

/** @type {(files: File[]) => Promise<void>} Rules and scenarios come first, since they may name the others. */
async function take(files) {
  const [opened, others, said] = /** @type {[string[], File[], string[]]} */ ([[], [], []]);
  for (const file of files) {
    const isText = /\.(house|ya?ml|json)$/i.test(file.name);
    const text = isText ? await call("files/read", { name: file.name, data: await encoded(file) }) : "";
    if (failed(text)) said.push(`${text.problems[0].message}.`);
    else if (/\.zip$/i.test(file.name)) await openArchive(file);
    else if (!isRules(file.name) && isCharacter(text)) addFrom(file);
    else if (!isRules(file.name) && !isScenario(text)) others.push(file);
    else opened.push(create(stemOf(file.name), isRules(file.name) ? ".house" : ".yaml", text));
  }
  const onShow = [...(verdict()?.layers.flatMap((layer) => layer.files) ?? []), script()?.name ?? ""].filter(isOwn);
  onShow.forEach(textOf);
  await inTurn(look);
  const texts = Object.fromEntries([...opened, ...onShow].map((name) => [name, textOf(name) ?? ""]));
  const isBase = (/** @type {string} */ name) =>
    opened.some((other) => other !== name && texts[other].includes(shown(name)));
  // The last to be shown stays: a variant rather than its base, and rules rather than their encounter.
  const rank = (/** @type {string} */ name) => Number(isRules(name)) * (isBase(name) ? 1 : 2);
  opened.toSorted((one, other) => rank(one) - rank(other)).forEach(show);
  if (opened.length > 1) said.push(`Opened ${opened.map((name) => `\`${shown(name)}\``).join(", ")}.`);
  for (const file of others) {
    const data = await encoded(file);
    const to = await call("files/supply", { name: file.name, data, texts });
    if (failed(to)) tellFailure(to);
    else if (to) said.push(`Saved \`${shown(to)}\`, which your files read.`);
    else if (state.view === "odds") addFrom(file);
    else imports.push({ text: "", name: file.name, data });
  }
  if (said.length > 0) tell(said.join(" "));
}

export function filesMenu() {
  /** @type {(event: Event) => void} */
  const onChange = (event) => {
    take([...(boxOf(event).files ?? [])]);
    boxOf(event).value = "";
  };
  const onClick = () => document.getElementById("file-menu")?.hidePopover();
  const items = [
    button("Open a file or an archive…", () => document.getElementById("opened")?.click()),
    button("Rename or delete a file…", () => (open.value = "files")),
    button("Download all my files", downloadAll),
    button("Earlier versions", () => (open.value = "earlier")),
  ];
  return [
    el("button", { popovertarget: "file-menu" }, "Files"),
    el("div.menu#file-menu", { popover: "auto", onClick }, items),
    el("input#opened", { type: "file", multiple: true, hidden: true, onChange }),
    shareButton(),
  ];
}

function ownFiles() {
  /** @type {(name: string) => Child} */
  const row = (name) => {
    const buttons = [button("Rename", () => [close(), rename(name)]), button("Delete", () => [close(), remove(name)])];
    return el("li.row", { key: name, "aria-label": shown(name) }, el("span.grow", {}, shown(name)), buttons);
  };
  const names = [...new Set([...state.folder.files, ...unsavedNames()])].sort();
  const list = el("ul.entries#own-files", {}, names.map(row));
  return dialog("Your files", close, list, el("div.row.end", {}, button("Close", close)));
}

/** @type {(version: Api.Edit) => Promise<void>} */
async function bringBack({ name, text }) {
  textOf(name);
  await inTurn(look);
  overtake(name, text);
  close();
  show(name);
}

const Earlier = component(() => {
  const earlier = query("files/earlier", () => ({}), { on: "files" });
  /** @type {(version: Api.Edit) => Child} */
  const row = (version) => {
    const { name, text, time } = version;
    const when = new Date(1000 * time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const head = [
      el("b", {}, shown(name)),
      el("span.quiet.grow", {}, when),
      button("Bring back", () => bringBack(version)),
    ];
    return el(
      "li",
      { key: name + text, "aria-label": shown(name) },
      el("div.row", {}, head),
      el("pre", { tabindex: 0 }, text),
    );
  };
  const none = () =>
    earlier.reply?.length === 0 && el("li.quiet", {}, "Nothing has been replaced, discarded or deleted.");
  const list = () => el("ul.entries#earlier-list", {}, earlier.reply?.map(row), none());
  return () =>
    dialog("Earlier versions", close, el("div.row.end", {}, button("Close", close)), notices(earlier.problems), list());
});

export const filesDialog = () => (open.value === "files" ? ownFiles() : open.value === "earlier" && h(Earlier));

// A file that is dropped on the page would otherwise take its place.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0 || boxOf(event).type === "file") return;
  event.preventDefault();
  if (!document.querySelector("dialog[open]")) take(files);
});
