// The Write view: the file that is open, and the mistakes in its rules.

import { Editor } from "../editor.js";
import { fileButtons, fileState } from "../files/bar.js";
import { unreadable } from "../files/texts.js";
import { checked, isEdited, isOwn, isRules, openNew, shown, state, textOf, verdict } from "../store.js";
import { button, component, counted, el, group, notices, option, select, told, worded } from "../ui.js";
import { h } from "../vue.js";
import { isBlank, varyInstead } from "./adding.js";
import { imports, looksLikeTable } from "./importing.js";
import { visit } from "./reference.js";

/** @type {Api.Problem[]} */
const NONE = [];

const canImport = () => state.file !== null && isOwn(state.file) && isRules(state.file);

/** @type {(text: string, paste: () => void) => boolean} */
const takePaste = (text, paste) => canImport() && looksLikeTable(text) && imports.push({ text, paste }) > 0;

/** @type {(problem: Api.Problem) => Child} */
function listed(problem) {
  const go = () => visit(problem.in ?? "", problem.from, problem.to);
  const related = problem.related.map((other) => worded(` (${other})`));
  return el(
    `li.${problem.severity}`,
    {},
    problem.place && button(problem.place, go, { class: "place" }),
    " ",
    told(problem),
    related,
  );
}

/** @type {(problems: Api.Problem[]) => Child} */
function foot(problems) {
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = problems.length - errors;
  const counts = [errors && counted(errors, "mistake"), warnings && counted(warnings, "warning")].filter(Boolean);
  const words = checked.failure ? "Not checked" : verdict() && (counts.join(", ") || "No mistakes");
  const tone = errors ? "error" : warnings ? "warning" : "fine";
  const said = el(`span.${tone}#verdict`, { role: "status", "aria-busy": checked.pending }, words);
  const hint = el("span.quiet", {}, "Esc, then Tab, leaves the editor.");
  return el(
    "div.foot",
    {},
    el("p", {}, said, hint),
    el("ul.problems#problems", { "aria-busy": checked.pending }, problems.map(listed)),
  );
}

/** What a new variant takes over, until something is written in it. */
function foundation() {
  const { book, layers = [] } = verdict() ?? {};
  if (!book || !isBlank()) return null;
  const names = layers.map(({ name }) => name);
  const variants = new Intl.ListFormat("en-GB").format(names.slice(1, names.indexOf(book)));
  return el(
    "p.notice.warning.row#foundation",
    {},
    el("span.grow", {}, `This variant has all the house rules of ${variants}, as well as the book’s.`),
    button(`Start from the book alone (${book})`, () => varyInstead(book)),
  );
}

export const WritePanel = component(() => () => {
  const { file } = state;
  const layers = verdict()?.layers ?? [{ name: shown(state.rules), files: file ? [file] : [] }];
  const problems = checked.failure?.problems ?? verdict()?.problems ?? NONE;
  const marked = (/** @type {string} */ name) => option(name, shown(name) + (isEdited(name) ? " •" : ""));
  const apart = file && !layers.some(({ files }) => files.includes(file)) && marked(file);
  const menu = layers.map(({ name, files }) => group(name, files.map(marked)));
  // A copy of a file is a whole ruleset only if that file is all the rules that it has.
  const whole = layers.find(({ files }) => files.filter(isRules).join() === file);
  const text = file ? textOf(file) : undefined;
  return el(
    "section.panel#write",
    { "aria-label": "Rules", hidden: state.view !== "write" },
    el(
      "div.bar",
      {},
      select({ id: "file", "aria-label": "File" }, file, (name) => (state.file = name), menu, apart),
      fileState(file, "saved"),
      whole && text && !isOwn(file ?? "") && button("Edit a copy", () => openNew(`my-${whole.name}`, text)),
      canImport() && button("Import a table", () => imports.push({ text: "" })),
      fileButtons(file),
    ),
    notices(unreadable.get(file ?? "") ?? []),
    foundation(),
    h(Editor, { id: "editor", name: file, label: "Rules", problems, takePaste }),
    foot(problems),
  );
});
