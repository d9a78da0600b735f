// A file in an editor, rules or a scenario: its edits, saving, and what others do to it meanwhile.

import { call, newest, tell, tellFailure } from "./api.js";
import { isOwn, isRules, opening, shown } from "./desk.js";
import { $, capital, fill, worded } from "./dom.js";
import { Editor } from "./editor.js";
import { editedFiles, editOf, hold, isHeld, keepEdit, send, setAside, watch } from "./edits.js";

const editors = [];

/**
 * Calls `redo` when a result is out of date. `sources()` gives what it was worked out from: the
 * `stamps` of its files, and the `unsaved` texts. An editor tells of its own file's edits.
 */
export function whenStale(sources, redo) {
  const names = () => Object.keys(sources()?.stamps ?? {});
  watch(names, (stamps) => {
    const isRewritten = (name) => name in stamps && stamps[name] !== sources().stamps[name];
    const isEdited = (name) => !editors.some((file) => file.name === name) && editOf(name)?.text !== sources().unsaved[name];
    return names().some((name) => isRewritten(name) || isEdited(name)) && redo();
  });
}

/** A name in the folder that no file and no edit has. */
export async function freeName(stem, ending) {
  for (let number = 1; ; number++) {
    const name = `./${stem}${number > 1 ? `-${number}` : ""}${ending}`;
    if (!editOf(name) && !(await call("open", { name })).stamp) return name;
  }
}

/** Resolves to "name", "theirs" or "", with the name that was typed. */
function askName({ title, text = "", name, theirs = false }, ending) {
  const dialog = $("naming");
  $("naming-title").textContent = title;
  fill($("naming-text"), worded(text));
  $("name").value = shown(name);
  $("theirs").hidden = !theirs;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      const typed = $("name").value.trim().replaceAll("\\", "/").replace(/^\.\//, "");
      resolve([dialog.returnValue, `./${typed}${/\.(house|ya?ml|json)$/i.test(typed) ? "" : ending}`]);
    };
  });
}

/**
 * It fires "text" when the text has changed, "state" when anything else has, "renamed" with the old
 * name, and "gone" when a file that was never saved has been discarded.
 */
export class OpenFile extends EventTarget {
  name = null;
  // The `text` and `stamp` on disk.
  #disk = null;
  #remark = "";
  #isFollowing = false;
  #isSaving = false;
  #ask = newest();

  /** `parts` has the ids of its editor, of the line that says how it stands, and of its buttons. */
  constructor(label, parts, editing = {}) {
    super();
    editors.push(this);
    this.parts = parts;
    this.editor = new Editor($(parts.editor), label, { ...editing, onEdit: (text) => this.#edited(text) });
    $(parts.save).onclick = () => this.save();
    $(parts.discard).onclick = () => this.discard();
    watch(() => (this.name && isOwn(this.name) ? [this.name] : []), (stamps) => this.#catchUp(stamps));
  }

  get text() {
    return this.editor.text;
  }

  /** Nothing can be typed until the next file has been opened. */
  close() {
    this.#ask.forget();
    this.name = null;
    this.editor.open("", { isRules: false, readOnly: true });
    this.#showState();
  }

  async open(name) {
    this.close();
    const reply = await this.#ask("open", { name });
    if (reply?.failed) tellFailure(reply);
    if (!reply || reply.failed) return false;
    [this.name, this.#disk, this.#remark] = [name, reply, ""];
    this.editor.open(editOf(name)?.text ?? reply.text, { isRules: isRules(name), readOnly: !isOwn(name) });
    this.#showState();
    return true;
  }

  async save() {
    const from = this.name;
    if (!from || !isOwn(from) || this.#isSaving || document.querySelector("dialog[open]")) return;
    this.#isSaving = true;
    const saved = await this.#write(from);
    if (saved) await this.#afterSaving(from, saved);
    this.#isSaving = false;
  }

  /** The editor's undo brings the text back, and so does "Earlier versions". */
  async discard() {
    const { name, text } = this;
    const reply = await this.#ask("open", { name });
    if (!reply || reply.failed || (await setAside(name, text)).failed) return;
    keepEdit(name, null);
    this.#remark = "";
    if (reply.stamp === null) return this.#fire("gone");
    this.#disk = reply;
    this.#follow(reply.text);
  }

  async #write(from) {
    let [name, stamp] = [from, (editOf(from) ?? this.#disk).stamp];
    /** @type {any} */
    let asking = stamp === null && { title: "Save", name };
    for (;;) {
      if (asking) {
        const [choice, typed] = await askName(asking, /\.\w+$/.exec(from)[0]);
        if (choice === "theirs") await this.discard();
        if (choice !== "name") return null;
        [name, stamp] = [typed, null];
      }
      const { text } = this;
      const reply =
        name !== from && editedFiles().includes(name)
          ? { failed: true, problems: [{ message: `\`${shown(name)}\` has unsaved edits of its own` }] }
          : await call("save", { name, text, stamp, make_folder: true });
      if (!reply.failed) return { name, text, stamp: reply.stamp };
      if (reply.unheard) return null;
      const [{ message, cure }] = reply.problems;
      asking = {
        title: "Nothing was saved",
        text: `${[capital(message), cure].filter(Boolean).join("; ")}.`,
        name: reply.conflict ? name.replace(/(\.\w+)$/, "-mine$1") : name,
        theirs: reply.conflict && name === from,
      };
    }
  }

  async #afterSaving(from, saved) {
    // Whatever was typed while the file was being written is still an edit.
    const text = editOf(from)?.text ?? saved.text;
    const isOpen = this.name === from;
    if (isOpen) [this.name, this.#disk, this.#remark] = [saved.name, saved, ""];
    keepEdit(from, null);
    keepEdit(saved.name, text === saved.text ? null : { text, stamp: saved.stamp });
    await send();
    const folder = await call("opening");
    if (!folder.failed) Object.assign(opening, folder);
    if (isOpen && saved.name !== from) this.dispatchEvent(new CustomEvent("renamed", { detail: from }));
    this.#showState();
  }

  #edited(text) {
    if (!this.#isFollowing) {
      const { stamp } = editOf(this.name) ?? this.#disk;
      const isSaved = text === this.#disk.text && this.#disk.stamp !== null;
      if (isHeld(this.name) || isSaved) this.#remark = "";
      keepEdit(this.name, isSaved ? null : { text, stamp });
    }
    this.#showState();
    this.#fire("text");
  }

  /** Shows text that was not typed here, as a change that can be undone. */
  #follow(text) {
    this.#isFollowing = true;
    if (text !== this.text) this.editor.text = text;
    this.#isFollowing = false;
    this.#showState();
  }

  async #catchUp(stamps) {
    const { name } = this;
    if (!(name in stamps) || this.#isSaving) return;
    const before = this.#disk;
    const disk = stamps[name] === before.stamp ? before : await call("open", { name });
    if (disk.failed || name !== this.name || this.#isSaving || before !== this.#disk) return;
    const [edit, { text }] = [editOf(name), this];
    this.#disk = disk;
    if (disk.stamp !== null && text === disk.text && (isHeld(name) || !edit)) {
      hold(name, null);
      this.#remark = "";
    } else if (edit) {
      if (edit.text !== text) this.#follow(edit.text);
      if (edit.stamp !== null && edit.stamp !== disk.stamp) this.#remark = disk.stamp ? "changed on disk" : "deleted on disk";
    } else if (text !== before.text || before.stamp === null) {
      hold(name, { text, stamp: before.stamp });
      this.#remark = "closed in another tab";
    } else if (disk.stamp === null) {
      keepEdit(name, { text, stamp: null });
      this.#remark = "deleted on disk";
    } else {
      setAside(name, text);
      this.#follow(disk.text);
      tell(`\`${shown(name)}\` changed on disk, and this is its new text. The old is under “Earlier versions”.`);
    }
    this.#showState();
  }

  #showState() {
    const { name, parts } = this;
    const [mine, edited] = [Boolean(name && isOwn(name)), Boolean(name && editOf(name))];
    const words = !name ? "" : !mine ? "Bundled: read only" : edited ? "Not saved" : "Saved";
    const state = [words, edited && this.#remark].filter(Boolean).join(": ");
    $(parts.save).hidden = !mine;
    $(parts.discard).hidden = !edited || (isHeld(name) && !this.#remark);
    if ($(parts.state).textContent === state && this.shownFor === name) return;
    $(parts.state).textContent = state;
    this.shownFor = name;
    this.#fire("state");
  }

  #fire(what) {
    this.dispatchEvent(new Event(what));
  }
}
