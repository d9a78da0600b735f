// Completion and hover for rule files, from the code that serves other editors too.

import * as CM from "../codemirror/index.js";
import { call } from "./api.js";
import { el, worded } from "./dom.js";
import { draft } from "./edits.js";

const ICONS = { Function: "function", Keyword: "keyword", Field: "property", Enum: "enum", Constant: "constant" };

/** An extension for the editor. `nameOf()` is the file that it has open. */
export function assistance(nameOf) {
  const ask = (route, { doc }, at) =>
    call(route, { draft: draft(), name: nameOf(), before: doc.sliceString(0, at), after: doc.sliceString(at) });

  async function autocomplete(context) {
    if (!context.explicit && !context.matchBefore(/[\p{L}_][\p{L}\d_]*\.?$/u)) return null;
    const { from, offers } = await ask("complete", context.state, context.pos);
    if (!offers?.length) return null;
    const options = offers.map(({ text, kind, detail, doc }, at) => ({
      label: text,
      type: ICONS[kind] ?? "variable",
      detail,
      info: doc || undefined,
      boost: Math.max(-99, -at),
    }));
    return { from, options, validFor: /^[\p{L}\d_]*$/u };
  }

  const hover = CM.hoverTooltip(async (view, at) => {
    const { from, to, code, paragraphs } = await ask("hover", view.state, at);
    if (code === undefined) return null;
    const words = paragraphs.filter(Boolean).map((text) => el("p", {}, worded(text)));
    return { pos: from, end: to, above: true, create: () => ({ dom: el("div.hover", {}, el("pre", {}, code), words) }) };
  });

  const data = [{ autocomplete }];
  return [hover, CM.EditorState.languageData.of(() => data)];
}
