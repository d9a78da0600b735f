import { component, el } from "../ui.js";

export const HandoutView = component(() => () => el("section.panel", {}, "HandoutView"));
