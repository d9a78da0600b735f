// The dialog that turns a pasted or dropped table into a declaration, and shows it first.

import { newest } from "./api.js";
import { $, encoded, fill, notices, settled } from "./dom.js";

const ask = newest();

/** Whether pasted text is some other tool's table. Rules, and rows for them, are not. */
export function looksLikeTable(text) {
  const lines = text.split("\n").filter((line) => line.trim());
  const rows = lines.filter((line) => /^\d+\s*([-–—]\s*\d+|\+)?[\s.,;:)]+\S|^[^\s|#].*\t\S/.test(line));
  const isMarkdown = /^\|[\s:|-]*--/m.test(text) && !/^(\w+ )?table .*:/m.test(text);
  return rows.length > 1 || isMarkdown;
}

async function preview(body) {
  const reply = await ask("import", body);
  if (!reply) return;
  fill($("import-problems"), notices(reply.problems));
  show(reply.text ?? "");
}

function show(text) {
  $("imported").textContent = text;
  $("imported").hidden = $("insert").disabled = !text;
}

const previewFile = async (file) => preview({ name: file.name, data: await encoded(file) });

const previewSoon = settled(200, () => preview({ text: $("pasted").value }));
$("pasted").oninput = () => {
  $("insert").disabled = true;
  previewSoon();
};
$("chosen").onchange = ({ target: { files } }) => files.length > 0 && previewFile(files[0]);

export function importInto(editor, { text = "", file = null } = {}) {
  const dialog = $("importing");
  ask.forget();
  show("");
  fill($("import-problems"));
  $("pasted").value = text;
  $("chosen").value = "";
  $("as-text").hidden = !text;
  dialog.returnValue = "";
  dialog.onclose = () => {
    if (dialog.returnValue === "insert") editor.append($("imported").textContent);
    if (dialog.returnValue === "text") editor.paste(text);
  };
  dialog.showModal();
  if (file) previewFile(file);
  if (text) preview({ text });
  return true;
}
