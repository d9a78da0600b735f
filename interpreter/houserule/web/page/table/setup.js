// Before a game: go on with one that is kept, or start a new one.

import { query } from "../api.js";
import { listOf } from "../encounter/scenario.js";
import { data, fitting, picked } from "../encounter/state.js";
import { adopt } from "../files/texts.js";
import { checked, draft, openRules, script, state } from "../store.js";
import { boxOf, button, checkbox, component, el, notices, option, select } from "../ui.js";
import { reactive } from "../vue.js";
import { enter, formOf } from "./dock.js";
import { diceMenu, move, table } from "./game.js";

/** @typedef {{label: string, cast?: Api.ScenarioText | null, party?: string}} Cast */

export const Setup = component(() => {
  const found = query("table/setup", () => ({ draft: draft() }), { on: "table" });
  /** @type {{cast: string | null, dice: Api.Screen["dice"] | null, journal: string | null, adds: boolean, edition: string, tried: string}} */
  const own = reactive({ cast: null, dice: null, journal: null, adds: true, edition: "", tried: "" });

  /** @type {(setup: Api.TableSetup) => Record<string, Cast>} */
  function casts({ journals, has_players }) {
    const cast = picked();
    // It has its place while it loads, or it would take the choice from another when it came.
    const isComing = checked.pending || fitting.pending || (Boolean(state.encounter) && !script());
    const parties = journals.filter(({ rules }) => has_players && rules).map(({ journal }) => journal);
    return {
      ...((cast || isComing) && { odds: { label: "The encounter in the Odds view", cast } }),
      ...Object.fromEntries(parties.map((party) => [`party ${party}`, { label: `The party of ${party}`, party }])),
      nobody: { label: "Nobody yet" },
    };
  }

  /** @type {(journal: string, force?: boolean) => Promise<void>} */
  async function resume(journal, force = false) {
    own.tried = journal;
    if (!(await move("table/resume", { draft: draft(), journal, force }))) return;
    enter();
    if (table.now && table.now.rules !== state.rules) openRules(table.now.rules);
  }

  /** @type {(kept: Api.KeptGame, at: number) => VNode} */
  function kept({ journal, when, rules, last }, at) {
    const time = new Date(1000 * when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const about = [el("p.quiet", {}, rules && `${rules} · `, time), el("p.quiet", {}, last)];
    const props = { class: { primary: at === 0 }, "aria-label": `Go on with ${journal}` };
    return el(
      "li.row",
      { key: journal },
      el("div.grow", {}, el("b", {}, journal), about),
      button("Go on", () => resume(journal), props),
    );
  }

  /** @type {(setup: Api.TableSetup) => VNode} */
  function fresh(setup) {
    const { suggests, has_players, free, editions } = setup;
    const offered = casts(setup);
    const chosen = own.cast && own.cast in offered ? own.cast : Object.keys(offered)[0];
    const [dice, journal] = [own.dice ?? (has_players ? "players" : "ask"), own.journal ?? free];
    const inOdds = Object.values(editions).findLast((name) => listOf(data().with).includes(name));
    const edition = own.edition || inOdds || suggests || "";
    const years = Object.entries(editions).map(([label, name]) => option(name, label));
    const begin = async () => {
      own.tried = journal.trim();
      // The journal will need the example again.
      if (own.tried) adopt(state.rules);
      const { cast, party } = offered[chosen];
      const addons = suggests && own.adds ? [edition] : [];
      if (await move("table/begin", { draft: draft(), journal: own.tried, dice, addons, cast, party })) enter();
    };
    const options = Object.entries(offered).map(([value, { label }]) => option(value, label));
    const menu = select({ id: "cast" }, chosen, (cast) => (own.cast = cast), options);
    const naming = {
      value: journal,
      autocomplete: "off",
      onInput: (/** @type {Event} */ event) => (own.journal = boxOf(event).value),
    };
    return formOf(
      begin,
      { class: "panel" },
      el("h2", {}, "Start a game"),
      el("label", {}, "Cast", menu),
      suggests && checkbox(`Keep initiative and turns, with ${suggests}`, own.adds, (adds) => (own.adds = adds)),
      suggests &&
        own.adds &&
        years.length > 0 &&
        el(
          "label",
          {},
          "Edition",
          select({ id: "first-edition" }, edition, (to) => (own.edition = to), years),
        ),
      diceMenu(has_players, dice, (to) => (own.dice = to), "first-dice"),
      el("label", {}, "Journal", el("input#journal", naming)),
      el("p.quiet", {}, "The game is kept in this file, for another night. Leave it empty to keep nothing."),
      el("button.primary", { disabled: offered[chosen].cast === null }, "Start"),
    );
  }

  return () => {
    const { kind, problems = found.problems } = table.failure ?? {};
    const journals = found.reply?.journals ?? [];
    return el(
      "div#setup",
      {},
      el(
        "div.trouble",
        { role: "alert" },
        notices(problems),
        kind === "JournalInUse" && button("Go on with that game", () => resume(own.tried)),
        kind === "Mismatch" && button("Go on anyway", () => resume(own.tried, true)),
      ),
      journals.length > 0 &&
        el("section.panel", {}, el("h2", {}, "Go on with a game"), el("ul#journals", {}, journals.map(kept))),
      found.reply && fresh(found.reply),
    );
  };
});
