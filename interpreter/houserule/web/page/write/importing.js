// The dialog that turns a pasted or dropped table into a declaration, and shows it first.

import { query } from "../api.js";
import { bound, boxOf, button, component, dialog, el, encoded, notices } from "../ui.js";
import { reactive } from "../vue.js";
import { append, ownFile } from "./adding.js";

/** @type {{text: string, data?: string, name?: string, paste?: () => void}[]} Several files take their turns. */
export const imports = reactive([]);

/** @type {(text: string) => boolean} Whether pasted text is some other tool's table. Rules, and their rows, are not. */
export function looksLikeTable(text) {
  const rows = text.split("\n").filter((line) => /^\d+\s*([-–—]\s*\d+|\+)?[\s.,;:)]+\S|^[^\s|#].*\t\S/.test(line));
  return rows.length > 1 || (/^\|[\s:|-]*--/m.test(text) && !/^(\w+ )?table .*:/m.test(text));
}

export const Importing = component(() => {
  const found = query("writing/table", () => (imports[0]?.text || imports[0]?.data ? imports[0] : null), {
    delay: 200,
  });
  const close = () => imports.shift();
  return () => {
    const [now] = imports;
    const lines = (!found.pending && !found.failure && found.reply?.text) || "";
    /** @type {(event: Event) => Promise<unknown>} */
    const onChange = async (event) => {
      const file = boxOf(event).files?.[0];
      return file && Object.assign(now, { name: file.name, data: await encoded(file) });
    };
    const onBeforeinput = () => Object.assign(now, { name: undefined, data: undefined });
    const box = el("textarea.code#pasted", { ...bound(now, "text"), onBeforeinput, rows: 7, spellcheck: false });
    const add = async () => close() && append(await ownFile(), lines);
    return dialog(
      "Import a table",
      close,
      el("label", {}, "Paste it from a spreadsheet, a PDF or a page", box),
      el(
        "label",
        {},
        "Or choose a Markdown, CSV, xlsx or Foundry file",
        el("input#chosen", { type: "file", onChange }),
      ),
      el(
        "div#import-problems",
        { role: "status" },
        !found.pending && notices((found.failure ?? found.reply)?.problems ?? []),
      ),
      lines && el("pre#imported", { tabindex: 0 }, lines),
      el(
        "div.row.end",
        {},
        button("Cancel", close),
        now.paste && button("Paste as it is", () => close()?.paste?.()),
        button("Add to the rules", add, { class: "primary", disabled: !lines }),
      ),
    );
  };
});
