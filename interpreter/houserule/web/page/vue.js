export * from "../vue/index.js";
