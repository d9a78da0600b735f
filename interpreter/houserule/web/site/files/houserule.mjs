// houserule for JavaScript hosts, with no Python installed. Its methods are those of
// `houserule serve`. See "JavaScript" in the embedding guide.

import { startPython } from "./python/start.js";

const METHODS = ["send", "answer", "state", "blows", "choices", "undo", "save", "resume"];

let embedding;

/** `code` and `data` are those of the JSON-RPC error. */
export class HouseruleError extends Error {
  /** @param {{code: number, message: string, data?: object}} error */
  constructor({ code, message, data = {} }) {
    super(message);
    this.name = "HouseruleError";
    this.code = code;
    this.data = data;
  }
}

/** @param {string} line */
function resultOf(line) {
  const { result, error } = JSON.parse(line);
  if (error) throw new HouseruleError(error);
  return result;
}

/**
 * A new game. Python starts at the first call, and all games share it.
 * @param {string} rules A bundled ruleset's name, or a path among `files`.
 * @param {{files?: Record<string, string>, addons?: string[], settings?: object, seed?: number,
 *   dice?: "roll" | "ask", players?: boolean}} [options]
 */
export async function start(rules, options = {}) {
  embedding ??= startPython().then((python) => python.pyimport("houserule.web.site.embedding"));
  const host = (await embedding).Host();
  const { seed, warnings } = resultOf(host.start(JSON.stringify({ ...options, rules })));
  /** @type {(method: string, params: unknown[]) => unknown} */
  const call = (method, params) => resultOf(host.request(JSON.stringify({ jsonrpc: "2.0", id: 1, method, params })));
  const methods = METHODS.map((method) => [method, (/** @type {unknown[]} */ ...params) => call(method, params)]);
  return { seed, warnings, ...Object.fromEntries(methods) };
}
