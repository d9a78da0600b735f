// Adds lines to the user's own rules, and starts a variant where there are none.

import { adopt, inTurn, look } from "../files/texts.js";
import { isOwn, isRules, keep, openNew, setText, shown, state, stemOf, textOf, verdict } from "../store.js";

const HINT = "# “Rules in force”, beside this, has examples to start from and rules to change.";

/** It lies beside its base, so that the two can be passed on together. @type {(rules: string) => void} */
function openVariantOf(rules) {
  const [stem, home] = [stemOf(rules), shown(rules).replace(/[^/]*$/, "")];
  const base = isOwn(rules) ? JSON.stringify(rules.replace(/.*\/(?=.)/, "./")) : rules;
  const text = `## A variant of ${stem}.\nextends ${base}\n\n${HINT}\n\n`;
  adopt(rules);
  openNew(isOwn(rules) ? `${home}${stem}-variant` : `my-${stem}`, text);
  state.view = "write";
  state.caret = { name: state.rules, from: text.length, to: text.length };
}

/** Starts a variant of the rules that are open, which goes on with the same encounter. */
export function vary() {
  openVariantOf(state.rules);
  keep(`encounter ${state.rules}`, state.encounter);
}

/** Whether the rules that are open are a new variant with nothing in it yet. */
export const isBlank = () =>
  isOwn(state.rules) &&
  !state.folder.files.includes(state.rules) &&
  state.file === state.rules &&
  textOf(state.rules)
    ?.replace(/^## A variant of [^\n]*\.\nextends [^\n]*/, "")
    .trim() === HINT;

/** In place of a blank one. @type {(rules: string) => void} */
export function varyInstead(rules) {
  const blank = state.rules;
  openVariantOf(rules);
  setText(blank, null);
}

/** The rule file that additions go into. */
export async function ownFile() {
  if (!isOwn(state.rules)) vary();
  const own = verdict()?.layers[0].files.filter(isRules) ?? [state.rules];
  const name = own.find((each) => each === state.file) ?? own[0];
  if (textOf(name) === undefined) await inTurn(look);
  return name;
}

/** @type {(text: string, base: string) => string} The line goes after the last of its kind, or the opening words. */
export function extending(text, base) {
  const at = (/^[\s\S]*^extends\b.*\n/m.exec(text) ?? /^(#.*\n)*(language .*\n)?/.exec(text))?.[0].length;
  return `${text.slice(0, at)}extends ${base}\n${text.slice(at)}`;
}

/** @type {(name: string, lines: string, bases?: string[]) => void} */
export function append(name, lines, bases = []) {
  const old = (textOf(name) ?? "").trimEnd();
  const text = bases.reduce(extending, old && `${old}\n\n`);
  setText(name, text + lines);
  Object.assign(state, { view: "write", file: name, caret: { name, from: text.length, to: text.length } });
}
