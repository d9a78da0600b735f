// The Handout view: the page that `export --format html` writes, in a frame that runs no script.

import { query } from "../api.js";
import { draft, script } from "../store.js";
import { button, checkbox, component, download, el, notices } from "../ui.js";
import { reactive } from "../vue.js";

const own = reactive({ changes: true, of_game: true });

const frame = () => /** @type {HTMLIFrameElement?} */ (document.getElementById("sheet"));

function onLoad() {
  const [sheet, paper] = [frame()?.contentDocument, document.getElementById("paper")];
  if (!sheet || !paper) return;
  // A frame is cut off when the browser prints the page around it, so that prints this copy.
  (paper.shadowRoot ?? paper.attachShadow({ mode: "open" })).replaceChildren(sheet.documentElement.cloneNode(true));
  // In a frame, a link to a heading would be taken for a link to the workbench's own address.
  sheet.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
    if (!target) return;
    event.preventDefault();
    sheet.getElementById(decodeURIComponent(target.slice(1)))?.scrollIntoView();
  });
}

export const HandoutView = component(() => {
  const made = query("handout/page", () => ({ draft: draft(), script: script(), ...own }), { on: "table" });
  return () => {
    const page = made.failure ? null : made.reply;
    const disabled = !page || made.pending;
    const sheet = { title: "Handout", sandbox: "allow-same-origin allow-modals", "aria-busy": made.pending, onLoad };
    return el(
      "section.panel#handout",
      { "aria-label": "Handout" },
      el(
        "div.bar",
        {},
        checkbox("Only what this variant changes", own.changes, (on) => (own.changes = on), {
          disabled: !page?.is_variant,
        }),
        page?.has_game &&
          checkbox("With the settings of the game at the Table", own.of_game, (on) => (own.of_game = on)),
        el("span.grow"),
        button("Download", () => page && download(`${page.name}.html`, page.html, "text/html"), { disabled }),
        button("Print", () => frame()?.contentWindow?.print(), { disabled, class: "primary" }),
      ),
      notices(made.problems),
      page && [el("iframe#sheet", { ...sheet, srcdoc: page.html }), el("div#paper")],
    );
  };
});
