// A question that waits: the faces of real dice, or a choice.

import { query } from "../api.js";
import { bound, button, capital, component, el, tell, told } from "../ui.js";
import { reactive } from "../vue.js";
import { formOf } from "./dock.js";
import { move, table } from "./game.js";

// A larger die is typed.
const MOST_KEYS = 20;

const typed = reactive({ text: "", note: "", isTotal: false });
/** @type {string[]} The roll that is being given, and those that were entered before its reply came. */
const entered = [];

const waiting = () => table.now?.game?.prompt;

/** @type {(text: string) => Promise<void>} Rolls can be typed one after another, faster than they are answered. */
async function give(text) {
  typed.text = "";
  if (entered.push(text) > 1) return;
  while (entered.length > 0 && waiting()?.faces) {
    if (!(await move("table/roll", { text: entered[0], total: typed.isTotal }))) {
      // It goes back in its box, and what was typed after it belongs to rolls that have not come.
      entered.push(typed.text);
      typed.text = entered.shift() ?? "";
      break;
    }
    entered.shift();
    typed.isTotal = false;
  }
  if (!waiting()?.faces) {
    entered.push(typed.text);
    typed.text = "";
  }
  const unused = entered.splice(0).filter(Boolean);
  if (unused.length > 0) tell(`No roll took ${unused.join(", ")}.`);
}

/** @type {(reply: Args<"table/answer">) => Promise<void>} */
async function answer(reply) {
  if (await move("table/answer", reply)) Object.assign(typed, { text: "", note: "", isTotal: false });
}

/** @type {(label: string, props: Props, ...beside: Child[]) => VNode} */
const entry = (label, props, ...beside) =>
  el(
    "div.row.entry",
    {},
    el("label.grow", {}, label, el("input", { ...bound(typed, "text"), ...props })),
    ...beside,
    el("button.primary", {}, "OK"),
  );

/** @type {(faces: number[][], prompt: Api.Waiting, sum: Query<string>) => Child[]} */
function dice(faces, { is_face, bonus }, sum) {
  const given = typed.text.split(/[\s,]+/).filter(Boolean);
  const isOne = faces.length === 1;
  const [low, high] = faces[Math.min(given.length, faces.length - 1)] ?? [0, -1];
  const press = (/** @type {number} */ face) => () =>
    isOne ? give(`${face}`) : (typed.text = [...given, face].join(" "));
  const keyProps = { class: { repeats: !isOne }, disabled: !isOne && given.length >= faces.length };
  const keys = Array.from({ length: high - low < MOST_KEYS ? high - low + 1 : 0 }, (_, at) =>
    button(low + at, press(low + at), keyProps),
  );
  const rubOut = button("⌫", () => (typed.text = given.slice(0, -1).join(" ")), {
    "aria-label": "Rub out",
    class: "repeats",
  });
  const left = faces.length - given.length;
  const soFar = left > 0 ? `${left} more to go` : !sum.pending && (sum.failure ? told(sum.problems[0]) : sum.reply);
  const shows = `What ${isOne ? "the" : "each"} die shows, with no bonus`;
  const total = bonus
    ? `The total, with the bonus of ${bonus > 0 ? "+" : ""}${bonus}`
    : "The total of that roll, all added up";
  return [
    entry(typed.isTotal ? total : shows, { inputmode: isOne ? "numeric" : "text" }, !isOne && rubOut),
    !typed.isTotal && [
      el("output.sum", { class: { reason: sum.failure && left <= 0 } }, given.length > 0 && soFar),
      el("div.keys", { role: "group", "aria-label": "Faces" }, keys),
    ],
    el(
      "div.row.lesser",
      {},
      button("Roll for me", () => answer({})),
      button("Roll the rest", () => answer({ roll_rest: true })),
      (!is_face || bonus !== 0) &&
        button(typed.isTotal ? "Give the faces" : "Give a total", () => (typed.isTotal = !typed.isTotal)),
    ),
  ];
}

/** @type {(prompt: Api.Waiting) => Child[]} */
function choice({ options, low, high, default: usual }) {
  const picks = options.map(({ name, text, effect }) => {
    const props = { value: name, class: { usual: name === usual } };
    const choose = () => answer({ choice: name, note: typed.note });
    return button([el("b", {}, capital(text)), effect && el("span", {}, effect)], choose, props);
  });
  const note = el("label.inline.note", {}, "Say how, if you like", el("input", bound(typed, "note")));
  // A tap on an option answers at once, so the note comes before them.
  if (options.length > 0) return [note, el("div.options", {}, picks)];
  return [entry(low === null ? "Answer" : `From ${low} to ${high}`, { placeholder: usual }), note];
}

/** A roll that a player has made while the others are still giving theirs. */
const ahead = reactive({ text: "", isTotal: false, isHeld: false });

/** @type {(roll: string) => VNode} */
export function early(roll) {
  const hold = (/** @type {boolean} */ isHeld) => (ahead.isHeld = isHeld && ahead.text.trim() !== "");
  if (ahead.isHeld) {
    const kept = el("p.quiet.grow", {}, `Your ${roll}, ${ahead.text}, will follow.`);
    const change = button("Change", () => hold(false));
    return el("div.row", {}, kept, change);
  }
  const label = `Your ${roll}: ${ahead.isTotal ? "the total, with any bonus" : "what the dice show, with no bonus"}`;
  const box = el("label.grow", {}, label, el("input", bound(ahead, "text")));
  const other = button(ahead.isTotal ? "Give the faces" : "Give a total", () => (ahead.isTotal = !ahead.isTotal));
  const rows = [el("div.row.entry", {}, box, el("button.primary", {}, "OK")), el("div.row.lesser", {}, other)];
  return formOf(() => hold(true), { id: "early" }, rows);
}

/** Once that roll is asked for, it is given. If it was still being typed, it moves to the question's own box. */
export function giveEarly() {
  const { text, isTotal, isHeld } = ahead;
  if (!text || table.now?.game?.coming) return;
  Object.assign(ahead, { text: "", isTotal: false, isHeld: false });
  if (!waiting()?.faces) return tell(`No roll took ${text}.`);
  Object.assign(typed, { text, isTotal });
  if (isHeld) give(text.trim());
}

function submit() {
  const [prompt, text] = [waiting(), typed.text.trim()];
  if (prompt?.faces) return text && give(text);
  // Enter in the note must not take the default unasked.
  if (prompt?.options.length) return /** @type {HTMLElement?} */ (document.querySelector(".options .usual"))?.focus();
  answer({ choice: text || null, note: typed.note });
}

export const Prompt = component(() => {
  const isAdding = () => waiting()?.faces && typed.text.trim() && !typed.isTotal;
  const sum = query("table/sum_of", () => (isAdding() ? { faces: typed.text } : null), { on: "table" });
  return () => {
    const prompt = waiting();
    if (!prompt) return null;
    return formOf(
      submit,
      { id: "prompt", "aria-label": "Prompt" },
      el("div", {}, el("p.who", {}, prompt.who, prompt.secret && " (in secret)"), el("h2", {}, capital(prompt.text))),
      prompt.faces ? dice(prompt.faces, prompt, sum) : choice(prompt),
    );
  };
});
