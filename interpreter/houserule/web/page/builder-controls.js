// One control of the builder, for a field, a setting or a prompt of any type.

import { button, capital, el, option } from "./dom.js";
import { sweep } from "./odds.js";

export const spoken = (name) => String(name).replace(/[-_]/g, " ");

const isYes = (text) => /^(yes|true|on)$/i.test(text ?? "");

/** About six values around the one that it has. */
function around(text) {
  const value = Number(text) || 0;
  const step = Math.max(1, Math.round(Math.abs(value) / 5));
  const first = value > 0 ? Math.max(1, value - 2 * step) : value;
  return `${first}..${first + 5 * step}${step > 1 ? `:${step}` : ""}`;
}

/** `usual` holds where there is no `value`. With `sweep`, the name that `--sweep` would take. */
export function control(declared, given, onChange) {
  const { name, kind, choices = [], doc = "", needed = false, label = capital(spoken(name)) } = declared;
  const { key, value = "", usual = "" } = given;
  const isChoice = choices.length > 0 && (kind === "choice" || kind === "entity");
  let input;
  if (kind === "flag") {
    input = el("input", { type: "checkbox", role: "switch", checked: isYes(value || usual) });
    input.onchange = () => onChange(input.checked ? "yes" : "no");
  } else if (isChoice) {
    const unsaid = !needed && option("", usual && !value ? spoken(usual) : "(as usual)");
    const offered = [...new Set([...choices, ...(value ? [value] : [])])].filter((each) => needed || value || each !== usual);
    input = el("select", { value }, unsaid, offered.map((each) => option(each, spoken(each))));
    input.onchange = () => onChange(input.value);
  } else {
    const inputMode = kind === "number" ? "numeric" : "text";
    input = el("input", { value, placeholder: usual, autocomplete: "off", inputMode });
    input.oninput = () => Object.assign(input.dataset, { typing: "yes" });
    input.onchange = () => {
      delete input.dataset.typing;
      onChange(input.value.trim());
    };
  }
  input.dataset.key = key;
  const values = kind === "number" ? around(value || usual) : kind === "flag" ? "no,yes" : kind === "choice" && choices.join();
  const about = { className: "sweep", ariaLabel: `Try several values of ${given.sweep}`, title: "Try several values" };
  const sweeping = given.sweep && values && button("↔", () => sweep(`${given.sweep}=${values}`), about);
  const labelled = kind === "flag" ? el("label.inline", {}, input, label) : el("label", {}, label, input);
  return el(`div.control.is-${kind}-control`, { title: doc }, labelled, sweeping);
}
