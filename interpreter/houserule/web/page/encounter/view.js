// The encounter builder: controls for a scenario, made from its text and from what the rules declare.

import { query } from "../api.js";
import { Editor } from "../editor.js";
import { fileButtons, fileState } from "../files/bar.js";
import { isStale, odds } from "../odds/view.js";
import { isEdited, isSound, shown, state, verdict } from "../store.js";
import { button, checkbox, component, el, group, notices, option, select } from "../ui.js";
import { computed, h, shallowRef } from "../vue.js";
import { bestiary } from "./bestiary.js";
import { field, folded, own } from "./fields.js";
import { memberRow, recruiting } from "./members.js";
import { listOf, membersOf, put } from "./scenario.js";
import {
  builder,
  change,
  pathTo,
  picked,
  rulesDraft,
  scenario,
  startFrom,
  starts,
  unsavedEncounters,
} from "./state.js";
import { day, firstFoes } from "./steps.js";

/**
 * @import { Data } from "./scenario.js"
 * @import { Known } from "./members.js"
 */

const listsTests = shallowRef(false);

/** Shows what is understood of a file of stat blocks. @type {(file: File) => void} */
export function addFrom(file) {
  state.view = "odds";
  Object.assign(builder, { isText: false, joining: { at: null, file } });
}

/** @type {(saved: string[]) => Child} */
function bar(saved) {
  const named = (/** @type {string} */ name) => option(name, shown(name) + (isEdited(name) ? " •" : ""));
  const tests = saved.filter((name) => name.includes("/tests/") && name !== state.encounter);
  const yours = [...new Set([...saved, ...unsavedEncounters(), ...listOf(state.encounter)])].filter(
    (name) => !tests.includes(name),
  );
  const open = (/** @type {string} */ name) =>
    /^\d+$/.test(name) ? startFrom(starts()[Number(name)]) : (state.encounter = name);
  return el(
    "div.bar",
    {},
    select(
      { id: "scenario", "aria-label": "Encounter file" },
      state.encounter,
      open,
      group("Yours", yours.map(named)),
      group(
        "New",
        starts().map(({ title }, at) => option(String(at), title)),
      ),
      listsTests.value && group("Your tests", tests.map(named)),
    ),
    fileState(state.encounter, "scenario-saved"),
    tests.length > 0 && checkbox("List tests", listsTests.value, (on) => (listsTests.value = on)),
    checkbox("As text", builder.isText, (on) => (builder.isText = on)),
    fileButtons(state.encounter),
  );
}

/** @type {(title: string, ...children: Child[]) => Child} */
const part = (title, ...children) => el("section", { "aria-label": title }, el("h2", {}, title), ...children);

/** @type {(known: Known, data: Data) => Child} */
function rulesInPlay({ addons, settings, prompts }, data) {
  const ticked = listOf(data.with);
  const addon = (/** @type {string} */ path) => {
    const others = ticked.filter((each) => each !== path);
    const tick = (/** @type {boolean} */ on) =>
      change(put(data, ["with"], on ? [...others, path] : others.length > 0 ? others : undefined));
    return checkbox(shown(path), ticked.includes(path), tick, { role: "switch" });
  };
  // A prompt may share a setting's name.
  const swept = (/** @type {string} */ name) => (settings.some((each) => each.name === name) ? `prompt ${name}` : name);
  return part(
    "Rules in play",
    folded("addons", `Add-ons${ticked.length > 0 ? `: ${ticked.join(", ")}` : ""}`, () =>
      [...new Set([...addons.map(pathTo), ...ticked])].map(addon),
    ),
    settings.length > 0 &&
      folded("settings", "Settings", () => settings.map((each) => field(each, ["settings"], { sweep: each.name }))),
    prompts.length > 0 &&
      folded("answers", "What is chosen when the rules ask", () =>
        prompts.map((each) => field(each, ["answers"], { sweep: swept(each.name) })),
      ),
  );
}

/** @type {(known: Known, data: Data) => Child[]} */
function form(known, data) {
  const foes = firstFoes(known, data);
  const party = membersOf(data).filter(({ id, path }) => path[0] === "cast" && !foes.some((each) => each.id === id));
  const rows = (/** @type {typeof foes} */ some) =>
    el(
      "ul",
      {},
      some.map((each) => memberRow(known, each)),
    );
  const adding = button(known.player ? "Add foes…" : "Add someone…", () => (builder.joining = { at: null }));
  return [
    field(own("title", "Title", "text"), []),
    known.player && part("The party", rows(party), recruiting(known)),
    part(known.player ? "Against" : "The cast", rows(foes), el("div.row", {}, adding)),
    part("What happens", day(known, data)),
    rulesInPlay(known, data),
  ];
}

export const EncounterPanel = component(() => {
  /** What is asked about some of the scenario's keys, so that a change to the others asks nothing. @param {string[]} keys */
  function about(...keys) {
    const [script, data] = [picked(), scenario.value];
    if (!script || !data || !isSound() || builder.isText) return null;
    const text = JSON.stringify(Object.fromEntries(keys.map((key) => [key, data[key]])));
    return { draft: rulesDraft(), script: { name: script.name, text } };
  }
  const saved = query("encounter/listing", () => ({ revision: state.folder.revision }));
  const offer = query("encounter/offer", () => about("with", "presets"));
  const entrants = query("encounter/members", () => about("with", "presets", "cast", "events"), { delay: 150 });
  const known = computed(
    () => offer.reply && { ...offer.reply, ...offer.reply.vocabulary, entrants: entrants.reply ?? [] },
  );
  const picker = bestiary(() => /** @type {Known} */ (known.value));

  function body() {
    if (builder.isText) return h(Editor, { name: state.encounter, label: "Scenario", problems: odds.problems });
    const [data, isReady] = [scenario.value, picked() && known.value];
    const waiting =
      verdict() && !isSound() ? "The builder will follow when the rules have no mistakes." : "Setting up an encounter…";
    const unread = [notices(odds.problems), el("p", {}, "The builder cannot read this. Tick “As text” to mend it.")];
    const inside = !data ? unread : isReady ? [form(isReady, data), picker()] : el("p.quiet", {}, waiting);
    return el("div.scroll#builder", {}, notices(offer.problems), inside);
  }

  return () =>
    el(
      "section.panel#question",
      { "aria-label": "Encounter" },
      bar(saved.reply ?? []),
      body(),
      el("p#headline", { "aria-hidden": true, "aria-busy": isStale() }, odds.figures?.headline),
    );
});
