// What the server or the build supplies, and the checkout does not have.
declare module "*/codemirror/index.js";
declare module "*/pyodide/pyodide.mjs";
declare const VERSION: string;
declare const FILES: string[];
