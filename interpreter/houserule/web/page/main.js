// Starts the page.

import { isStatic } from "./api.js";
import { desk, opening } from "./desk.js";
import { $ } from "./dom.js";
import { startWatching } from "./edits.js";
import * as encounter from "./encounter.js";
import { openLink, safeguard } from "./files.js";
import { show } from "./views.js";
import * as write from "./write.js";

$("vary").onclick = () => {
  show("write");
  write.vary();
};
desk.addEventListener("answered", (/** @type {CustomEvent} */ { detail: problems }) => {
  encounter.file.editor.mark(problems.filter((problem) => problem.in === "scenario"));
});
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key !== "s") return;
  event.preventDefault();
  (document.body.dataset.view === "odds" ? encounter : write).file.save();
});

if (location.hash === "#players") {
  show("table");
  document.body.dataset.view = "players";
} else {
  await startWatching();
  // Someone with no rules of their own has come with a question.
  show(history.state?.view ?? (opening.rules || write.ownRulesets().length > 0 ? "write" : "odds"));
  if (!(await openLink())) await write.begin();
  encounter.takeOverOldQuestions();
  if (isStatic) safeguard();
}
