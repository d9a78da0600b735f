// Pyodide's modules under names that end in `.js`. Many hosts, such as nginx, serve `.mjs` with a
// type that browsers will not run. `package.json` tells Node that they are modules all the same.

import createPyodideModule from "./pyodide.asm.mjs.js";
import { loadPyodide } from "./pyodide.mjs.js";

export const load = () => loadPyodide({ createPyodideModule, env: { HOUSERULE_CACHE: "/app/cache" } });
