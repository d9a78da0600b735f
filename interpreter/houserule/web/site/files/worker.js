// The dispatcher, in a worker. Its folder is kept in IndexedDB, and is stored before each reply.

import { startPython } from "./python/start.js";

// A browser compiles only what is served as WebAssembly, a type that nginx before 1.21 does not know.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const response = await source;
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return instantiateStreaming(isTyped ? response : new Response(response.body, { headers }), imports);
};

/** @type {Set<string>} */
const topics = new Set();
const started = start();
let queue = Promise.resolve();

async function start() {
  const python = await startPython();
  const { FS } = python;
  // The mount point is also the name of the database.
  const home = `/kept/${encodeURIComponent(self.name)}`;
  FS.mkdirTree(home);
  FS.mount(FS.filesystems.IDBFS, {}, home);
  /** @type {(isReading: boolean) => Promise<boolean>} */
  const sync = (isReading) =>
    new Promise((resolve) => FS.syncfs(isReading, (/** @type {unknown} */ error) => resolve(!error)));
  // Storing after a failed reading would delete whatever could not be read.
  const isRead = Boolean(self.indexedDB) && (await sync(true));
  const answer = python.pyimport("houserule.web.site.answering").answerer(home, topics.add.bind(topics));
  return { answer, store: async () => isRead && sync(false) };
}

/** @param {{route: string, body: string}} request */
async function reply({ route, body }) {
  try {
    const { answer, store } = await started;
    topics.clear();
    postMessage({ reply: answer(route, body), unstored: !(await store()), topics: [...topics] });
  } catch (error) {
    console.error(error);
    postMessage({ fault: String(error).trim().split("\n").pop() });
  }
}

self.onmessage = ({ data }) => {
  queue = queue.then(() => reply(data));
};
