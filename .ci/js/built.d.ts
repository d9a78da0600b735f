// What the server or the build supplies, and the checkout does not have.
declare module "*/codemirror/index.js";
declare module "*.mjs.js";
declare const VERSION: string;
declare const FILES: string[];
