// The Table view's controls: one for any field, and a form for any event.

import { newest } from "./api.js";
import { $, button, capital, el, fill, focusIn, notices, option } from "./dom.js";
import { game, move, went } from "./table-game.js";

const ask = newest();
// What each event's form holds, so that the next attack starts from the last.
const forms = new Map();
let onShow = [];
// The event that was undone, while it is in its form.
let undone = null;

const send = (name, filled) => move("send", { name, filled });

function held() {
  if (!forms.has($("kind").value)) forms.set($("kind").value, {});
  return forms.get($("kind").value);
}

export async function offerEvents({ events, cards }, comeBack) {
  undone = comeBack;
  if (undone) forms.set(undone.name, { ...undone.filled });
  if (undone) delete $("controls").dataset.shape;
  const chosen = undone?.name ?? $("kind").value;
  const [bare, others] = [true, false].map((kind) => events.filter((each) => each.bare === kind));
  fill($("kind"), others.map(({ name, label }) => option(name, capital(label))));
  const isKnown = others.some(({ name }) => name === chosen);
  $("kind").value = isKnown && cards.length > 0 ? chosen : cards.length === 0 ? "enter" : others[0].name;
  const now = ({ name, label }) => button(capital(label), () => send(name, {}), { name });
  keepingFocus($("bare"), bare.map(now));
  await showForm();
}

async function showForm() {
  const name = $("kind").value;
  const reply = await ask("table/form", { name, filled: forms.get(name) ?? {} });
  if (!reply) return;
  if (reply.failed) return fill($("refusal"), notices(reply.problems));
  const { doc, controls, blows, plain } = reply;
  onShow = controls;
  const isPassedOver = (blow) => undone?.name === name && undone.filled.blow && undone.filled.blow !== blow.name;
  const shape = JSON.stringify([name, controls.map((each) => [each.name, each.main, each.choices])]);
  const actions = el(
    "div.row.actions",
    {},
    plain && el("button.primary", { name: "go" }, $("kind").selectedOptions[0].text),
    blows.map((blow) => el(isPassedOver(blow) ? "button" : "button.primary", { name: blow.name, value: blow.name, title: blow.doc }, capital(blow.label))),
    !plain && blows.length === 0 && el("p.quiet", {}, "No blow is on offer for this."),
  );
  // Controls that are still the right ones stay, with whatever is being typed in them.
  if ($("controls").dataset.shape === shape) return keepingFocus($("actions"), actions);
  $("controls").dataset.shape = shape;
  forms.set(name, Object.fromEntries(controls.map((each) => [each.name, each.value])));
  const isMain = (each) => each.main || each.value.length > 0;
  const fields = (some) => el("div.fields", {}, some.map((each) => control(each, held())));
  const more = controls.filter((each) => !isMain(each));
  const open = name === "override";
  keepingFocus($("controls"), [
    doc && el("p.quiet", {}, doc),
    fields(controls.filter(isMain)),
    more.length > 0 && el("details", { open }, el("summary", {}, "More"), fields(more)),
    el("div", { id: "actions" }, actions),
  ]);
}

function keepOnly(wanted) {
  const filled = forms.get($("kind").value) ?? {};
  for (const { name } of onShow.filter((each) => filled[each.name]?.length > 0 && !wanted(each))) {
    delete filled[name];
    delete $("controls").dataset.shape;
  }
}

function keepingFocus(parent, children) {
  const name = focusIn(parent)?.name;
  fill(parent, children);
  if (name) [...parent.querySelectorAll("[name]")].find((each) => each.name === name)?.focus();
}

/** What is put into it goes into `filled`. A flag that has a `usual` value is a tick. */
export function control({ name, label, kind, choices, needed, value, doc = "", hint = "", usual = "", numeric = false }, filled) {
  const said = (choice) => game.view.cards.find(({ id }) => id === choice)?.name ?? choice.replaceAll("_", " ");
  const set = (held) => {
    filled[name] = held;
  };
  if (usual && choices.join() === "yes,no") {
    const box = el("input", { type: "checkbox", name, checked: (value || usual) === "yes" });
    box.oninput = () => set(box.checked ? "yes" : "no");
    return el("label.inline", {}, box, capital(label));
  }
  if (kind === "several") {
    const boxes = choices.map((each) =>
      el("input", { type: "checkbox", name, value: each, checked: value.includes(each) }),
    );
    const oninput = () => set(boxes.filter((box) => box.checked).map((box) => box.value));
    const labels = boxes.map((box) => el("label.inline", {}, box, said(box.value)));
    return el("fieldset", { title: doc, oninput }, el("legend", {}, capital(label)), labels);
  }
  const oninput = ({ target }) => set(target.value.trim());
  const options = [!needed && option("", usual ? `(${said(usual)})` : "(not said)"), choices.map((each) => option(each, said(each)))];
  const input =
    kind === "choice"
      ? el("select", { name, value, oninput }, options)
      : el("input", { name, value, oninput, placeholder: usual || hint, autocomplete: "off", inputMode: numeric ? "numeric" : "text" });
  return el("label", { title: doc }, capital(label), input);
}

$("kind").onchange = showForm;
$("controls").onchange = ({ target }) => {
  // The first field says who acts, and what was chosen for one is seldom right for the next.
  if (target.name === onShow[0].name && target.matches("select") && $("kind").value !== "enter") {
    keepOnly(({ needed, name }) => needed || name === target.name);
  }
  showForm();
};
$("event").onsubmit = async (event) => {
  event.preventDefault();
  const name = $("kind").value;
  const blow = event.submitter?.value;
  const sent = await send(name, { ...held(), ...(blow && { blow }) });
  if (!went(sent) || name !== $("kind").value) return;
  undone = null;
  // What is under "More", such as an advantage, holds for one event.
  keepOnly(({ main }) => main && name !== "enter");
  if (!$("event").hidden) showForm();
};
