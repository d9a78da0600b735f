// The dialog that picks a preset, or reads stat blocks and shows what it understood of them.

import { query } from "../api.js";
import { saveNow } from "../files/bar.js";
import { setText, shown, textOf } from "../store.js";
import { bound, boxOf, button, component, dialog, el, encoded, notices, offerUndo, tell } from "../ui.js";
import { reactive } from "../vue.js";
import { join } from "./members.js";
import { fold, get, label, listOf, membersOf, put } from "./scenario.js";
import { search } from "./search.js";
import { about, builder, data, offered, pathTo } from "./state.js";
import { parse, rewritten } from "./yaml.js";

const MOST_SHOWN = 40;
const close = () => (builder.joining = null);

/** @type {(value: any) => string} */
function inWords(value) {
  if (!(value instanceof Object)) return value === true ? "yes" : String(value).replaceAll("_", " ");
  if (Array.isArray(value)) return value.map(inWords).join(value[0] instanceof Object ? "; " : ", ");
  const parts = Object.entries(value).map(([key, each]) => `${key === "name" ? "" : inWords(key)} ${inWords(each)}`);
  return parts.join(", ").trim();
}

/** @type {(text: string) => unknown} The file of pasted creatures is saved at once. */
const refile = (text) => [setText(offered().file, text), saveNow(offered().file)];

/** @type {(creatures: {key: string, yaml?: string}[]) => unknown} Each takes the place of any with its key. */
function keep(creatures) {
  const parsed = parse(textOf(offered().file) ?? "");
  const others = creatures.reduce((all, { key }) => put(all, [key]), parsed?.root.value ?? {});
  const text = rewritten(parsed, others);
  if (text === null) return tell(`\`${shown(offered().file)}\` has a mistake, so nothing was changed in it.`);
  return refile([text, ...creatures.map(({ yaml }) => yaml)].flatMap((e) => (e ? `${e.trimEnd()}\n` : [])).join("\n"));
}

/** @type {(key: string | null, isPasted?: boolean) => void} */
function pick(key, isPasted) {
  const [path, named] = [pathTo(offered().file), listOf(data().presets)];
  const isNew = isPasted && !named.includes(path) && !named.includes(`./${path}`);
  if (builder.joining) join(key, builder.joining, isNew ? put(data(), ["presets"], [...named, path]) : data());
  close();
}

/** @type {(creature: Api.Pasted) => Child} */
function card(creature) {
  const { key, name, fields, left_out, not_understood } = creature;
  const isKnown = offered().presets.some((each) => each.is_pasted && each.key === fold(key));
  const isIn = isKnown && membersOf(data()).some((each) => fold(get(each.fields, "from")) === fold(key));
  const admit = () => {
    if (fields.classes && builder.joining) builder.joining.asFriend = true;
    return keep([creature]) && (isIn ? close() : pick(key, true));
  };
  const add = button(fields.classes ? "Add to the party" : "Add", admit, { class: "primary" });
  const replacing = isKnown && el("span.quiet", {}, "It takes the place of the one that you pasted before.");
  const figures = Object.entries(fields).map(([field, value]) => [
    el("b", {}, inWords(field)),
    ` ${inWords(value)} · `,
  ]);
  return el(
    "li",
    { "aria-label": name },
    el("div.row", {}, el("h3.grow", {}, name), replacing, add),
    el("p", {}, figures),
    left_out[0] && el("p.notice.warning", {}, `Not modelled: ${left_out.join("; ")}`),
    not_understood[0] && el("p.notice.error", {}, `Not understood, and left out: ${not_understood.join("; ")}`),
  );
}

/** @type {(preset: Api.ReadyMade) => Child} */
function row({ key, facts, is_pasted }) {
  const before = is_pasted ? textOf(offered().file) : undefined;
  const forget = () =>
    keep([{ key }]) && close() === null && offerUndo(`Removed ${label(key)}.`, () => refile(before ?? ""));
  const words = [el("b", {}, label(key)), el("span.quiet", {}, inWords(facts))];
  const removing = before && button("×", forget, { "aria-label": `Remove ${label(key)}` });
  return el("li", { key }, [button(words, () => pick(key, is_pasted)), removing]);
}

export const Bestiary = component(() => {
  const now = reactive({ words: "", isPasting: false, text: "", data: "", name: "" });
  const given = () => (now.text.trim() || now.data ? { text: now.text, data: now.data, name: now.name } : null);
  const read = query("encounter/stat_blocks", () => {
    const [encounter, blocks] = [about(), given()];
    return encounter && blocks && { ...encounter, ...blocks };
  });

  /** @type {(file?: File, drop?: Event) => Promise<void>} */
  async function take(file, drop) {
    if (!file) return;
    drop?.preventDefault();
    drop?.stopPropagation();
    Object.assign(now, { isPasting: true, text: "", name: file.name, data: await encoded(file) });
  }
  take(builder.joining?.file);

  function pasting() {
    const { creatures, problems } = (!read.failure && read.reply) || { creatures: [], problems: read.problems };
    const all = button(`Keep all ${creatures.length}, to search among`, () => (now.isPasting = !keep(creatures)));
    const cards = el("ul", {}, creatures.slice(0, MOST_SHOWN).map(card));
    const found = [notices(problems.slice(0, MOST_SHOWN)), creatures.length > 1 && all, cards];
    const isBusy = read.pending || textOf(offered().file) === undefined;
    const box = el("textarea", { ...bound(now, "text"), onInputCapture: () => (now.data = now.name = ""), rows: 6 });
    const chooser = el("input", { type: "file", onChange: (event) => take(boxOf(event).files?.[0]) });
    return el(
      "details#stat-blocks",
      { open: now.isPasting, onToggle: (event) => (now.isPasting = boxOf(event).hasAttribute("open")) },
      el("summary", {}, "Paste or drop a stat block"),
      [
        el("label", {}, "Stat block", box),
        el("label", {}, "Or choose a file of them, or a character from Foundry or D&D Beyond", chooser),
      ],
      el("fieldset#understood", { role: "status", "aria-busy": isBusy, disabled: isBusy }, given() && found),
    );
  }

  return () => {
    const order = (/** @type {Api.ReadyMade} */ each) =>
      2 * +(each.is_player !== !!builder.joining?.asFriend) - +each.is_pasted;
    const found = search(
      offered().presets.toSorted((a, b) => order(a) - order(b)),
      now.words,
    );
    const more = found.length - MOST_SHOWN;
    const remark = more > 0 ? `${more} more: type a word to narrow them down.` : !found[0] && "Nobody is like that.";
    const onSubmit = (/** @type {Event} */ event) => [
      event.preventDefault(),
      found[0] && pick(found[0].key, found[0].is_pasted),
    ];
    const box = el("input", { type: "search", ...bound(now, "words") });
    const rows = [found.slice(0, MOST_SHOWN).map(row), remark && el("li.quiet", {}, remark)];
    const parts = [
      el("form", { onSubmit }, el("label", {}, "Search by name, or by anything that is listed", box)),
      !now.isPasting && el("ul.entries#presets", {}, rows),
      offered().file && pasting(),
      el("div.row.reversed", {}, [button("Cancel", close), button("Type in the numbers", () => pick(null))]),
    ];
    const onDrop = (/** @type {DragEvent} */ event) => take(event.dataTransfer?.files[0], event);
    return el("div#bestiary", { onDrop }, dialog("Who joins?", close, parts));
  };
});
