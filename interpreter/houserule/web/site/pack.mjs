// Run by Node while the site is built. Bytecode and the cache suit only the Python that made them,
// so they are made under Pyodide itself.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [site, sources] = process.argv.slice(2);
const { load } = await import(pathToFileURL(join(site, "pyodide", "load.js")).href);
// Columns in tracebacks would be an eighth of the bytecode.
const python = await load({ PYTHONNODEBUGRANGES: "1" });
python.mountNodeFS("/site", site);
python.mountNodeFS("/sources", sources);
try {
  python.runPython(readFileSync(new URL("packing.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
