// The dialog that picks a preset, or reads stat blocks and shows what it understood of them.

import { call, newest, tellFailure } from "./api.js";
import { spoken } from "./builder-controls.js";
import { desk } from "./desk.js";
import { $, button, capital, el, encoded, fill, notices, settled } from "./dom.js";
import { draft, editOf, keepEdit } from "./edits.js";

const MOST_SHOWN = 40;
const askBlocks = newest();
const asked = () => ({ draft: draft(), script: desk.scenario });
let presets = [];
let picked = null;

/** Resolves to `{key, file}`, with no key for one of the user's own; or to null. */
export async function pickPreset(file) {
  const dialog = $("bestiary");
  [presets, picked] = [[], null];
  $("bestiary-search").value = $("stat-block").value = $("stat-file").value = "";
  $("stat-blocks").open = Boolean(file);
  fill($("understood"));
  fill($("presets"), el("li.quiet", {}, "Looking…"));
  dialog.showModal();
  const closed = new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  if (file) readFile(file);
  const reply = await call("encounter/presets", asked());
  if (reply.failed) fill($("presets"), notices(reply.problems));
  else {
    presets = reply.presets.sort((one, other) => one.party - other.party);
    $("stat-blocks").hidden = !reply.stat_blocks;
    search();
  }
  await closed;
  return picked;
}

function pick(what) {
  picked = what;
  $("bestiary").close();
}

const told = (facts) => Object.entries(facts).map(([name, value]) => `${spoken(name)} ${value}`).join(" · ");

function search() {
  const words = spoken($("bestiary-search").value).toLowerCase().trim();
  const has = (text) => words.split(/\s+/).every((word) => text.includes(word));
  const rank = ({ key }) => (spoken(key) === words ? 0 : has(spoken(key)) ? 1 : 2);
  const found = presets.filter(({ key, facts }) => has(`${spoken(key)} ${told(facts)}`)).sort((a, b) => rank(a) - rank(b));
  const row = (each) => el("li", {}, el("button", { type: "button", onclick: () => pick(each) }, el("b", {}, capital(spoken(each.key))), el("span.quiet", {}, told(each.facts))));
  const more = found.length - MOST_SHOWN;
  fill($("presets"), found.slice(0, MOST_SHOWN).map(row), more > 0 && el("li.quiet", {}, `${more} more: type a word to narrow them down.`));
}

async function read(body) {
  const reply = await askBlocks("encounter/stat-blocks", { ...asked(), ...body });
  if (!reply) return;
  const { creatures = [], file, problems } = reply;
  const card = (creature) => {
    const { name, fields, left_out: leftOut, not_understood: unread } = creature;
    const gaps = [["Not modelled", leftOut, "warning"], ["Not understood, and left out", unread, "error"]].filter(([, some]) => some.length > 0);
    return el(
      "li",
      { ariaLabel: name },
      el("div.row", {}, el("h3.grow", {}, name), button("Add", () => add(file, [creature], creature), { className: "primary" })),
      el("dl", {}, Object.entries(fields).map(([field, value]) => el("div", {}, el("dt", {}, spoken(field)), el("dd", {}, value)))),
      notices(gaps.map(([what, some, severity]) => ({ message: `${what}: ${some.join("; ")}`, severity }))),
    );
  };
  const all = creatures.length > 1 && button(`Keep all ${creatures.length}, to search among`, () => add(file, creatures, null));
  fill($("understood"), notices(problems.slice(0, MOST_SHOWN)), all, el("ul", {}, creatures.slice(0, MOST_SHOWN).map(card)));
}

const readFile = async (file) => read({ name: file.name, data: await encoded(file) });

/** They go into the user's own file of presets, which is saved at once. */
async function add(name, creatures, chosen) {
  const disk = await call("open", { name });
  const edit = editOf(name) ?? disk;
  const text = [edit.text, ...creatures.map(({ yaml }) => yaml)].filter(Boolean).join("\n");
  const reply = disk.failed ? disk : await call("save", { name, text, stamp: edit.stamp });
  if (reply.failed) {
    pick(null);
    return tellFailure(reply);
  }
  if (editOf(name)) keepEdit(name, null);
  if (chosen) return pick({ key: chosen.key, file: name });
  presets = (await call("encounter/presets", asked())).presets ?? presets;
  $("stat-blocks").open = false;
  fill($("understood"));
  search();
}

$("bestiary-search").oninput = search;
$("bestiary-search").onkeydown = (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  $("presets").querySelector("button")?.click();
};
$("own-preset").onclick = () => pick({});
$("stat-block").oninput = settled(250, () => ($("stat-block").value.trim() ? read({ text: $("stat-block").value }) : fill($("understood"))));
$("stat-file").onchange = ({ target: { files } }) => files.length > 0 && readFile(files[0]);
$("bestiary").ondrop = (event) => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  event.stopPropagation();
  $("stat-blocks").open = true;
  readFile(file);
};
