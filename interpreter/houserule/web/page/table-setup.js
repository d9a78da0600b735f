// Before a game: go on with one that is kept, or start a new one.

import { call } from "./api.js";
import { desk, shown } from "./desk.js";
import { $, button, el, fill, group, notices, option } from "./dom.js";
import { draft } from "./edits.js";
import { DICE, game, move } from "./table-game.js";

// What each entry of the cast menu sends.
let casts = new Map();
let isChosen = false;

export async function showSetup() {
  const body = { draft: draft() };
  const [view, offered] = await Promise.all([call("table", body), call("encounters", { ...body, tried: [] })]);
  if (view.failed || view.playing || game.view.playing) return;
  const { journals, suggests, players } = view;
  const isNew = $("setup").hidden;
  offerCasts(offered, players ? Object.keys(journals.about) : []);
  $("kept").hidden = journals.found.length === 0;
  fill($("journals"), journals.found.map((name, at) => kept(name, journals.about[name], at === 0)));
  fill($("setup-problems"), notices(offered.problems ?? []));
  $("suggestion").hidden = !suggests;
  $("suggested").value = suggests ?? "";
  $("suggestion").lastElementChild.textContent = `Keep initiative and turns, with ${suggests}`;
  const dice = isNew ? (players ? "players" : "ask") : $("first-dice").value;
  const modes = Object.entries(DICE).filter(([mode]) => players || mode !== "players");
  fill($("first-dice"), modes.map(([mode, words]) => option(mode, words)));
  $("first-dice").value = modes.some(([mode]) => mode === dice) ? dice : "ask";
  if (isNew) {
    $("journal").value = journals.free;
    fill($("kept-problems"));
  }
  $("setup").hidden = false;
}

function offerCasts({ own = [], starts = [] }, parties) {
  const chosen = $("cast").value;
  const encounter = desk.scenario;
  casts = new Map();
  const entry = (value, label, sent) => {
    casts.set(value, sent);
    return option(value, label);
  };
  const saved = ({ name, title, text }) => entry(name, title ?? shown(name), { cast: { name, text } });
  const example = ({ name, title, text }) => entry(name, title ?? "An example", { cast: { text } });
  fill(
    $("cast"),
    encounter && entry("odds", "The encounter in the Odds view", { cast: encounter }),
    own.filter(({ name, test }) => !test && name !== encounter?.name).map(saved),
    parties.map((party) => entry(`party ${party}`, `The party of ${party}`, { party })),
    entry("", "Nobody yet", {}),
    group("Examples", starts.map(example)),
  );
  if (isChosen && casts.has(chosen)) $("cast").value = chosen;
}

function kept(journal, about, isNewest) {
  const when = about && new Date(1000 * about.when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const properties = { className: isNewest ? "primary" : "", ariaLabel: `Go on with ${journal}` };
  return el(
    "li.row",
    {},
    el(
      "div.grow",
      {},
      el("b", {}, journal),
      about && el("p.quiet", {}, `${about.rules} · ${when}`),
      about && el("p.quiet", {}, about.last),
    ),
    button("Go on", () => resume(journal, false), properties),
  );
}

async function resume(journal, force) {
  tell(await move("resume", { draft: draft(), journal, force }), journal, $("kept-problems"));
}

function tell(reply, journal, place) {
  if (!reply?.failed) return;
  fill(place, notices(reply.problems), reply.can_force && button("Go on anyway", () => resume(journal, true)));
  place.scrollIntoView({ block: "nearest" });
}

$("cast").onchange = () => {
  isChosen = true;
};
$("fresh").onsubmit = async (event) => {
  event.preventDefault();
  const journal = $("journal").value.trim();
  const addons = $("suggested").checked && $("suggested").value ? [$("suggested").value] : [];
  const begun = { draft: draft(), journal, dice: $("first-dice").value, addons };
  tell(await move("begin", { ...begun, ...casts.get($("cast").value) }), journal, $("setup-problems"));
};
