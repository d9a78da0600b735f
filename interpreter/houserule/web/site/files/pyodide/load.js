// Pyodide's modules under names that end in `.js`. Many hosts, such as nginx, serve `.mjs` with a
// type that browsers will not run. `package.json` tells Node that they are modules all the same.

import createPyodideModule from "./pyodide.asm.mjs.js";
import { loadPyodide } from "./pyodide.mjs.js";

// A browser compiles only what is served as WebAssembly, a type that nginx before 1.21 does not know.
const { instantiateStreaming } = WebAssembly;
if (!globalThis.process)
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const response = await source;
    const headers = { "Content-Type": "application/wasm" };
    const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
    return instantiateStreaming(isTyped ? response : new Response(response.body, { headers }), imports);
  };

export const load = (env = {}) => loadPyodide({ createPyodideModule, env: { HOUSERULE_CACHE: "/app/cache", ...env } });
