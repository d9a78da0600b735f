// Sharing the rules and their encounter, as a link or as a file, and following someone's link.

import { call, failed, isStatic, query } from "../api.js";
import { whatIsAsked } from "../odds/asking.js";
import { draft, script, shown, state, stemOf } from "../store.js";
import { boxOf, button, component, decoded, dialog, download, el, notices, tell, tellFailure } from "../ui.js";
import { h, shallowRef } from "../vue.js";
import { arrive } from "./archives.js";
import { inTurn } from "./texts.js";

const LONGEST_MESSAGE = 2000;
const isSharing = shallowRef(false);

export const shareButton = () => button("Share", () => (isSharing.value = true));

export const sharingDialog = () => isSharing.value && h(Sharing);

const Sharing = component(() => {
  const shared = query("archives/share", () => ({ draft: draft(), script: script(), asking: whatIsAsked() }));
  const isCopied = shallowRef(false);
  const close = () => (isSharing.value = false);
  return () => {
    const made = shared.pending || shared.failure ? null : shared.reply;
    const link = made && isStatic ? `${location.href.split("#")[0]}#1=${made.link}` : "";
    const isLong = link.length > LONGEST_MESSAGE;
    const copy = () =>
      navigator.clipboard?.writeText(link).then(
        () => (isCopied.value = true),
        () => {},
      );
    const asFile = () => made && download(`${stemOf(state.rules)}.zip`, decoded(made.archive), "application/zip");
    const box = el("input#link", { value: link, readonly: true, onFocus: (event) => boxOf(event).select() });
    const what = isStatic ? "The link itself holds" : "This workbench is on your own machine, so send a file. It holds";
    const length = `This link has ${link.length.toLocaleString("en")} characters, and a message on Discord takes 2,000.`;
    return dialog(
      "Share these rules and their odds",
      close,
      el("p", {}, `${what} your rules and the encounter, as they stand now. Nothing is uploaded.`),
      notices(shared.problems),
      link && el("label", {}, "Link", box),
      isLong && el("p.notice.warning", { role: "status" }, `${length} Send the file there instead.`),
      el("p.quiet", {}, "Whoever gets the file drops it on their own workbench."),
      el(
        "div.row.end",
        {},
        button("Close", close),
        button("Download as a file", asFile, { disabled: !made, class: { primary: isLong || !isStatic } }),
        isStatic && button(isCopied.value ? "Copied" : "Copy", copy, { disabled: !made, class: { primary: !isLong } }),
      ),
    );
  };
});

/** @type {(parts: URLSearchParams) => Api.OnShow} Version 1.0 wrote this out beside the files. */
function shownBy(parts) {
  const found = { rules: parts.get("rules"), encounter: parts.get("scenario"), asking: null };
  try {
    return { ...found, asking: JSON.parse(parts.get("asking") ?? "") };
  } catch {
    return found;
  }
}

/** Opens what the address's fragment holds, in a folder of its own. */
export async function openLink() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const link = parts.get("1") ?? parts.get("files");
  if (link === null) return;
  const reply = await inTurn(() => call("archives/follow", { link, shown: parts.has("1") ? null : shownBy(parts) }));
  history.replaceState(history.state, "", location.href.split("#")[0]);
  if (failed(reply)) return tellFailure(reply);
  await arrive(reply);
  state.view = "write";
  tell(`these rules came by link. They are in \`${shown(reply.home)}\`, and your own files are as they were.`);
}
