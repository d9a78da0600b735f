// The Handout view: the page that `export --format html` writes, in a frame that runs no script.

import { query } from "../api.js";
import { draft, script } from "../store.js";
import { button, checkbox, component, download, el, notices } from "../ui.js";
import { onUnmounted, reactive } from "../vue.js";

const own = reactive({ changes: true, of_game: true });

const frame = () => /** @type {HTMLIFrameElement?} */ (document.getElementById("sheet"));
const print = () => frame()?.contentWindow?.print();

/** @type {(event: KeyboardEvent) => void} */
function printAtKey(event) {
  if (!(event.ctrlKey || event.metaKey) || event.key !== "p") return;
  event.preventDefault();
  print();
}

function onLoad() {
  const sheet = frame()?.contentDocument;
  if (!sheet) return;
  // The browser's own menu prints the workbench, in which the frame must then be as long as its page.
  frame()?.style.setProperty("--whole", `${sheet.documentElement.scrollHeight}px`);
  sheet.addEventListener("keydown", printAtKey);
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
  addEventListener("keydown", printAtKey);
  onUnmounted(() => removeEventListener("keydown", printAtKey));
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
        button("Print", print, { disabled, class: "primary" }),
      ),
      notices(made.problems),
      page && el("iframe#sheet", { ...sheet, srcdoc: page.html }),
    );
  };
});
