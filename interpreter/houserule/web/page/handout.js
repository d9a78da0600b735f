// The Handout view: the page that `export --format html` writes, in a frame that runs no script.

import { newest } from "./api.js";
import { desk } from "./desk.js";
import { $, download, fill, notices } from "./dom.js";
import { draft } from "./edits.js";

const ask = newest();
let visible = false;
let made = null;

export function show(isVisible) {
  visible = isVisible;
  refresh();
}

async function refresh() {
  if (!visible || desk.rules === null) return;
  const reply = await ask("handout", { draft: draft(), changes: $("changes").checked });
  if (!reply) return;
  made = reply;
  fill($("handout-problems"), notices(reply.problems ?? []));
  $("sheet").hidden = $("print").disabled = $("download").disabled = Boolean(reply.failed);
  if (reply.failed) return;
  $("changes").disabled = !reply.is_variant;
  $("sheet").srcdoc = reply.html;
}

desk.addEventListener("checked", refresh);
$("changes").onchange = refresh;
$("sheet").onload = () => {
  // In a frame, a link to a heading would be taken for a link to the workbench's own address.
  const sheet = $("sheet").contentDocument;
  sheet?.addEventListener("click", (event) => {
    const target = event.target.closest("a")?.getAttribute("href");
    if (target === undefined) return;
    event.preventDefault();
    sheet.getElementById(decodeURIComponent(target.slice(1)))?.scrollIntoView();
  });
};
$("print").onclick = () => $("sheet").contentWindow.print();
$("download").onclick = () => download(`${made.name}.html`, made.html, "text/html");
