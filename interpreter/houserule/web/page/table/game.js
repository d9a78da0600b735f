// The game as the page last saw it, and the one way to move in it. Each reply is the whole of what to show.

import { call, failed } from "../api.js";
import { el, option, select } from "../ui.js";
import { shallowReactive } from "../vue.js";

/** @type {{now: Api.TableState | null, moving: number, refusal: Api.Refusal | null, failure: Api.Failure | null}} */
export const table = shallowReactive({ now: null, moving: 0, refusal: null, failure: null });

/** @type {Promise<unknown>} Calls go one at a time, so that no reply overtakes a later one. */
let latest = Promise.resolve();

/** @type {(ask: () => Promise<Api.TableState | Api.Failure>) => Promise<Api.TableState | Api.Failure>} */
function inOrder(ask) {
  const asked = latest.then(ask).then((reply) => {
    if (failed(reply) || reply.stamp === table.now?.stamp) return reply;
    // A refusal holds only for the view that the move was made on.
    if (reply.seen !== table.now?.seen) table.refusal = null;
    table.now = reply;
    return reply;
  });
  latest = asked;
  return asked;
}

export const refresh = () => inOrder(() => call(location.hash === "#players" ? "table/players" : "table/view", {}));

/** @typedef {{[R in Route]: Reply<R> extends Api.TableState ? R : never}[Route]} Move */

/**
 * A move on the view that is shown, or on what the moves before it lead to. The result is whether it was made.
 * @type {<R extends Move>(route: R, args: Args<R>) => Promise<boolean>}
 */
export async function queue(route, args) {
  const seen = table.moving ? null : table.now?.seen;
  table.moving += 1;
  const reply = await inOrder(() => call(route, { ...args, seen: seen ?? table.now?.seen }));
  const [failure, refusal] = failed(reply) ? [reply, null] : [null, reply.refusal];
  Object.assign(table, { moving: table.moving - 1, failure, refusal });
  return !failure && !refusal;
}

/** @type {typeof queue} A button that is pressed while a move is under way belongs to a view that is past. */
export const move = async (route, args) => !table.moving && queue(route, args);

/** @type {Record<Api.Screen["dice"], string>} */
const DICE = {
  players: "Real dice for the players, the rest rolled",
  ask: "Real dice for everyone",
  roll: "All rolled for you",
};

/** @type {(hasPlayers: boolean, now: Api.Screen["dice"], set: (dice: Api.Screen["dice"]) => unknown, id: string) => VNode} */
export function diceMenu(hasPlayers, now, set, id) {
  const modes = Object.entries(DICE).filter(([mode]) => hasPlayers || mode !== "players");
  const options = modes.map(([mode, words]) => option(mode, words));
  const menu = select({ id }, now, (mode) => set(/** @type {typeof now} */ (mode)), options);
  return el("label", {}, "Dice", menu);
}
