// Switches between the page's views, and between what stands beside the editor.

import { all } from "./dom.js";
import * as encounter from "./encounter.js";
import * as handout from "./handout.js";
import * as odds from "./odds.js";
import * as reference from "./reference.js";
import * as table from "./table.js";

const chosen = { view: "write", beside: "odds" };

export function show(view, beside = chosen.beside) {
  Object.assign(chosen, { view, beside });
  document.body.dataset.view = view;
  history.replaceState({ view }, "", location.href);
  for (const [kind, now] of Object.entries(chosen)) {
    for (const tab of tabsOf(kind)) {
      tab.ariaSelected = String(tab.dataset[kind] === now);
      tab.tabIndex = tab.dataset[kind] === now ? 0 : -1;
    }
  }
  const open = view === "write" ? [view, `write-${beside}`] : [view];
  for (const section of all("[data-in]")) {
    section.hidden = !section.dataset.in.split(" ").some((each) => open.includes(each));
  }
  encounter.show(view === "odds");
  odds.show(view === "odds" || open.includes("write-odds"));
  reference.show(view === "write" ? beside : null);
  table.show(view === "table");
  handout.show(view === "handout");
}

function tabsOf(kind) {
  return all(`[role=tab][data-${kind}]`);
}

for (const kind of Object.keys(chosen)) {
  tabsOf(kind).forEach((tab, at, tabs) => {
    tab.onclick = () => show(tab.dataset.view ?? chosen.view, tab.dataset.beside);
    tab.onkeydown = ({ key }) => {
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
      if (to === undefined) return;
      tabs.at(to % tabs.length).focus();
      tabs.at(to % tabs.length).click();
    };
  });
}
