// The encounter builder: controls for a scenario, made from its text and from what the rules declare.

import { query } from "../api.js";
import { Editor } from "../editor.js";
import { fileButtons, fileState } from "../files/bar.js";
import { ask } from "../odds/asking.js";
import { isStale, odds, waitingFor } from "../odds/view.js";
import { isEdited, keep, openRules, shown, state } from "../store.js";
import { button, checkbox, component, el, group, notices, option, select } from "../ui.js";
import { h, shallowRef } from "../vue.js";
import { Bestiary } from "./bestiary.js";
import { field, folded } from "./fields.js";
import { memberRow, recruiting } from "./members.js";
import { PartyFile } from "./party.js";
import { plansPart } from "./plans.js";
import { listOf, put } from "./scenario.js";
import {
  builder,
  canUndo,
  change,
  data,
  fitting,
  isReadable,
  offered,
  palette,
  pathTo,
  picked,
  startFrom,
  undo,
  unsavedEncounters,
} from "./state.js";
import { castOf, whatHappens } from "./steps.js";

const listsTests = shallowRef(false);

/** @type {(file: File) => void} Shows what is understood of a file of stat blocks. */
export function addFrom(file) {
  state.view = "odds";
  Object.assign(builder, { isText: false, joining: { at: null, file } });
}

/** @type {(saved: string[]) => Child} */
function bar(saved) {
  const named = (/** @type {string} */ name) => option(name, shown(name) + (isEdited(name) ? " •" : ""));
  const tests = saved.filter((name) => name.includes("/tests/") && name !== state.encounter);
  const yours = new Set([...saved, ...unsavedEncounters(), ...listOf(state.encounter)]);
  const examples = fitting.reply?.examples ?? [];
  const open = (/** @type {string} */ name) =>
    examples[+name] ? startFrom(examples[+name]) : (state.encounter = name);
  const options = [
    group("Yours", [...yours].filter((name) => !tests.includes(name)).map(named)),
    group(
      "New",
      examples.map(({ title }, at) => option(String(at), title)),
    ),
    listsTests.value && group("Your tests", tests.map(named)),
  ];
  return [
    select({ id: "scenario", "aria-label": "Encounter file" }, state.encounter, open, options),
    fileState(state.encounter, "scenario-saved"),
    tests.length > 0 && checkbox("List tests", listsTests.value, (on) => (listsTests.value = on)),
    checkbox("As text", builder.isText, (on) => (builder.isText = on)),
    canUndo() && button("Undo", undo),
    fileButtons(state.encounter),
  ];
}

/** One choice among the add-ons that are editions, unless the rules are built on the newest. */
function edition() {
  const [{ addons, editions }, ticked] = [offered(), listOf(data().with)];
  const names = Object.values(editions);
  const newest = names.at(-1) ?? "";
  const others = ticked.filter((each) => !names.includes(each));
  // The newest is built on the oldest, and so is compared with it, unless the encounter adds it to both.
  function compare() {
    if (ticked.includes(newest)) change(put(data(), ["with"], [names[0], ...others]));
    keep(`encounter ${newest}`, state.encounter);
    ask({ against: null });
    openRules(newest);
  }
  const isCompared = state.rules === newest && !ticked.includes(newest);
  const comparing = names.length > 1 && !isCompared && button("Compare the editions", compare);
  if (!addons.includes(newest)) return comparing && el("div.row", {}, comparing);
  const chosen = names.findLast((name) => ticked.includes(name) || !addons.includes(name)) ?? "";
  const options = Object.entries(editions).map(([label, name]) => option(name, label));
  const choose = (/** @type {string} */ name) =>
    change(put(data(), ["with"], addons.includes(name) ? [name, ...others] : others));
  const menu = select({ id: "edition" }, chosen, choose, [!chosen && option("", "None"), options]);
  return el("div.row", {}, el("label", {}, "Edition", menu), comparing);
}

function rulesInPlay() {
  const [{ addons, settings, prompts }, ticked] = [offered(), listOf(data().with)];
  /** @type {(path: string) => Child} */
  function addon(path) {
    const others = ticked.filter((each) => each !== path);
    const tick = (/** @type {boolean} */ on) => change(put(data(), ["with"], on ? [...others, path] : others));
    return checkbox(shown(path), ticked.includes(path), tick, { role: "switch" });
  }
  const setting = (/** @type {Api.Control} */ spec) => field(spec, ["settings"], { sweep: spec.name });
  const answer = (/** @type {Api.Control} */ spec) => field(spec, ["answers"], { sweep: `prompt ${spec.name}` });
  const all = [...new Set([...addons.map(pathTo), ...ticked])];
  return [
    edition(),
    folded("addons", `Add-ons${ticked.length > 0 ? `: ${ticked.join(", ")}` : ""}`, () => all.map(addon)),
    settings.length > 0 && folded("settings", "Settings", () => settings.map(setting)),
    prompts.length > 0 && folded("answers", "What is chosen when the rules ask", () => prompts.map(answer)),
    plansPart(),
  ];
}

function form() {
  if (!isReadable()) return [notices(odds.problems), "The builder cannot read this. Tick “As text” to mend it."];
  if (!picked() || !palette.reply) return [notices([...fitting.problems, ...palette.problems]), waitingFor()];
  const { player, controls } = offered();
  /** @type {(title: string, ...children: Child[]) => Child} */
  const part = (title, ...children) => el("section", { "aria-label": title }, el("h2", {}, title), children);
  const adding = button(player ? "Add foes…" : "Add someone…", () => (builder.joining = { at: null }));
  return [
    field(controls.title, []),
    player &&
      part("The party", el("ul", {}, castOf(true).map(memberRow)), el("div.row", {}, recruiting()), h(PartyFile)),
    part(player ? "Against" : "The cast", el("ul", {}, castOf(false).map(memberRow)), adding),
    part("What happens", whatHappens()),
    part("Rules in play", rulesInPlay()),
    builder.joining && h(Bestiary),
  ];
}

export const EncounterPanel = component(() => {
  const saved = query("encounter/listing", () => ({ revision: state.folder.revision }));
  const text = () => h(Editor, { name: state.encounter, label: "Scenario", problems: odds.problems });
  return () =>
    el("section.panel#question", { "aria-label": "Encounter" }, [
      el("div.bar", {}, bar(saved.reply ?? [])),
      builder.isText ? text() : el("div.scroll#builder", {}, form()),
      el("p#headline", { "aria-hidden": true, "aria-busy": isStale() }, odds.figures?.headline),
    ]);
});
