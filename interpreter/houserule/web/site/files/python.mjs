// Starts Python with houserule in it, in a browser or in Node.

import { loadPyodide } from "./pyodide/pyodide.mjs";

async function bytes(name) {
  const address = new URL(name, import.meta.url);
  if (address.protocol === "file:") return new Uint8Array(await (await import("node:fs/promises")).readFile(address));
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${name} could not be loaded (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function startPython() {
  const [python, app, libraries] = await Promise.all([
    loadPyodide({ env: { HOUSERULE_CACHE: "/app/cache" } }),
    bytes("python/app.tar.xz"),
    bytes("python/libraries.zip"),
  ]);
  python.FS.writeFile("/libraries.zip", libraries);
  python.unpackArchive(app, "xztar", { extractDir: "/app" });
  // The cache is trusted only in a folder that nobody else can write to.
  python.FS.chmod("/app/cache", 0o700);
  python.runPython("import gc, sys; sys.path += ['/app', '/libraries.zip']; gc.set_threshold(200_000, 20, 20)");
  return python;
}
