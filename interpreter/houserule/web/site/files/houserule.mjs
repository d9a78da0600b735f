// houserule for JavaScript hosts, with no Python installed. `types.d.ts` describes it, as does
// "JavaScript" in the embedding guide.

import { startPython } from "./python/start.js";

/** @typedef {import("./types.js").Game} Game */

const METHODS = ["view", "command", "send", "answer", "state", "blows", "choices", "undo", "save", "resume"];

/** @type {ReturnType<typeof startPython> | undefined} */
let started;
/** @type {Map<string, string>} Where Python finds each folder that holds a journal. */
const mounted = new Map();

export class HouseruleError extends Error {
  /** @param {{code: number, message: string, data?: import("./types.js").HouseruleError["data"]}} error */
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

/** @type {(journal: string) => Promise<string>} */
async function reachable(journal) {
  const [python, { basename, dirname, resolve }] = [await started, await import("node:path")];
  const folder = dirname(resolve(journal));
  if (!mounted.has(folder)) {
    const place = `/journals/${mounted.size}`;
    python.mountNodeFS(place, folder);
    mounted.set(folder, place);
  }
  return `${mounted.get(folder)}/${basename(journal)}`;
}

/** @type {typeof import("./types.js").load} */
export async function load(rules, options = {}) {
  started ??= startPython();
  const host = (await started).pyimport("houserule.web.site.embedding").Host();
  const about = resultOf(host.load(JSON.stringify({ ...options, rules })));

  /** @type {(options: object) => Game} */
  function begin(options) {
    const { game, seed } = resultOf(host.start(JSON.stringify(options)));
    /** @type {(method: string, params: unknown[]) => unknown} */
    const call = (method, params) =>
      resultOf(host.request(game, JSON.stringify({ jsonrpc: "2.0", id: 1, method, params })));
    const methods = METHODS.map((method) => [method, (/** @type {unknown[]} */ ...params) => call(method, params)]);
    return { ...Object.fromEntries(methods), seed, warnings: about.warnings, close: () => void host.close(game) };
  }

  return {
    ...about,
    schema: () => resultOf(host.schema()),
    start: (options = {}) => begin({ dice: "roll", ...options }),
    table: async ({ journal, ...options } = {}) =>
      begin({ ...options, journal: journal && (await reachable(journal)) }),
    chances: (scenario, options = {}) => resultOf(host.chances(JSON.stringify({ ...options, scenario }))),
  };
}

/** @type {typeof import("./types.js").start} */
export async function start(rules, { seed, dice = "roll", players, ...options } = {}) {
  return (await load(rules, options)).start({ seed, dice, players });
}
