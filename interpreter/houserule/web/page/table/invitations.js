// The codes by which players join the game from their phones.

import { call } from "../api.js";
import { button, dialog, el, worded } from "../ui.js";

/** @type {(invitation: Api.Invitation) => VNode} One at a time, so that a camera finds the right one. */
const invitation = ({ id, name, link, code }) =>
  el(
    "details.invitation",
    { key: id, name: "invitation" },
    el("summary", {}, name),
    el("img", { src: code, alt: `QR code for ${name}` }),
    el("p", {}, el("a", { href: link, target: "_blank", rel: "noopener noreferrer" }, link)),
    button("New code", () => call("seats/renew", { id }), { title: "The old one stops working" }),
  );

/** @type {(seats: Api.Invitation[] | null, close: () => unknown) => VNode} */
export function seatsDialog(seats, close) {
  const about = seats
    ? "Each player scans their own code, with a phone on the same network as this machine."
    : "For phones to join, start the workbench with `houserule web --seats`.";
  const last = el("div.row.end", {}, button("Done", close));
  return dialog("Seats", close, el("p.quiet", {}, worded(about)), seats?.map(invitation), last);
}
