// Beside the editor: all that is in force, some rules to start from, and the manual.

import { call, failed, query } from "../api.js";
import { draft, openNew, script, state } from "../store.js";
import { bound, boxOf, button, checkbox, component, el, notices, tellFailure, worded } from "../ui.js";
import { reactive } from "../vue.js";
import { append, ownFile } from "./adding.js";

const MOST_SHOWN = 60;
const PAGES = {
  "tutorial.md": "Tutorial",
  "party.md": "Party",
  "homebrew.md": "Homebrew",
  "language.md": "Language",
  "variants.md": "Variants",
  "rulesets/srd-encounters.md": "Encounters",
  "rulesets/srd-2024.md": "2024 rules",
  "workbench.md": "This page",
};
const own = reactive({ search: "", page: "tutorial.md", heading: "", all: false, changing: new Set() });

/** @type {(name: string, from: number, to?: number) => unknown} */
export const visit = (name, from, to = from) => Object.assign(state, { file: name, caret: { name, from, to } });

/** @type {(item: Api.Item) => Promise<void>} */
async function change({ key }) {
  own.changing.add(key);
  const name = await ownFile();
  const reply = await call("contents/change", { draft: draft(), script: script(), key, file: name });
  own.changing.delete(key);
  if (failed(reply)) tellFailure(reply);
  else append(name, reply.text, reply.extends);
}

/** @type {(start: Api.StartingPoint) => Promise<void>} */
const begin = async ({ name, whole, lines, fits, bases }) =>
  fits ? append(await ownFile(), lines, bases) : openNew(name, whole);

/** @type {(items: Api.Item[]) => Api.Item[]} With no words: the variant's own, then what is most often changed. */
function search(items) {
  const words = own.search
    .toLowerCase()
    .split(/[\s_]+/)
    .filter(Boolean);
  const has = (/** @type {string} */ text) => words.every((word) => text.toLowerCase().includes(word));
  /** @type {(item: Api.Item) => number} */
  const rank = ({ name, kind, is_own }) =>
    words.length > 0 ? Number(!has(name)) : is_own ? 0 : ({ setting: 1, table: 2 }[kind] ?? 3);
  const found = items.filter(({ kind, name, doc, also }) => has([kind, name, doc, also].join(" ")));
  return found.sort((one, other) => rank(one) - rank(other));
}

/** @type {(item: Api.Item) => Child} */
const entry = (item) =>
  el(
    "li",
    { key: item.key, "aria-label": `${item.kind} ${item.name}` },
    el("code", {}, item.head),
    item.doc && el("p", {}, worded(item.doc)),
    el(
      "div.row",
      {},
      el("span.quiet.grow", {}, item.where),
      button("Show", () => visit(item.file, item.at)),
      item.is_changeable && button("Change this", () => change(item), { disabled: own.changing.has(item.key) }),
    ),
  );

export const Reference = component(() => {
  const contents = query("contents/listing", () => ({ draft: draft(), script: script() }), { delay: 300 });
  return () => {
    const { items = [], starts = [] } = contents.reply ?? {};
    const matching = search(items);
    // Whoever types a whole name is looking for it.
    const found = matching.filter(
      (item) => own.all || item.is_own || !item.is_inner || item.name === own.search.trim(),
    );
    const inner = matching.filter((item) => item.is_inner && !item.is_own).length;
    const more = found.length - MOST_SHOWN;
    const box = el("input#search", { type: "search", ...bound(own, "search") });
    return el(
      "section.scroll#reference",
      { "aria-label": "Rules in force" },
      el("h3", {}, "Start from"),
      el(
        "div.row#starts",
        {},
        starts.map((start) => button(start.title, () => begin(start), { title: start.doc })),
      ),
      el("label", {}, "Search the events, fields, settings, tables and rules", box),
      inner > 0 && checkbox(`Show the inner workings too (${inner})`, own.all, (all) => (own.all = all)),
      notices(contents.problems),
      el(
        "ul.entries#contents",
        { "aria-busy": contents.pending },
        found.slice(0, MOST_SHOWN).map(entry),
        more > 0 && el("li.quiet", {}, `${more} more: type a word to narrow them down.`),
        contents.reply && matching.length === 0 && el("li.quiet", {}, "Nothing in these rules has those words."),
      ),
    );
  };
});

/** @param {MouseEvent} event */
function follow(event) {
  const address = boxOf(event).closest("a")?.getAttribute("href");
  if (!address?.startsWith("#")) return;
  event.preventDefault();
  const [, page, heading = ""] = address.split("#");
  Object.assign(own, { page, heading: decodeURIComponent(heading) });
}

export const Manual = component(() => {
  const page = query("manual/page", () => ({ name: own.page }));
  /** @type {(node: VNode) => unknown} */
  const onVnodeMounted = (node) =>
    node.el?.querySelector(`[data-heading="${CSS.escape(own.heading)}"]`)?.scrollIntoView();
  const links = () => Object.entries(PAGES).map(([name, title]) => el("a", { href: `#${name}` }, title));
  return () => {
    // The manual is the package's own, and its Markdown is rendered with HTML turned off.
    const shown = { key: `${own.page}#${own.heading}`, innerHTML: page.reply ?? "", tabindex: 0, onVnodeMounted };
    const article = !page.pending && el("article.scroll#manual-page", shown);
    return el("section#manual", { "aria-label": "Manual", onClick: follow }, el("p.bar", {}, links()), article);
  };
});
