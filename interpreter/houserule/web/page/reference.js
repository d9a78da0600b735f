// Beside the editor: all that is in force, some rules to start from, and the manual.

import { call, newest, tellFailure } from "./api.js";
import { desk, isOwn, isRules } from "./desk.js";
import { $, button, el, fill, notices, worded } from "./dom.js";
import { draft } from "./edits.js";
import { file, openFile, openNew, vary, visit } from "./write.js";

const MOST_SHOWN = 60;
const askContents = newest();
const askManual = newest();
let visible = null;
let items = [];
let manualPage = null;

/** `which` is "reference", "manual" or null. */
export function show(which) {
  visible = which;
  refresh();
  if (which === "manual" && !manualPage) read("tutorial.md");
}

const asked = () => ({ draft: draft(), script: desk.scenario });

async function refresh() {
  if (visible !== "reference" || desk.rules === null) return;
  const reply = await askContents("contents", asked());
  if (!reply) return;
  if (reply.failed) return fill($("contents"), notices(reply.problems));
  items = reply.items;
  fill($("starts"), reply.starts.map((start) => button(start.title, () => begin(start), { title: start.doc })));
  search();
}

function search() {
  const words = $("search").value.toLowerCase().split(/[\s_]+/).filter(Boolean);
  const has = (text) => words.every((word) => text.toLowerCase().includes(word));
  // With no words: the variant's own, then what a variant most often changes.
  const rank = (item) =>
    words.length > 0 ? Number(!has(item.name)) : item.own ? 0 : ["setting", "table"].includes(item.kind) ? 1 : 2;
  const found = items.filter(({ kind, name, of, doc, ruleset }) => has([kind, name, of, doc, ruleset].join(" ")));
  found.sort((one, other) => rank(one) - rank(other));
  const more = found.length - MOST_SHOWN;
  fill(
    $("contents"),
    found.slice(0, MOST_SHOWN).map(entry),
    more > 0 && el("li.quiet", {}, `${more} more: type a word to narrow them down.`),
    found.length === 0 && el("li.quiet", {}, "Nothing in these rules has those words."),
  );
}

function entry(item) {
  const { kind, name, of, head, doc, ruleset, changeable } = item;
  return el(
    "li",
    { ariaLabel: `${kind} ${name}` },
    el("code", {}, head),
    doc && el("p", {}, worded(doc)),
    el(
      "div.row",
      {},
      el("span.quiet.grow", {}, of ? `A field of ${of}, in ${ruleset}` : `In ${ruleset}`),
      button("Show", () => visit(item.in, item.from)),
      changeable && button("Change this", () => change(item)),
    ),
  );
}

/** Opens the user's own rule file, starting a variant if the rules are bundled. */
async function openOwn() {
  if (!isOwn(desk.rules)) return vary();
  const own = desk.layers[0].files.filter(isRules);
  if (!own.includes(file.name)) await openFile(own[0]);
}

async function change({ key }) {
  await openOwn();
  const reply = await call("contents/change", { ...asked(), key });
  if (reply.failed) return tellFailure(reply);
  for (const base of reply.extends) file.editor.extend(isOwn(base) ? JSON.stringify(base) : base);
  file.editor.append(reply.text);
}

async function begin({ name, whole, lines, fits }) {
  if (!fits) return openNew(name, whole);
  await openOwn();
  file.editor.append(lines);
}

async function read(page, heading = "") {
  const reply = await askManual("manual", { page });
  if (!reply || reply.failed) return;
  manualPage = page;
  // The manual is the package's own, and its Markdown is rendered with HTML turned off.
  $("manual-page").innerHTML = reply.html;
  $("manual-page").scrollTop = 0;
  const headings = [...$("manual-page").querySelectorAll("[data-heading]")];
  headings.find((each) => each.dataset.heading === heading)?.scrollIntoView();
}

$("manual").onclick = (event) => {
  const address = event.target.closest("a")?.getAttribute("href");
  if (!address?.startsWith("#")) return;
  event.preventDefault();
  const [, page, heading] = address.split("#");
  read(page, decodeURIComponent(heading ?? ""));
};
$("search").oninput = search;
desk.addEventListener("checked", refresh);
desk.addEventListener("scenario", refresh);
