// What the server or the build supplies, and the checkout does not have.
declare module "*/codemirror/index.js" {
  export * from "@codemirror/commands";
  export * from "@codemirror/language";
  export { languages } from "@codemirror/language-data";
  export * from "@codemirror/state";
  export * from "@codemirror/view";
  export { basicSetup } from "codemirror";
}
declare module "*/vue/index.js" {
  export * from "vue";
}
declare module "*.mjs.js";
declare const VERSION: string;
declare const FILES: string[];
