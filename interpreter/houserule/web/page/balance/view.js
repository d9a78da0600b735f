// The Balance view: the rules beside their base over standard encounters, rough at first and then sharper.

import { call, failed } from "../api.js";
import { mistakes } from "../odds/view.js";
import { draft, isSound, verdict } from "../store.js";
import { button, component, el, notices } from "../ui.js";
import { computed, shallowReactive, watch } from "../vue.js";

// The longest bar of the chart stands for no less than this gain.
const LEAST_SCALE = 0.25;

const own = shallowReactive({
  /** @type {"waiting" | "working" | "done" | "failed" | "stopped"} */
  stage: "waiting",
  /** @type {Api.Weighed | null} */
  found: null,
  /** @type {Api.Problem[]} */
  problems: [],
});

const question = computed(() => (isSound() ? JSON.stringify(draft()) : ""));

let runs = 0;

async function weigh() {
  const mine = ++runs;
  Object.assign(own, { stage: question.value ? "working" : "waiting", found: null, problems: [] });
  while (own.stage === "working") {
    const now = JSON.parse(question.value);
    const reply = await call("odds/balance", { draft: now, revision: now.revision });
    if (mine !== runs) return;
    if (!failed(reply)) Object.assign(own, { found: reply, stage: reply.is_done ? "done" : "working" });
    else if (reply.kind === "Stopped" || reply.kind === "Unheard") own.stage = "stopped";
    else Object.assign(own, { found: null, problems: reply.problems, stage: "failed" });
  }
}

function stop() {
  runs++;
  own.stage = "stopped";
  call("odds/stop", {});
}

/** Draws spans of one axis, which takes in 0 and all of `values`. @type {(values: number[], least?: number) => (kind: string, from: number, to: number) => Child} */
function axis(values, least = 0) {
  const low = Math.min(0, ...values);
  const size = Math.max(Math.max(0, ...values) - low, least) || 1;
  return (kind, from, to) => {
    const [left, width] = [Math.min(from, to) - low, Math.abs(to - from)].map((each) => `${(100 * each) / size}%`);
    return el(`span.${kind}`, { style: { left, width } });
  };
}

/** @type {(name: Child, words: string, drawn: Child[], props?: Props) => Child} */
const row = (name, words, drawn, props = {}) =>
  el("tr", props, el("th", { scope: "row" }, name), el("td", {}, words), el("td.track", {}, drawn));

/** @type {(gains: Api.Gain[]) => Child} */
function chart(gains) {
  const ends = gains.flatMap(({ gain, margin }) => [gain - margin, gain + margin]);
  const span = axis(ends, LEAST_SCALE);
  const rows = gains.map(({ level, gain, margin, words }) =>
    row(`Level ${level}`, words, [
      span(gain < 0 ? "loss" : "gain", 0, gain),
      span("margin", gain - margin, gain + margin),
      span("zero", 0, 0),
    ]),
  );
  return el("section#gains", {}, el("h2", {}, "Foes in a day"), el("table.bars", {}, el("tbody", {}, rows)));
}

/** @type {(member: Api.Standing) => Child} */
function standing({ verdict, reasons, ladder, damage: [heading, ...rows] }) {
  const span = axis(ladder.map(({ worth }) => worth));
  const rungs = ladder.map(({ name, worth, words, is_own }) =>
    row(name, words, [span("gain", 0, worth)], { class: is_own ? "own" : "peer" }),
  );
  /** @type {(tag: string, cells: string[]) => Child} */
  const line = (tag, [first, ...cells]) =>
    el(
      "tr",
      {},
      el("th", {}, first),
      cells.map((each) => el(tag, {}, each)),
    );
  const body = rows.map((each) => line("td", each));
  return el(
    "section.standing",
    {},
    el("h2", {}, verdict),
    el("p.quiet", {}, reasons),
    el("table.bars", {}, el("tbody", {}, rungs)),
    heading && el("table.damage", {}, el("thead", {}, line("th", heading)), el("tbody", {}, body)),
  );
}

function foot() {
  const { stage, found } = own;
  const words = {
    waiting: verdict() ? "This will follow when the rules have no mistakes." : "Reading the rules…",
    working: found ? "Sharpening…" : "Working it out…",
    done: "The manual’s page on balance says how this is measured.",
    failed: "There are no figures until that is mended.",
    stopped: "Stopped.",
  };
  return el(
    "div.foot.row",
    {},
    el("span.quiet.grow", { role: "status" }, words[stage]),
    stage === "working" && [
      el("progress", { "aria-label": "Work done", value: found?.share ?? 0 }),
      button("Stop", stop),
    ],
    stage === "stopped" && button("Work out", weigh),
  );
}

export const BalanceView = component(() => {
  watch(question, (_, __, onCleanup) => [weigh(), onCleanup(() => runs++)], { immediate: true });
  return () => {
    const { stage, found, problems } = own;
    const summary = found?.summary.map((each) => el("p", {}, each));
    const parts = found && [found.gains.length > 0 && chart(found.gains), found.members.map(standing)];
    return el(
      "section.panel#balance",
      { "aria-label": "Balance", "data-state": stage },
      el(
        "div.scroll",
        { tabindex: 0 },
        mistakes(),
        notices(problems),
        found && stage !== "done" && el("p.quiet", {}, "So far, which may yet change:"),
        el("div#balance-summary", {}, summary),
        el("div.parts", {}, parts),
      ),
      foot(),
    );
  };
});
