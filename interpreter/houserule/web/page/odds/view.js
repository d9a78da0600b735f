import { component, el } from "../ui.js";

export const OddsPanel = component(() => () => el("section.panel", {}, "OddsPanel"));
