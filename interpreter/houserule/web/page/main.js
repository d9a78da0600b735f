// Starts the page, and switches between its views.

import * as handout from "./handout.js";
import * as odds from "./odds.js";
import * as table from "./table.js";
import * as write from "./write.js";

const tabs = [...document.querySelectorAll("[role=tab]")];

function show(view) {
  document.body.dataset.view = view;
  history.replaceState({ view }, "", location.href);
  for (const tab of tabs) {
    tab.ariaSelected = String(tab.dataset.view === view);
    tab.tabIndex = tab.dataset.view === view ? 0 : -1;
  }
  for (const section of document.querySelectorAll("[data-in]")) {
    section.hidden = !section.dataset.in.split(" ").includes(view);
  }
  odds.show(view === "write" || view === "odds");
  table.show(view === "table");
  handout.show(view === "handout");
}

tabs.forEach((tab, at) => {
  tab.onclick = () => show(tab.dataset.view);
  tab.onkeydown = ({ key }) => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
    if (to === undefined) return;
    const next = tabs.at(to % tabs.length);
    next.focus();
    show(next.dataset.view);
  };
});

if (location.hash === "#players") {
  document.body.dataset.view = "players";
  for (const section of document.querySelectorAll("[data-in]")) section.hidden = section.id !== "table";
  table.show(true);
} else {
  show(history.state?.view ?? "write");
  await write.begin();
}
