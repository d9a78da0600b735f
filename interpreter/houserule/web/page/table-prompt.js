// A question that waits: the faces of real dice, or a choice.

import { newest } from "./api.js";
import { $, button, capital, el, fill, worded } from "./dom.js";
import { move } from "./table-game.js";

// A larger die is typed.
const MOST_KEYS = 20;
const askSum = newest();

const answer = (reply) => move("answer", { note: "", roll_rest: false, ...reply });

export function showPrompt(prompt) {
  if (prompt.kind === "roll") showFaces(prompt);
  else showChoice(prompt);
}

function heading({ who, secret }, text) {
  return el("div", {}, el("p.who", {}, who, secret && " (in secret)"), el("h2", {}, text));
}

function rollHeading(prompt) {
  return heading(prompt, `${capital(prompt.roll.purpose)}: ${prompt.roll.words}`);
}

const rolledForYou = () => [
  button("Roll for me", () => answer({})),
  button("Roll the rest", () => answer({ roll_rest: true })),
];

/** A touch screen's keyboard would cover the keys. */
function offerTyping(input) {
  if (!matchMedia("(pointer: coarse)").matches) input.focus();
}

function showFaces(prompt) {
  const { handful, is_face: isFace } = prompt.roll;
  const isOne = handful?.length === 1;
  const typed = el("input", { autocomplete: "off", required: true, inputMode: isOne ? "numeric" : "text" });
  const [sum, keys] = [el("output.sum"), el("div.keys", { role: "group", ariaLabel: "Faces" })];
  const given = () => typed.value.split(/[\s,]+/).filter(Boolean);

  async function update() {
    const count = given().length;
    showKeys(handful?.[Math.min(count, handful.length - 1)], count >= handful?.length);
    askSum.forget();
    const isShort = count < (handful?.length ?? 1) && !/[^\d\s,-]/.test(typed.value);
    sum.className = "sum";
    if (isShort) return fill(sum, count > 0 && `${handful.length - count} more to go`);
    const reply = await askSum("table/sum", { faces: typed.value });
    if (!reply || reply.failed) return;
    sum.className = reply.wrong ? "sum fault" : "sum";
    fill(sum, reply.sum ?? worded(capital(reply.wrong)));
  }

  function press(face) {
    if (isOne) return answer({ faces: String(face) });
    typed.value = [...given(), face].join(" ");
    update();
  }

  function showKeys(die, isFull) {
    const [low, high] = die ?? [0, -1];
    const faces = Array.from({ length: high - low < MOST_KEYS ? high - low + 1 : 0 }, (_, at) => low + at);
    if (keys.dataset.die !== String(die)) {
      keys.dataset.die = String(die);
      fill(keys, faces.map((face) => button(String(face), () => press(face), { className: isOne ? "" : "repeats" })));
    }
    for (const key of keys.children) key.disabled = isFull && !isOne;
  }

  function rubOut() {
    typed.value = given().slice(0, -1).join(" ");
    update();
  }

  typed.oninput = update;
  fill(
    $("prompt"),
    rollHeading(prompt),
    el(
      "div.row.entry",
      {},
      el("label.grow", {}, isOne ? "What the die shows, with no bonus" : "What each die shows, with no bonus", typed),
      !isOne && button("⌫", rubOut, { ariaLabel: "Rub out", className: "repeats" }),
      el("button.primary", {}, "OK"),
    ),
    sum,
    keys,
    el("div.row.lesser", {}, rolledForYou(), !isFace && button("Give a total", () => showTotal(prompt))),
  );
  $("prompt").onsubmit = (event) => {
    event.preventDefault();
    answer({ faces: typed.value });
  };
  update();
  offerTyping(typed);
}

function showTotal(prompt) {
  const typed = el("input", { type: "number", required: true, min: prompt.low ?? "", max: prompt.high ?? "" });
  fill(
    $("prompt"),
    rollHeading(prompt),
    el(
      "div.row.entry",
      {},
      el("label.grow", {}, `The total of ${prompt.roll.words}, all added up`, typed),
      el("button.primary", {}, "OK"),
    ),
    el("div.row.lesser", {}, rolledForYou(), button("Give the faces", () => showFaces(prompt))),
  );
  $("prompt").onsubmit = (event) => {
    event.preventDefault();
    answer({ choice: String(typed.valueAsNumber) });
  };
  typed.focus();
}

function showChoice(prompt) {
  const { text, options, low, high } = prompt;
  const note = el("input", { autocomplete: "off" });
  const typed = el("input", { autocomplete: "off", placeholder: prompt.default ?? "" });
  const choose = (choice) => answer({ choice, note: note.value });
  const pick = ({ name, text: words, effect }) =>
    el(
      name === prompt.default ? "button.usual" : "button",
      { type: "button", value: name, onclick: () => choose(name) },
      el("b", {}, capital(words)),
      effect && el("span", {}, effect),
    );
  const label = low === null ? "Answer" : `From ${low} to ${high}`;
  fill(
    $("prompt"),
    heading(prompt, text),
    options.length > 0
      ? el("div.options", {}, options.map(pick))
      : el("div.row.entry", {}, el("label.grow", {}, label, typed), el("button.primary", {}, "OK")),
    el("label.inline.note", {}, "Say how, if you like", note),
  );
  $("prompt").onsubmit = (event) => {
    event.preventDefault();
    // Enter in the note must not take the default unasked.
    if (options.length > 0) $("prompt").querySelector(".options button").focus();
    else choose(typed.value.trim() || null);
  };
  // Nothing that a second Enter could set off has the focus.
  $("dock").focus({ preventScroll: true });
}
