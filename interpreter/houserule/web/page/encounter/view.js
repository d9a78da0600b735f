import { component, el } from "../ui.js";

export const EncounterPanel = component(() => () => el("section.panel", {}, "EncounterPanel"));
/** @type {(file: File) => unknown} */
export const addFrom = (file) => file;
