// The dialog that picks a preset, or reads stat blocks and shows what it understood of them.

import { query } from "../api.js";
import { saveNow } from "../files/bar.js";
import { script, setText, shown, textOf } from "../store.js";
import { bound, boxOf, button, dialog, el, encoded, notices, tell } from "../ui.js";
import { computed, reactive, watch } from "../vue.js";
import { join } from "./members.js";
import { fold, listOf, membersOf, put, valueIn } from "./scenario.js";
import { search } from "./search.js";
import { builder, label, pathTo, rulesDraft, scenario } from "./state.js";
import { parse, rewritten } from "./yaml.js";

/** @import { Known } from "./members.js" */

const MOST_SHOWN = 40;

/** @type {(value: unknown) => string} */
function inWords(value) {
  if (!(value instanceof Object))
    return typeof value === "boolean" ? (value ? "yes" : "no") : String(value).replaceAll("_", " ");
  if (Array.isArray(value)) return value.map(inWords).join(value[0] instanceof Object ? "; " : ", ");
  return Object.entries(value)
    .map(([key, each]) => `${key === "name" ? "" : `${inWords(key)} `}${inWords(each)}`)
    .join(", ");
}

/** The file of pasted creatures loses those keys and gains that text, and is saved at once. @type {(file: string, keys: string[], more: string[]) => void} */
function refile(file, keys, more) {
  const parsed = parse(textOf(file) ?? "");
  const text = rewritten(
    parsed,
    keys.reduce((all, key) => put(all, [key], undefined), parsed?.root.value ?? {}),
  );
  if (text === null) return tell(`\`${shown(file)}\` has a mistake, so nothing was changed in it.`);
  setText(
    file,
    [text.trimEnd(), ...more.map((each) => each.trimEnd())]
      .filter(Boolean)
      .map((each) => `${each}\n`)
      .join("\n"),
  );
  saveNow(file);
}

/** @type {(known: () => Known) => () => Child} */
export function bestiary(known) {
  const now = reactive({ words: "", isPasting: false, text: "", data: "", name: "" });
  const close = () => (builder.joining = null);
  const found = computed(() => {
    const isAstray = (/** @type {Api.ReadyMade} */ each) =>
      Number(each.is_player !== Boolean(builder.joining?.isPlayer));
    const isOthers = (/** @type {Api.ReadyMade} */ each) => Number(!known().pasted.includes(each.key));
    return search(
      known().presets.toSorted((a, b) => isAstray(a) - isAstray(b) || isOthers(a) - isOthers(b)),
      now.words,
    );
  });
  const read = query(
    "encounter/stat_blocks",
    () => {
      const [{ text, data, name }, encounter] = [now, script()];
      return encounter && (text.trim() || data) ? { draft: rulesDraft(), script: encounter, text, data, name } : null;
    },
    { delay: 250 },
  );

  /** @type {(file: File | undefined) => Promise<unknown>} */
  const take = async (file) =>
    file && Object.assign(now, { isPasting: true, text: "", name: file.name, data: await encoded(file) });

  watch(
    () => builder.joining,
    (joining) => [
      Object.assign(now, { words: "", isPasting: false, text: "", data: "", name: "" }),
      take(joining?.file),
    ],
    { immediate: true },
  );

  /** @type {(key: string | null, isPasted?: boolean) => void} */
  function pick(key, isPasted = known().pasted.includes(key ?? "")) {
    const [{ file }, data] = [known(), scenario.value ?? {}];
    const path = isPasted && file && pathTo(file);
    const isNamed = !path || listOf(data.presets).some((each) => each.replace(/^\.\//, "") === path);
    if (builder.joining)
      join(known(), isNamed ? data : put(data, ["presets"], [...listOf(data.presets), path]), key, builder.joining);
    close();
  }

  /** @type {(file: string, creature: Api.Pasted) => Child} */
  function card(file, { key, name, fields, left_out, not_understood, yaml }) {
    const isKnown = known().pasted.includes(fold(key));
    const isIn =
      isKnown && membersOf(scenario.value ?? {}).some((each) => fold(valueIn(each.fields, "from")) === fold(key));
    const add = () => [refile(file, [key], [yaml]), isIn ? close() : pick(key, true)];
    const gap = (/** @type {string} */ kind, /** @type {string} */ what, /** @type {string[]} */ some) =>
      some.length > 0 && el(`p.notice.${kind}`, {}, `${what}: ${some.join("; ")}`);
    return el(
      "li",
      { "aria-label": name },
      el(
        "div.row",
        {},
        el("h3.grow", {}, name),
        isKnown && el("span.quiet", {}, "It takes the place of the one that you pasted before."),
        button("Add", add, { class: "primary" }),
      ),
      el(
        "dl",
        {},
        Object.entries(fields).map(([field, value]) =>
          el("div", {}, el("dt", {}, inWords(field)), el("dd", {}, inWords(value))),
        ),
      ),
      gap("warning", "Not modelled", left_out),
      gap("error", "Not understood, and left out", not_understood),
    );
  }

  /** @type {(file: string) => Child} */
  function pasting(file) {
    const isGiven = Boolean(now.text.trim() || now.data);
    const { creatures = [], problems = read.problems } = (isGiven && !read.failure && read.reply) || {};
    const all = () => [
      refile(
        file,
        creatures.map(({ key }) => key),
        creatures.map(({ yaml }) => yaml),
      ),
      (now.isPasting = false),
    ];
    const isBusy = isGiven && (read.pending || textOf(file) === undefined);
    return el(
      "details#stat-blocks",
      { open: now.isPasting, onToggle: (event) => (now.isPasting = boxOf(event).hasAttribute("open")) },
      el("summary", {}, "Paste or drop a stat block"),
      el(
        "label",
        {},
        "Stat block",
        el("textarea", {
          ...bound(now, "text"),
          onInputCapture: () => (now.data = now.name = ""),
          rows: 6,
          spellcheck: false,
        }),
      ),
      el(
        "label",
        {},
        "Or choose a file of them",
        el("input", { type: "file", onChange: (event) => take(boxOf(event).files?.[0]) }),
      ),
      el(
        "fieldset#understood",
        { role: "status", "aria-busy": isBusy, disabled: isBusy },
        isGiven && notices(problems.slice(0, MOST_SHOWN)),
        creatures.length > 1 && button(`Keep all ${creatures.length}, to search among`, all),
        el(
          "ul",
          {},
          creatures.slice(0, MOST_SHOWN).map((each) => card(file, each)),
        ),
      ),
    );
  }

  /** @type {(preset: Api.ReadyMade) => Child} */
  function row({ key, facts }) {
    const { file, pasted } = known();
    const figures = Object.entries(facts)
      .map((each) => inWords(each.join(" ")))
      .join(" · ");
    const forget = () => file && [refile(file, [key], []), tell(`${label(key)} is taken out of \`${shown(file)}\`.`)];
    const removing =
      file &&
      pasted.includes(key) &&
      button("×", forget, { "aria-label": `Remove ${label(key)}`, disabled: textOf(file) === undefined });
    return el(
      "li",
      { key },
      button([el("b", {}, label(key)), el("span.quiet", {}, figures)], () => pick(key)),
      removing,
    );
  }

  /** @type {(event: DragEvent) => void} */
  function onDrop(event) {
    if (!event.dataTransfer?.files[0]) return;
    event.preventDefault();
    event.stopPropagation();
    take(event.dataTransfer.files[0]);
  }

  /** @type {(event: KeyboardEvent) => void} */
  function onKeydown(event) {
    if (event.key !== "Enter" || !found.value[0]) return;
    event.preventDefault();
    pick(found.value[0].key);
  }

  return () => {
    if (!builder.joining) return null;
    const [{ file }, more] = [known(), found.value.length - MOST_SHOWN];
    const remark =
      more > 0 ? `${more} more: type a word to narrow them down.` : found.value.length === 0 && "Nobody is like that.";
    const parts = [
      el(
        "label",
        {},
        "Search by name, or by anything that is listed",
        el("input", { type: "search", ...bound(now, "words"), onKeydown }),
      ),
      !now.isPasting &&
        el("ul.entries#presets", {}, found.value.slice(0, MOST_SHOWN).map(row), remark && el("li.quiet", {}, remark)),
      file && pasting(file),
      el(
        "div.row.reversed",
        {},
        button("Cancel", close),
        button("Type in the numbers", () => pick(null)),
      ),
    ];
    return el("div#bestiary", { onDrop }, dialog("Who joins?", close, parts));
  };
}
