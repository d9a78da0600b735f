import { component, el } from "../ui.js";

export const TableView = component(() => () => el("section.panel", {}, "TableView"));
export const PlayersView = component(() => () => el("section.panel", {}, "PlayersView"));
