// The odds of the encounter, which follow every edit: rough at first, and then sharper.

import { call, failed, query } from "../api.js";
import { label, listOf, nameOf } from "../encounter/scenario.js";
import { change, data, palette, picked } from "../encounter/state.js";
import { draft, isSound, shown, state, stemOf, verdict } from "../store.js";
import { episode } from "../table/cards.js";
import { boxOf, button, checkbox, component, dialog, download, el, notices, tellFailure } from "../ui.js";
import { computed, h, shallowReactive, watch } from "../vue.js";
import { ask, asking, memberCalled, partsOf, sweep, sweeps, whatIsAsked } from "./asking.js";
import { chart } from "./chart.js";

// Typing is waited for so long, and a call that has taken longer than PATIENCE is ended by the next edit.
const [PAUSE, PATIENCE] = [350, 15_000];

export const odds = shallowReactive({
  /** @type {"waiting" | "working" | "stopped" | Api.Figures["stage"]} */
  stage: "waiting",
  /** The latest figures. They are those of an earlier question until the stage is past "working". @type {Api.Figures | null} */
  figures: null,
  /** @type {Api.Problem[]} */
  problems: [],
  /** @type {{title: string, which: Api.Sought} | null} */
  reading: null,
  isReporting: false,
});

const question = computed(() => {
  const [script, now] = [picked(), draft()];
  return JSON.stringify(script && isSound() && { draft: now, revision: now.revision, script, asking: whatIsAsked() });
});

/** @type {() => {question: Api.Question}} */
const asked = () => ({ question: JSON.parse(question.value) });

const isWorking = () => ["working", "sharpening", "searching", "reaching"].includes(odds.stage);
export const isStale = () => ["waiting", "working", "stopped"].includes(odds.stage);

let runs = 0;
let turn = Promise.resolve();
let calledAt = Infinity;

/** @type {(stage: typeof odds.stage) => number} */
function restart(stage) {
  if (Date.now() - calledAt > (stage === "stopped" ? 0 : PATIENCE)) call("odds/stop", {});
  Object.assign(odds, { stage, problems: [] });
  return ++runs;
}

function solve() {
  const pause = odds.figures ? PAUSE : 0;
  const mine = restart(asked().question ? "working" : "waiting");
  const work = async () => {
    while (mine === runs && isWorking()) {
      calledAt = Date.now();
      const reply = await call("odds/work", asked());
      calledAt = Infinity;
      if (mine !== runs) return;
      if (!failed(reply)) Object.assign(odds, { figures: reply, stage: reply.stage });
      else if (reply.kind === "Stopped" || reply.kind === "Unheard") odds.stage = "stopped";
      else Object.assign(odds, { figures: null, problems: reply.problems, stage: "failed" });
    }
  };
  setTimeout(() => (turn = turn.then(work)), pause);
}

const read = (/** @type {string} */ title, /** @type {Api.Sought} */ which) => (odds.reading = { title, which });

const Chart = component(() => () => odds.figures?.html && chart(odds.figures, read));

const Fight = component(() => {
  const fight = query("odds/fight", () => odds.reading && { ...asked(), which: odds.reading.which });
  const close = () => (odds.reading = null);
  return () => {
    const told = fight.pending || fight.failure ? null : fight.reply;
    const body = told ? transcript(told) : fight.failure && !fight.pending ? notices(fight.problems) : "Finding one…";
    const summary = el("p#fight-summary", {}, told?.summary.join(" "));
    const { title = "", which } = odds.reading ?? {};
    const another = which?.number === null && button("Another", () => read(title, { ...which, turn: which.turn + 1 }));
    return dialog(
      title,
      close,
      summary,
      el("div#fight", { tabindex: 0 }, body),
      el("div.row", {}, button("Close", close), another),
    );
  };
});

/** It opens at the moment in question. @type {(told: Api.Told) => Child} */
function transcript({ lines, moment }) {
  if (moment === null) return episode(lines);
  /** @type {(node: VNode) => void} */
  const onVnodeMounted = (node) => node.el?.scrollIntoView({ block: "center" });
  const marked = el("div#moment", { onVnodeMounted }, episode([lines[moment]]));
  return [episode(lines.slice(0, moment)), marked, episode(lines.slice(moment + 1))];
}

/** @type {(figures: Api.Figures) => Child} */
function bases({ bases, against }) {
  const ticked = asking.against?.every((name) => bases.includes(name)) ? asking.against : against;
  const tick = (/** @type {string} */ name) =>
    checkbox(shown(name), ticked.includes(name), (on) =>
      ask({ against: on ? [...ticked, name] : ticked.filter((each) => each !== name) }),
    );
  return bases.length > 0 && el("div.row#bases", {}, el("span.quiet", {}, "Compare with"), bases.map(tick));
}

/** Which edition each column is played by, where its name does not say. @type {(figures: Api.Figures) => Child} */
function editions({ against }) {
  const all = Object.entries(palette.reply?.editions ?? {}).map(([words, name]) => [words.toLowerCase(), name]);
  if (all.length < 2) return null;
  const [[old], [latest, newest]] = [all[0], all[all.length - 1]];
  const words = listOf(data().with).includes(newest)
    ? `Every column is played by ${latest}.`
    : state.rules === newest && against.length > 0 && `${against.join(" and ")}: ${old}. ${newest}: ${latest}.`;
  return words && el("p.quiet#editions", {}, words);
}

/** @type {(words: string, value: string, set: (text: string) => void, placeholder?: string) => Child} */
function box(words, value, set, placeholder) {
  const input = el("input.code", {
    value,
    placeholder,
    spellcheck: false,
    onInput: (event) => set(boxOf(event).value),
  });
  return el("label.grow", {}, words, input);
}

/** @type {(text: string) => Child} */
function sweepRow(text) {
  const { name, id, field, values } = partsOf(text);
  const member = id && memberCalled(id);
  const noun = member && field === "count" ? "number" : label(field.replace(/^prompt /, "")).toLowerCase();
  const what = member ? `${nameOf(member)}’s ${noun}` : noun;
  const tried = box(`Try ${what} at`, values, (to) => sweep(name, to), "1 to 5, or 2, 4, 8");
  const stop = button("×", () => sweep(name, null), { "aria-label": `Stop trying ${what}` });
  return el("div.row", { key: name }, tried, stop);
}

/** @type {(remark: Api.Remark) => Child} */
const remark = ({ problem, which }) => [
  notices([problem]),
  which && button("Read one of these fights", () => read("A fight in which that happened", which)),
];

/** It stays while a search has failed, so that it can be switched off. @type {(figures: Api.Figures | null) => Child} */
function bestPlay(figures) {
  const plans = figures?.plans ?? {};
  const adopt = () => [change({ ...data(), plans }), ask({ best: false })];
  return (
    (figures?.has_goal || asking.best) &&
    el(
      "div.row#best",
      {},
      checkbox("Play at their best", asking.best, (best) => ask({ best }), { role: "switch" }),
      !isStale() && Object.keys(plans).length > 0 && button("Keep these plans", adopt),
    )
  );
}

async function report() {
  odds.isReporting = true;
  const reply = await call("odds/report", asked());
  odds.isReporting = false;
  if (failed(reply)) tellFailure(reply);
  else download(`${stemOf(state.rules)}-odds.html`, reply, "text/html");
}

/** The rules' own mistakes, for a view that does not show the editor. */
export const mistakes = () =>
  state.view !== "write" &&
  verdict() &&
  !isSound() && [
    notices(
      verdict()
        ?.problems.filter(({ severity }) => severity === "error")
        .slice(0, 3) ?? [],
    ),
    button("Mend the rules", () => (state.view = "write")),
  ];

export const waitingFor = () =>
  verdict() && !isSound()
    ? "This will follow when the rules have no mistakes."
    : "Setting up an encounter… This is slow only the first time.";

function foot() {
  const { stage, figures } = odds;
  const words = {
    waiting: waitingFor(),
    working: "Working it out…",
    sharpening: asking.best ? "Sharpening the usual figures, before looking for better plans…" : "Sharpening…",
    searching: "These are with the usual tactics. Looking for better plans…",
    reaching: "These figures are final. Looking further into them…",
    done: "Click a figure to read a fight in which that happened.",
    failed: "There are no figures until that is mended.",
    stopped: "Stopped.",
  };
  return el(
    "div.foot.row",
    {},
    el("span.quiet.grow#method", { role: "status" }, odds.isReporting ? "Adding the reasons…" : words[stage]),
    isWorking() && el("progress", { "aria-label": "Fights played", value: stage === "working" ? 0 : figures?.share }),
    (isWorking() || stage === "stopped") &&
      button(isWorking() ? "Stop" : "Work out", () => (isWorking() ? restart("stopped") : solve())),
    button("Download report", report, { disabled: odds.isReporting || (stage !== "done" && stage !== "reaching") }),
  );
}

export const OddsPanel = component(() => {
  watch(question, (_, __, onCleanup) => [solve(), onCleanup(() => runs++)], { immediate: true });
  return () => {
    const { figures, stage } = odds;
    const body = el(
      "div.scroll",
      { tabindex: 0 },
      el("h2#odds-title", {}, figures?.title),
      figures && bases(figures),
      figures && !isStale() && editions(figures),
      el("div#sweeps", {}, sweeps().map(sweepRow)),
      el(
        "div#odds-problems",
        { role: "status" },
        mistakes(),
        notices(odds.problems),
        !isStale() && figures?.remarks.map(remark),
      ),
      el("div#chart", { "aria-busy": isStale(), inert: isStale() }, h(Chart)),
      bestPlay(figures),
      figures?.has_reasons &&
        checkbox("Show why: who does what to whom", asking.reasons, (reasons) => ask({ reasons })),
      asking.reasons && isWorking() && el("p.quiet", {}, "The reasons come last, under the figures."),
      el(
        "details#asking",
        {},
        el("summary", {}, "Ask something else"),
        box("Odds of", asking.of.join(";"), (text) => ask({ of: text.split(";") }), "an expression; or several"),
        box("Only in fights where", asking.given, (given) => ask({ given })),
        checkbox("Ignore scripted rolls and answers", asking.unscripted, (unscripted) => ask({ unscripted })),
      ),
    );
    return el("section#odds", { "aria-label": "Odds", "data-state": stage }, body, foot(), odds.reading && h(Fight));
  };
});
