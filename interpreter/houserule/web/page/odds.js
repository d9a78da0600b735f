// The odds of the encounter, which follow every edit: rough at first, and then sharper.

import { call, tellFailure } from "./api.js";
import { chart } from "./chart.js";
import { desk, keep, recall, shown, stemOf } from "./desk.js";
import { $, button, download, el, fill, notices, settled, worded } from "./dom.js";
import { draft } from "./edits.js";
import { whenStale } from "./open-file.js";
import { episode } from "./table-cards.js";

// A request that takes longer than this is ended by the next edit.
const PATIENCE = 10_000;
const MOST_SWEEPS = 2;
const solveSoon = settled(500, solve);
// What is asked beside the rules' own questions, as the dispatcher's `Asking` has it.
const NOTHING_MORE = { of: [], given: "", sweeps: [], against: null, unscripted: true };
let asking = { ...NOTHING_MORE };
let askedOf = null;
let visible = false;
let answered = null;
let sources = null;
let runs = 0;
let job = null;
let waitingSince = null;

export function show(isVisible) {
  visible = isVisible;
  solve();
}

export const whatIsAsked = () => asking;

export function askOf(rules, what) {
  keep(`asking ${rules}`, what);
  askedOf = null;
}

export function sweep(text) {
  const others = asking.sweeps.filter((each) => each.split("=")[0] !== text.split("=")[0]);
  amend({ sweeps: [...others, text].slice(-MOST_SWEEPS) });
  showAsking();
  solve();
}

function amend(changes) {
  asking = { ...asking, ...changes };
  keep(`asking ${desk.rules}`, asking);
}

function showAsking() {
  $("expression").value = asking.of.join("; ");
  $("given").value = asking.given;
  $("unscripted").checked = asking.unscripted;
  const row = (text, at) => {
    const [name, values] = text.split(/=(.*)/);
    const put = (...now) => amend({ sweeps: asking.sweeps.toSpliced(at, 1, ...now) });
    const input = el("input.code.grow", { value: values, autocomplete: "off" });
    input.oninput = () => {
      put(`${name}=${input.value}`);
      solveSoon();
    };
    const drop = () => {
      put();
      showAsking();
      solve();
    };
    return el("div.row", {}, el("label.inline.grow", {}, `Try ${name} at`, input), button("×", drop, { ariaLabel: `Stop trying ${name}` }));
  };
  fill($("sweeps"), asking.sweeps.map(row));
}

function showBases({ bases, against }) {
  const tick = (name) => {
    const box = el("input", { type: "checkbox", checked: against.includes(name) });
    box.onchange = () => {
      amend({ against: box.checked ? [...against, name] : against.filter((each) => each !== name) });
      solve();
    };
    return el("label.inline", {}, box, shown(name));
  };
  const focused = [...$("bases").querySelectorAll("input")].indexOf(document.activeElement);
  fill($("bases"), bases.length > 0 && el("span.quiet", {}, "Beside"), bases.map(tick));
  $("bases").querySelectorAll("input")[focused]?.focus();
}

function showState(state, words, share = 0) {
  $("odds").dataset.state = state;
  $("method").textContent = words;
  $("progress").hidden = $("stop").hidden = state !== "working" && state !== "sharpening";
  $("progress").value = share;
  $("solve").hidden = state !== "stopped";
  $("report").disabled = state !== "done";
}

async function request(route, body) {
  const since = Date.now();
  waitingSince ??= since;
  const reply = await call(route, body);
  waitingSince = null;
  return reply;
}

async function solve() {
  if (!visible || desk.rules === null) return;
  if (!desk.sound) return stop("The odds will follow when the rules have no mistakes.", "waiting");
  if (desk.scenario?.rules !== desk.rules) return stop("Setting up an encounter…", "waiting");
  if (askedOf !== desk.rules) {
    asking = { ...NOTHING_MORE, ...(recall(`asking ${desk.rules}`) ?? (desk.origin && { ...asking, against: null })) };
    askedOf = desk.rules;
    showAsking();
  }
  const body = { draft: draft(), script: desk.scenario, asking };
  const question = JSON.stringify(body);
  if (answered === question) return;
  stop("Working it out…", "working");
  answered = question;
  const mine = runs;
  let reply = await request("odds/start", body);
  if (mine === runs) sources = { stamps: reply.stamps, unsaved: body.draft.unsaved };
  if (mine === runs && reply.job) begin(reply);
  while (mine === runs && take(reply)) reply = await request("odds/more", { job });
}

function begin(reply) {
  job = reply.job;
  $("chart-style").textContent = reply.style;
  showBases(reply);
}

/** Whether there is more to come. */
function take(reply) {
  if (reply.stopped || reply.lost) return stop("Stopped.", "stopped");
  if (reply.problems) {
    const problems = reply.unheard ? [] : reply.problems;
    fill($("odds-problems"), notices(problems.map(unplaced)));
    desk.dispatchEvent(new CustomEvent("answered", { detail: problems }));
  }
  if (reply.failed) {
    answered = null;
    return showState("stopped", reply.unheard ? "Not worked out." : "This question cannot be answered.");
  }
  if (reply.html) {
    $("odds-title").textContent = reply.title ?? "";
    $("headline").textContent = reply.headline;
    chart($("chart"), reply.html, tellOne);
  }
  if (reply.stage === "odds") showState("sharpening", "Sharpening…", reply.share);
  else showState("done", "Click a figure to read a fight in which that happened.");
  if (reply.stage === "done" && reply.idle) fill($("idle"), idle(reply));
  return reply.stage !== "done";
}

function idle({ unreached, fights }) {
  const why =
    unreached.length > 0
      ? ` In ${fights} of these fights, nothing ever reached ${unreached.join(", ")}. Either this encounter cannot lead there, or a \`when\` is never true.`
      : " All that they declare is reached, but none of it moves these figures.";
  return el("p.notice.warning", {}, "Your rules make no clear difference here.", worded(why));
}

// An expression is no file, and has only the one line.
const unplaced = (problem) => (problem.file?.startsWith("--") ? { ...problem, file: null } : problem);

function stop(words, state) {
  runs++;
  answered = sources = null;
  if (waitingSince && (state === "stopped" || Date.now() - waitingSince > PATIENCE)) call("odds/stop");
  if (state !== "stopped") fill($("odds-problems"));
  fill($("idle"));
  $("headline").textContent = "";
  showState(state, words);
}

async function tellOne(title, { column, question, values }) {
  $("fight-title").textContent = title;
  fill($("fight"), el("p.quiet", {}, "Finding one…"));
  $("telling").showModal();
  const reply = await call("odds/example", { job, column: Number(column), question, values: JSON.parse(values) });
  const lost = [{ severity: "warning", message: "these odds are out of date", cure: "work them out again" }];
  fill($("fight"), reply.lines ? episode(reply.lines) : notices(reply.problems ?? lost));
}

desk.addEventListener("checked", solve);
desk.addEventListener("scenario", solve);
whenStale(
  () => sources,
  () => {
    answered = null;
    solve();
  },
);
$("stop").onclick = () => {
  stop("Stopped.", "stopped");
  $("solve").focus();
};
$("solve").onclick = solve;
$("report").onclick = async () => {
  const reply = await call("odds/report", { job });
  if (reply.html) download(`${stemOf(desk.rules)}-odds.html`, reply.html, "text/html");
  else if (reply.failed) tellFailure(reply);
  else stop("These odds are out of date.", "stopped");
};
$("expression").oninput = ({ target: { value } }) => {
  amend({ of: value.split(";").map((each) => each.trim()).filter(Boolean) });
  solveSoon();
};
$("given").oninput = ({ target: { value } }) => {
  amend({ given: value });
  solveSoon();
};
$("unscripted").onchange = ({ target: { checked } }) => {
  amend({ unscripted: checked });
  solve();
};
