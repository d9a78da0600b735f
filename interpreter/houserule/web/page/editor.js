// CodeMirror on a file of the store, with the colours and mistakes that the workbench finds.

import * as CM from "../codemirror/index.js";
import { query } from "./api.js";
import { isOwn, isRules, setText, state, textOf } from "./store.js";
import { button, el, told } from "./ui.js";
import { defineComponent, render, watch } from "./vue.js";
import { extending } from "./write/adding.js";
import { assistance } from "./write/assistance.js";

/** Decorations that follow the text as it is edited, until `set` replaces them. */
function decorations() {
  /** @type {CM.StateEffectType<CM.Range<CM.Decoration>[]>} */
  const set = CM.StateEffect.define();
  const field = CM.StateField.define({
    create: () => CM.Decoration.none,
    update(old, change) {
      const fresh = change.effects.find((effect) => effect.is(set));
      return fresh ? CM.Decoration.set(fresh.value, true) : old.map(change.changes);
    },
    provide: (self) => CM.EditorView.decorations.from(self),
  });
  return { set, field };
}

export const yaml = await CM.languages.filter(({ name }) => name === "YAML")[0].load();
const [colours, mistakes] = [decorations(), decorations()];

// CodeMirror's own colours, for YAML, made lighter where the page is dark.
const onEitherGround = CM.HighlightStyle.define(
  CM.defaultHighlightStyle.specs.flatMap(({ tag, color }) =>
    color ? { tag, color: `light-dark(${color}, color-mix(in srgb, ${color} 35%, white))` } : [],
  ),
);

class Remark extends CM.WidgetType {
  /** @param {Api.Problem} problem */
  constructor(problem) {
    super();
    this.problem = problem;
  }

  /** @param {CM.EditorView} view */
  toDOM(view) {
    const { problem } = this;
    const mend = () => {
      // The mark has followed whatever was typed since the check.
      view.state.field(mistakes.field).between(0, view.state.doc.length, (from, to, { spec }) => {
        if (spec.problem === problem && problem.fix !== null)
          view.dispatch({ changes: { from, to, insert: problem.fix } });
      });
      const text = view.state.doc.toString();
      if (problem.extends) view.dispatch({ changes: difference(text, extending(text, problem.extends)) });
      view.dispatch({ effects: mistakes.set.of([]) });
      view.focus();
    };
    const mending = (problem.fix ?? problem.extends) !== null && !view.state.readOnly && button("Fix", mend);
    const dom = document.createElement("div");
    render(el(`div.remark.${problem.severity}`, {}, el("span", {}, told(problem)), mending), dom);
    return dom;
  }
}

/** @type {(problem: Api.Problem, doc: CM.Text) => CM.Range<CM.Decoration>[]} */
function marksOf(problem, doc) {
  const [from, to] = [problem.from, problem.to].map((at) => Math.min(at, doc.length));
  const remark = CM.Decoration.widget({ widget: new Remark(problem), block: true, side: 1 });
  const wave = CM.Decoration.mark({ class: `wave ${problem.severity}`, problem });
  const place = to > from ? wave.range(from, to) : CM.Decoration.widget({ widget: new Nothing(), problem }).range(from);
  return [remark.range(doc.lineAt(from).to), place];
}

class Nothing extends CM.WidgetType {
  toDOM = () => document.createElement("span");
}

/** @type {(old: string, now: string) => CM.ChangeSpec} The one stretch that differs, so that the cursor stays. */
function difference(old, now) {
  let [from, end] = [0, 0];
  const shorter = Math.min(old.length, now.length);
  while (from < shorter && old[from] === now[from]) from++;
  while (end < shorter - from && old.at(-1 - end) === now.at(-1 - end)) end++;
  return { from, to: old.length - end, insert: now.slice(from, now.length - end) };
}

/** @typedef {{name: string | null, label: string, problems: Api.Problem[], takePaste?: (text: string, paste: () => void) => boolean}} Editing */

/** @param {Editing} props `takePaste` gives true where it has dealt with the text. */
function setUp(props) {
  const view = new CM.EditorView();
  const text = () => (props.name ? textOf(props.name) : undefined);
  // Nothing can be typed, or seem to be, before the file has come.
  const opened = () => (text() === undefined ? null : props.name);

  /** @type {(name: string) => CM.Extension} */
  const extensions = (name) => [
    CM.basicSetup,
    CM.syntaxHighlighting(onEitherGround),
    CM.keymap.of([CM.indentWithTab]),
    CM.EditorState.languageData.of(() => [{ commentTokens: { line: "#" } }]),
    CM.EditorView.contentAttributes.of({ "aria-label": props.label }),
    CM.EditorView.domEventHandlers({
      paste(event) {
        const pasted = event.clipboardData?.getData("text/plain") ?? "";
        return props.takePaste?.(pasted, () => view.dispatch(view.state.replaceSelection(pasted)));
      },
      // A dropped file is the page's to open, and no text for the editor.
      drop: (event) => Boolean(event.dataTransfer?.files.length),
    }),
    CM.EditorView.updateListener.of(({ docChanged, state: { doc } }) => {
      if (docChanged && doc.toString() !== textOf(name)) setText(name, doc.toString());
    }),
    isRules(name) ? assistance(name, text() ?? "") : /\.[ct]sv$/i.test(name) ? [] : yaml,
    [colours.field, mistakes.field, CM.EditorState.readOnly.of(!isOwn(name))],
  ];

  /** @type {(now: [string | null, string | undefined], was: unknown[]) => void} */
  const follow = ([name, doc = ""], [before]) => {
    const shown = view.state.doc.toString();
    // A completion that is still on its way needs the usual set-up to come back to.
    const empty = [CM.basicSetup, CM.EditorView.editable.of(false)];
    if (name !== before) view.setState(CM.EditorState.create({ doc, extensions: name ? extensions(name) : empty }));
    else if (doc !== shown)
      view.dispatch({ changes: difference(shown, doc), annotations: CM.isolateHistory.of("full") });
  };
  watch([opened, text], follow, { immediate: true });

  const colouring = query("writing/colours", () => (isRules(opened() ?? "") ? { text: text() ?? "" } : null), {
    delay: 40,
  });
  watch(
    () => !colouring.pending && colouring.reply,
    (found) => {
      const marks = (found || []).filter(([from, to]) => to > from && to <= view.state.doc.length);
      const ranges = marks.map(([from, to, kind]) => CM.Decoration.mark({ class: `is-${kind}` }).range(from, to));
      if (found) view.dispatch({ effects: colours.set.of(ranges) });
    },
  );

  /** @type {(now: [Api.Problem[], string | null]) => void} */
  const mark = ([problems, name]) => {
    const own = problems.filter((each) => each.in === name || (each.in === "scenario" && name === state.encounter));
    view.dispatch({ effects: mistakes.set.of(own.flatMap((each) => marksOf(each, view.state.doc))) });
  };
  watch([() => props.problems, opened], mark, { immediate: true });

  /** @type {(now: [typeof state.caret, string | null]) => void} */
  const point = ([caret, name]) => {
    if (caret?.name !== name || !caret) return;
    const [anchor, head] = [caret.from, caret.to].map((at) => Math.min(at, view.state.doc.length));
    view.dispatch({ selection: { anchor, head }, effects: CM.EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.focus();
    state.caret = null;
  };
  watch([() => state.caret, opened], point, { flush: "post" });

  return () =>
    el("div.editor", { onVnodeMounted: (node) => node.el?.append(view.dom), onVnodeUnmounted: () => view.destroy() });
}

export const Editor = defineComponent(setUp, { props: ["name", "label", "problems", "takePaste"] });
