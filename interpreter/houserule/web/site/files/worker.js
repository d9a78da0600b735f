// The page's worker. Its folder is kept in IndexedDB, and is stored before each reply.

import { serve } from "./python/serving.js";
import { startPython } from "./python/start.js";

async function start() {
  const python = await startPython(() => postMessage({}));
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
  /** @type {Set<string>} */
  const topics = new Set();
  const answer = python.pyimport("houserule.web.site.answering").answerer(home, topics.add.bind(topics));

  /** @type {(folder: string) => [string, number, number][]} All but the journals, and the edits that are kept. */
  const listed = (folder) =>
    FS.readdir(home + folder).flatMap((/** @type {string} */ name) => {
      if (/^\.(\.?|houserule)$|\.jsonl$/.test(name)) return [];
      const { mode, size, mtime } = FS.stat(`${home}${folder}/${name}`);
      return FS.isDir(mode) ? listed(`${folder}/${name}`) : [[`${folder}/${name}`, size, Number(mtime)]];
    });
  let stamp = "";
  /** @type {() => Files | undefined} For the analysts, if any has changed. */
  const changed = () => {
    const [files, before] = [listed(""), stamp];
    stamp = JSON.stringify(files);
    return stamp === before ? undefined : files.map(([name]) => [name, FS.readFile(home + name)]);
  };

  return async (/** @type {Asked} */ { route, body }) => {
    topics.clear();
    const reply = answer(route, body);
    const unstored = !(isRead && (await sync(false)));
    return { answer: { reply, unstored, topics: [...topics] }, files: changed() };
  };
}

serve(start());
