// CodeMirror, with the colours and mistakes that the server finds.

import * as CM from "../codemirror/index.js";
import { newest } from "./api.js";
import { button, el, settled, told } from "./dom.js";

/** Decorations that follow the text as it is edited, until `set` replaces them. */
function decorations() {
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

const yaml = await CM.languages.find(({ name }) => name === "YAML").load();
const colours = decorations();
const mistakes = decorations();

// CodeMirror's own colours, for YAML, made lighter where the page is dark.
const onEitherGround = CM.HighlightStyle.define(
  CM.defaultHighlightStyle.specs
    .filter(({ color }) => color)
    .map(({ tag, color }) => ({
      tag,
      color: `light-dark(${color}, color-mix(in srgb, ${color} 35%, white))`,
    })),
);

class Remark extends CM.WidgetType {
  constructor(problem, doc) {
    super();
    this.problem = problem;
    this.doc = doc;
  }

  toDOM(view) {
    const { from, to, fix, severity } = this.problem;
    const mend = () => {
      // After another edit the offsets mean something else, and a new check is on its way.
      if (view.state.doc.eq(this.doc)) view.dispatch({ changes: { from, to, insert: fix } });
      view.focus();
    };
    const mending = fix !== null && !view.state.readOnly && button("Fix", mend);
    return el(`div.remark.${severity}`, {}, el("span", {}, told(this.problem)), mending);
  }
}

export class Editor {
  #ask = newest();
  #colourSoon = settled(40, () => this.#colour());

  /** `onPaste` returns true where it has dealt with the text. `help` is for rule files. */
  constructor(parent, label, { onEdit, onPaste = (_) => false, help = [] }) {
    this.help = help;
    this.view = new CM.EditorView({ parent });
    this.extensions = [
      CM.basicSetup,
      CM.syntaxHighlighting(onEitherGround),
      CM.keymap.of([CM.indentWithTab]),
      CM.EditorState.languageData.of(() => [{ commentTokens: { line: "#" } }]),
      CM.EditorView.contentAttributes.of({ "aria-label": label }),
      CM.EditorView.domEventHandlers({
        paste: (event) => onPaste(event.clipboardData.getData("text/plain")),
        // A dropped file is the page's to open, and no text for the editor.
        drop: ({ dataTransfer: { files } }) => files.length > 0,
      }),
      CM.EditorView.updateListener.of((update) => {
        if (!update.docChanged) return;
        this.#colourSoon();
        onEdit(this.text);
      }),
      colours.field,
      mistakes.field,
    ];
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** Changes the text as an edit that can be undone. */
  set text(insert) {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, annotations: CM.isolateHistory.of("full") });
  }

  open(text, { isRules, readOnly = false }) {
    this.isRules = isRules;
    const language = isRules ? [this.help, CM.indentUnit.of(/^\t/m.test(text) ? "\t" : "    ")] : yaml;
    const extensions = [this.extensions, language, CM.EditorState.readOnly.of(readOnly)];
    this.view.setState(CM.EditorState.create({ doc: text, extensions }));
    this.#colour();
  }

  append(text) {
    const from = this.view.state.doc.length;
    const gap = from === 0 || this.text.endsWith("\n\n") ? "" : this.text.endsWith("\n") ? "\n" : "\n\n";
    this.view.dispatch({ changes: { from, insert: gap + text } });
    this.select(from + gap.length, from + gap.length);
  }

  /** Adds an `extends` line after the last, or else at the top. */
  extend(base) {
    const last = [...this.text.matchAll(/^extends\b.*/gm)].pop();
    const changes = last ? { from: last.index + last[0].length, insert: `\nextends ${base}` } : { from: 0, insert: `extends ${base}\n` };
    this.view.dispatch({ changes });
  }

  paste(text) {
    this.view.dispatch(this.view.state.replaceSelection(text));
    this.view.focus();
  }

  select(from, to) {
    const [anchor, head] = [from, to].map((at) => Math.min(at, this.view.state.doc.length));
    const effects = CM.EditorView.scrollIntoView(anchor, { y: "center" });
    this.view.dispatch({ selection: { anchor, head }, effects });
    this.view.focus();
  }

  mark(problems) {
    const { doc } = this.view.state;
    const marks = problems.flatMap((problem) => {
      const [from, to] = [problem.from, problem.to].map((at) => Math.min(at, doc.length));
      const line = doc.lineAt(from);
      const remark = CM.Decoration.widget({ widget: new Remark(problem, doc), block: true, side: 1 });
      const wave = CM.Decoration.mark({ class: `wave ${problem.severity}` });
      const end = Math.min(to, line.to);
      return [remark.range(line.to), ...(end > from ? [wave.range(from, end)] : [])];
    });
    this.view.dispatch({ effects: mistakes.set.of(marks) });
  }

  async #colour() {
    const { text } = this;
    const reply = this.isRules && (await this.#ask("colours", { text }));
    if (!reply?.colours || text !== this.text) return;
    const marks = reply.colours
      .filter(([from, to]) => to > from)
      .map(([from, to, kind]) => CM.Decoration.mark({ class: `is-${kind}` }).range(from, to));
    this.view.dispatch({ effects: colours.set.of(marks) });
  }
}
