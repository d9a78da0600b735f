// A worker for the odds. It has a copy of the folder, which comes with a request whenever it has changed.

import { serve } from "./python/serving.js";
import { startPython } from "./python/start.js";

const HOME = "/copy";

async function start() {
  const python = await startPython();
  const { FS } = python;
  FS.mkdirTree(HOME);
  const answer = python.pyimport("houserule.web.site.answering").answerer(HOME, () => {});
  python.pyimport("houserule.web.api.odds");
  /** @type {Files} */
  let copied = [];
  return async (/** @type {Asked & {files?: Files}} */ { route, body, files }) => {
    for (const [name] of files ? copied : []) FS.unlink(HOME + name);
    for (const [name, data] of files ?? []) {
      FS.mkdirTree(HOME + name.slice(0, name.lastIndexOf("/")));
      FS.writeFile(HOME + name, data);
    }
    copied = files ?? copied;
    return { answer: { reply: answer(route, body) } };
  };
}

serve(start());
