// Saving, renaming, discarding and deleting a file, and the line that says how it stands.

import { call, failed } from "../api.js";
import { state } from "../store.js";
import { bound, button, dialog, el, offerUndo, sentence, tell, tellFailure, worded } from "../ui.js";
import { reactive, shallowRef } from "../vue.js";
import { isOwn, keep, recall, shown } from "./names.js";
import {
  adopt,
  disk,
  editOf,
  held,
  inTurn,
  isEdited,
  look,
  overtake,
  restamp,
  saving,
  setText,
  textOf,
} from "./texts.js";

/** @typedef {{title: string, name: string, typed: string, why: string, isConflict: boolean, isBusy: boolean}} Naming */
/** @type {import("vue").ShallowRef<Naming | null>} */
const naming = shallowRef(null);

/** @type {(title: string, name: string, more?: Partial<Naming>) => void} */
function askName(title, name, more) {
  naming.value = reactive({ title, name, typed: shown(name), why: "", isConflict: false, isBusy: false, ...more });
}

/** @type {(name: string) => void} */
export const rename = (name) => askName("Rename", name);

/** @type {(name: string | null) => Promise<void>} */
export async function save(name) {
  if (!name || !isOwn(name) || document.querySelector("dialog[open]")) return;
  if (held.has(name) || (editOf(name)?.stamp === null && !disk.get(name)?.stamp)) return askName("Save", name);
  const failure = await saveNow(name);
  if (!failure || failure.kind === "Unheard") return;
  const why = `${sentence(failure.problems[0])}.`;
  askName("Nothing was saved", name, { why, typed: shown(name).replace(/\.\w+$/, "-mine$&"), isConflict: true });
}

/** @type {(name: string) => Promise<Api.Failure | undefined>} As it stands now, however long the wait. */
export async function saveNow(name) {
  const edit = editOf(name);
  if (!edit) return;
  saving.set(name, edit);
  return inTurn(() => write(name, edit));
}

/** @type {(name: string, edit: Api.Edit | null) => Promise<Api.Failure | undefined>} */
async function write(name, edit) {
  const stamps = await call("files/save", { name, edit });
  await look();
  if (saving.get(name) === edit) saving.delete(name);
  if (failed(stamps)) return stamps;
  for (const [each, stamp] of Object.entries(stamps)) restamp(each, stamp);
  const others = Object.keys(stamps).flatMap((each) => (each === name ? [] : `\`${shown(each)}\``));
  if (others.length > 0) tell(`\`${shown(name)}\` needs ${others.join(" and ")}, so that was saved too.`);
}

/** @type {(asked: Naming) => Promise<Api.Failure | undefined>} */
async function takeName({ title, name, typed, isConflict }) {
  const path = typed.trim().replaceAll("\\", "/").replace(/^\.\//, "");
  let to = `./${path}${/\.(house|ya?ml|json|[ct]sv)$/i.test(path) ? "" : /\.\w+$/.exec(name)}`;
  if (to !== name) {
    const reply = await call("files/move", { name, to, only_edit: isConflict });
    if (failed(reply)) return reply;
    to = reply;
    textOf(to);
    await look(() => follow(name, to));
  }
  return title === "Rename" ? undefined : write(to, null);
}

/** @type {(name: string, to: string) => void} */
function follow(name, to) {
  if (state.rules === name) keep(`encounter ${to}`, recall(`encounter ${name}`));
  if (state.rules === name) state.origin = name;
  for (const key of /** @type {const} */ (["rules", "file", "encounter"])) if (state[key] === name) state[key] = to;
}

export function namingDialog() {
  const asked = naming.value;
  if (!asked) return null;
  const close = () => (naming.value = null);
  /** @type {(event: Event) => Promise<void>} */
  const onSubmit = async (event) => {
    event.preventDefault();
    asked.isBusy = true;
    adopt(asked.name);
    const failure = await inTurn(() => takeName(asked));
    if (failure) Object.assign(asked, { why: `${sentence(failure.problems[0])}.`, isBusy: false });
    else close();
  };
  const theirs = () => [close(), discard(asked.name)];
  const buttons = [
    el("button.primary", { disabled: asked.isBusy }, asked.title === "Rename" ? "Rename" : "Save under this name"),
    asked.isConflict && button("Load the one on disk", theirs),
    button("Cancel", close),
  ];
  const box = el("input#name", { ...bound(asked, "typed"), required: true, spellcheck: false });
  const why = asked.why && el("p.notice.error", { role: "alert" }, worded(asked.why));
  const form = el("form", { onSubmit }, why, el("label", {}, "File name", box), el("div.row.reversed", {}, buttons));
  return dialog(asked.title, close, form);
}

/** @type {(name: string) => void} */
function discard(name) {
  const edit = editOf(name);
  overtake(name, null);
  const words = `the edits of \`${shown(name)}\` are under “Earlier versions”.`;
  if (edit) offerUndo(words, () => setText(name, edit.text, { stamp: edit.stamp, seen: {} }));
}

/** @type {(name: string) => Promise<void>} */
export async function remove(name) {
  textOf(name);
  await inTurn(async () => {
    await look();
    const [text = "", wasSaved] = [textOf(name), !isEdited(name) && !held.delete(name)];
    const reply = await call("files/delete", { name });
    await look();
    if (failed(reply)) return tellFailure(reply);
    offerUndo(`deleted \`${shown(name)}\`. Its text is under “Earlier versions”.`, () => {
      overtake(name, text);
      if (wasSaved) saveNow(name);
    });
  });
}

/** @type {(name: string | null, id?: string) => Child} */
export function fileState(name, id) {
  const [edit, now] = name ? [editOf(name), disk.get(name)] : [];
  const remark = edit?.stamp && now && edit.stamp !== now.stamp ? `: ${now.stamp ? "changed" : "deleted"} on disk` : "";
  const own = name && (isEdited(name) || held.has(name)) ? `Not saved${remark}` : now && "Saved";
  return el("span.quiet.grow.state", { id, role: "status" }, name && (isOwn(name) ? own : "Bundled: read only"));
}

/** @type {(name: string | null) => Child} */
export const fileButtons = (name) =>
  name !== null &&
  isOwn(name) && [
    isEdited(name) && button("Discard edits", () => discard(name)),
    button("Save", () => save(name), { class: "primary", "aria-keyshortcuts": "Control+S" }),
  ];
