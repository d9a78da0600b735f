// What the editor does for rule files: completion and hover, from the language server's code, and indenting.

import * as CM from "../../codemirror/index.js";
import { call, failed } from "../api.js";
import { draft } from "../store.js";
import { el, worded } from "../ui.js";
import { render } from "../vue.js";

/** @type {Record<string, string>} */
const ICONS = { Function: "function", Keyword: "keyword", Field: "property", Enum: "enum", Constant: "constant" };

/** A line under one that ends in a colon goes a step further in. */
const indenting = CM.indentService.of((context, at) => {
  const { text, from } = context.lineAt(at, -1);
  return context.lineIndent(from, -1) + (/^(?:[^#"|]|"[^"]*")*:\s*(#.*)?$/.test(text) ? context.unit : 0);
});

/** @type {(name: string, text: string) => CM.Extension} */
export function assistance(name, text) {
  /** @type {(state: CM.EditorState, at: number) => Args<"assistance/hover">} */
  const around = ({ doc }, at) => ({
    draft: draft(),
    name,
    before: doc.sliceString(0, at),
    after: doc.sliceString(at),
  });

  /** @type {import("@codemirror/autocomplete").CompletionSource} */
  async function autocomplete(context) {
    if (!context.explicit && !context.matchBefore(/[\p{L}_][\p{L}\d_]*\.?$/u)) return null;
    const reply = await call("assistance/complete", around(context.state, context.pos));
    if (failed(reply)) return null;
    /** @type {(typed: string) => import("@codemirror/autocomplete").CompletionResult} */
    const offering = (typed) => {
      const word = typed.toLowerCase();
      // Enter takes an offer, so none is made for a name that is whole, nor for a chance likeness.
      const isWhole = !context.explicit && reply.offers.some(({ text }) => text === typed);
      const begun = reply.offers.filter(({ text }) => text.toLowerCase().startsWith(word));
      const within = reply.offers.filter((each) => !begun.includes(each) && each.text.includes(`_${word}`));
      const options = (isWhole ? [] : [...begun, ...within]).map(({ text, kind, detail, doc }) => {
        return { label: text, type: ICONS[kind] ?? "variable", detail, info: doc || undefined };
      });
      return {
        from: reply.start,
        options,
        filter: false,
        update: (_, from, to, now) => again(now.state.sliceDoc(from, to)),
      };
    };
    const again = (/** @type {string} */ typed) => (/^[\p{L}\d_-]+$/u.test(typed) ? offering(typed) : null);
    return offering(context.state.sliceDoc(reply.start, context.pos));
  }

  const hover = CM.hoverTooltip(async (view, at) => {
    const reply = await call("assistance/hover", around(view.state, at));
    if (!reply || failed(reply)) return null;
    const [dom, { code, paragraphs }] = [document.createElement("div"), reply.said];
    const words = paragraphs.filter(Boolean).map((each) => el("p", {}, worded(each)));
    render(el("div.hover", {}, el("pre", {}, code), words), dom);
    return { pos: reply.start, end: reply.end, above: true, create: () => ({ dom }) };
  });

  const data = [{ autocomplete }];
  const unit = CM.indentUnit.of(/^\t/m.test(text) ? "\t" : "    ");
  return [hover, indenting, unit, CM.EditorState.languageData.of(() => data)];
}
