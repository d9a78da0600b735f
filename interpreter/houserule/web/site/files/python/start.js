// Starts Python with houserule in it, in a browser or in Node.

import { load } from "../pyodide/load.js";

// The cache is trusted only in a folder that nobody else can write to.
const UNPACK = `
import gc, marshal, os, sys
from compression import zstd
gc.set_threshold(1_000_000, 20, 20)
with open("/app.zst", "rb") as packed:
    files = marshal.loads(zstd.decompress(packed.read()))
for folder in sorted({os.path.dirname(name) for name, _ in files}):
    os.makedirs(f"/app/{folder}", 0o700, exist_ok=True)
for name, data in files:
    with open(f"/app/{name}", "wb", buffering=0) as file:
        file.write(data)
del files
os.remove("/app.zst")
sys.path += ["/app", "/app/libraries.zip"]
from houserule.web.site import rare
rare.install()
from houserule import cache
cache.is_lasting = False
`;

/** @param {string} name */
async function bytes(name) {
  const address = new URL(name, import.meta.url);
  if (address.protocol === "file:") return new Uint8Array(await (await import("node:fs/promises")).readFile(address));
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${name} could not be loaded (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function startPython(onDownloaded = () => {}) {
  const [python, app, rare] = await Promise.all([load(), bytes("app.zst"), bytes("rare.xz")]);
  onDownloaded();
  python.FS.writeFile("/rare.xz", rare);
  python.FS.writeFile("/app.zst", app);
  python.runPython(UNPACK);
  return python;
}
