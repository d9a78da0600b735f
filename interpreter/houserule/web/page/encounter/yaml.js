// YAML as data, and changed data as the same YAML: whatever has not changed keeps its text and its comments.
// The editor's parser reads it, so an edit is in the file's text before the next key is pressed.

import { yaml } from "../editor.js";

/**
 * As for the interpreter, a scalar is text, whatever it looks like.
 * @typedef {{value: any, from: number, to: number, entries: Entry[], isBlock?: boolean, merged?: object}} Tree
 * An entry's comments begin at `lead`, its key or dash at `from`, and the room for its value at `head`.
 * @typedef {{key: Tree | null, tree: Tree, lead: number, from: number, head: number, to: number}} Entry
 * @typedef {{text: string, root: Tree}} Parsed
 */

const VALUES = /^(?:Literal|QuotedLiteral|BlockLiteral|Alias|Anchored|(?:Block|Flow)(?:Mapping|Sequence))$/;
const PLAIN = /^(?!null$)(?:[\p{L}\d_]|[-+]\d|\.+\/)[\p{L}\d_ ./+'()-]*(?<! )$/iu;

/** @type {(value: any) => boolean} */
export const isMapping = (value) => value instanceof Object && !Array.isArray(value);

/** @type {(value: any, from: number, to?: number) => Tree} */
const leaf = (value, from, to = from) => ({ value, from, to, entries: [] });

/** Null for a text that is not YAML. @type {(text: string) => Parsed | null} */
export function parse(text) {
  const tree = yaml.language.parser.parse(text);
  for (const cursor = tree.cursor(); cursor.next(); ) if (cursor.type.isError || cursor.name === "Tag") return null;
  const anchors = new Map();

  /** The value inside a node of the syntax tree, or else nothing at `end`. @type {(parent: any, end: number) => Tree} */
  function inside(parent, end) {
    let node = parent?.firstChild;
    while (node && !VALUES.test(node.name)) node = node.nextSibling;
    if (!node) return leaf(null, end);
    if (/Mapping|Sequence/.test(node.name)) return collection(node);
    const source = text.slice(node.from, node.to);
    if (node.name === "Alias") return leaf(anchors.get(source.slice(1)), node.from, node.to);
    if (node.name !== "Anchored") return leaf(scalar(source), node.from, node.from + source.trimEnd().length);
    const anchored = inside(node, node.firstChild.to);
    anchors.set(text.slice(node.from + 1, node.firstChild.to), anchored.value);
    return anchored;
  }

  /** @type {(node: any) => Tree} */
  function collection(node) {
    const [isBlock, isList] = [node.name.startsWith("Block"), node.name.endsWith("Sequence")];
    const dashes = node.getChildren("-");
    /** @type {Entry[]} */
    const entries = [];
    for (const child of node.getChildren(isList ? "Item" : "Pair")) {
      const dash = dashes[entries.length];
      const key = isList ? null : inside(child.firstChild, child.from);
      const head = (child.getChild("Anchored")?.firstChild ?? dash ?? child.getChild(":") ?? key)?.to ?? child.from;
      const tree = inside(child, head);
      const { from } = dash ?? child;
      const before = entries.at(-1)?.to ?? (isBlock ? text.indexOf("\n", node.from - 1) : from);
      const lead = before < 0 || before > from ? from : before + text.slice(before, from + 1).search(/[^\s,]/);
      entries.push({ key, tree, lead, from, head, to: isBlock ? `${text}\n`.indexOf("\n", tree.to) : tree.to });
    }
    const [from, to] = isBlock ? [entries[0].lead, entries[entries.length - 1].to] : [node.from, node.to];
    if (isList) return { value: entries.map(({ tree }) => tree.value), from, to, entries, isBlock };
    const { "<<": others, ...own } = Object.fromEntries(entries.map(({ key, tree }) => [key?.value, tree.value]));
    const merged = others && Object.assign({}, ...[others].flat().reverse());
    return { value: { ...merged, ...own }, from, to, entries, isBlock, merged };
  }

  return { text, root: inside(tree.topNode.getChild("Document"), text.length) };
}

/** @type {(source: string) => string | null} */
function scalar(source) {
  const text = source
    .replace(/^[|>].*/, "")
    .trim()
    .replace(/\s*\n\s*/g, " ");
  if (source[0] === "'") return text.slice(1, -1).replaceAll("''", "'");
  try {
    if (source[0] === '"') return JSON.parse(text);
  } catch {
    // YAML has a few more escapes than JSON. Those are shown as they were typed.
    return text.slice(1, -1);
  }
  return /^(?:~|null|Null|NULL)$/.test(text) ? null : text.replace(/^[“„‘](.*)[”“’]$/, "$1");
}

/** @type {(one: any, other: any) => boolean} */
function isSame(one, other) {
  if (!(one instanceof Object && other instanceof Object)) return one === other;
  const keys = Object.keys({ ...one, ...other });
  return isMapping(one) === isMapping(other) && keys.every((key) => isSame(one[key], other[key]));
}

/**
 * The text that reads as `wanted`, or null if none was found. What has only moved is known by its identity.
 * A change under an anchor reaches its aliases too, so a further pass writes those out as they were.
 * @type {(parsed: Parsed | null, wanted: object, passes?: number) => string | null}
 */
export function rewritten(parsed, wanted, passes = 3) {
  if (parsed && isSame(parsed.root.value ?? {}, wanted)) return parsed.text;
  return parsed && passes > 0 ? rewritten(parse(spliced(parsed, wanted)), wanted, passes - 1) : null;
}

/** @type {(parsed: Parsed, wanted: object) => string} */
function spliced({ text, root }, wanted) {
  const isJson = text[root.from] === "{";

  /** @type {(value: any) => string} */
  function flow(value) {
    if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
    if (isMapping(value)) return `{${Object.entries(value).map(pair).join(", ")}}`;
    return typeof value === "string" && PLAIN.test(value) && !isJson ? value : JSON.stringify(value);
  }

  /** @type {(entry: [string, any]) => string} */
  const pair = ([key, value]) => `${flow(key)}: ${flow(value)}`;

  /** At the top of a file, a mapping or a list of them has a line for each entry. @type {(value: any) => string} */
  function inLines(value) {
    const lines = isMapping(value) ? Object.entries(value).map(pair) : [value].flat().filter(isMapping).map(flow);
    return lines.map((line) => `\n  ${isMapping(value) ? "" : "- "}${line}`).join("") || ` ${flow(value)}`;
  }

  /** @type {(holder: Tree, old: Entry | undefined, key: string, value: any) => string} */
  function entry(holder, old, key, value) {
    const isList = Array.isArray(holder.value);
    const fresh = holder === root && !isJson ? inLines(value) : ` ${flow(value)}`;
    if (!old) return isList ? (holder.isBlock ? `-${fresh}` : fresh.trim()) : `${flow(key)}:${fresh}`;
    const { tree } = old;
    const rest = text.slice(tree.to, old.to);
    const named = old.key && old.key.value !== key ? flow(key) + text.slice(old.key.to, old.head) : null;
    const head = named ?? text.slice(old.from, old.head);
    if (isSame(tree.value, value)) return head + text.slice(old.head, old.to);
    const isAlike = value instanceof Object && isMapping(value) === isMapping(tree.value);
    if (isAlike && tree.entries.length > 0 && Object.keys(value).length > 0)
      return head + text.slice(old.head, tree.from) + entries(tree, value) + rest;
    const above = tree.isBlock ? text.slice(old.head, tree.entries[0].from).trimEnd() : "";
    return `${head}${old.key?.to === old.head ? ":" : ""}${fresh}${above}${rest}`.trimStart();
  }

  /** @type {(tree: Tree, value: any) => string} */
  function entries(tree, value) {
    const { entries: olds, merged } = tree;
    const [first, last] = [olds[0], olds[olds.length - 1]];
    /** @type {(key: string) => Entry | undefined} */
    const named = (key) => olds.find((old) => old.key?.value === key);
    let pairs = Object.entries(value);
    if (merged && Object.keys(merged).every((key) => key in value)) {
      const own = pairs.filter(([key, each]) => named(key) || !isSame(each, Reflect.get(merged, key)));
      pairs = [["<<", named("<<")?.tree.value], ...own];
    }
    const unused = new Set(olds);
    /** @type {(old: Entry | undefined) => Entry | undefined} */
    const taken = (old) => (old && unused.delete(old) ? old : undefined);
    const matches = pairs
      .map(([key, each]) => taken(first.key ? named(key) : [...unused].find((old) => old.tree.value === each)))
      .map((old, at) => old ?? taken([...unused].find((old) => !old.key && isSame(old.tree.value, pairs[at][1]))))
      .map((old, at) => old ?? taken(olds[at]));
    const between = tree.isBlock ? `\n${" ".repeat(first.from - text.lastIndexOf("\n", first.from) - 1)}` : ", ";
    /** Those above an entry that has gone pass to the next. @type {(old: Entry | undefined) => string} */
    const comments = (old) => (old ? orphans(olds[olds.indexOf(old) - 1]) + text.slice(old.lead, old.from) : "");
    /** @type {(old: Entry) => string} */
    const orphans = (old) => (unused.has(old) ? comments(old) : "");
    const parts = pairs.map(([key, each], at) => {
      const old = matches[at];
      const previous = old && olds[olds.indexOf(old) - 1];
      const gap = at === 0 ? "" : previous ? text.slice(previous.to, old.lead) : between;
      return gap + comments(old) + entry(tree, old, key, each);
    });
    const left = tree.isBlock ? orphans(last).trimEnd() : "";
    const body = parts.join("") + (left && between + left);
    return text.slice(tree.from, first.lead) + body + text.slice(last.to, tree.to);
  }

  if (root.entries.length > 0 && Object.keys(wanted).length > 0)
    return text.slice(0, root.from) + entries(root, wanted) + text.slice(root.to);
  const lines = Object.entries(wanted).map(([key, value]) => `${entry(root, undefined, key, value)}\n`);
  const before = text.slice(0, root.entries[0]?.from ?? root.from).replace(/[^\n]$/, "$&\n");
  return isJson ? `${flow(wanted)}\n` : before + lines.join("");
}
