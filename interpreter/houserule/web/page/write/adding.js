// Adds lines to the user's own rules, and starts a variant where there are none.

import { adopt, inTurn, look } from "../files/texts.js";
import { isOwn, isRules, keep, openNew, setText, shown, state, stemOf, textOf, verdict } from "../store.js";

/** A variant lies beside its base, so that the two can be passed on together. */
export function vary() {
  const { rules } = state;
  const [stem, home] = [stemOf(rules), shown(rules).replace(/[^/]*$/, "")];
  const base = isOwn(rules) ? JSON.stringify(rules.replace(/.*\/(?=.)/, "./")) : rules;
  const hint = "# “Rules in force”, beside this, has examples to start from and rules to change.";
  const text = `## A variant of ${stem}.\nextends ${base}\n\n${hint}\n\n`;
  adopt(rules);
  openNew(isOwn(rules) ? `${home}${stem}-variant` : `my-${stem}`, text);
  // It goes on with the same encounter.
  keep(`encounter ${state.rules}`, state.encounter);
  state.view = "write";
  state.caret = { name: state.rules, from: text.length, to: text.length };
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
