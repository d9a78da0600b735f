// The game as the page last saw it, and the one way to move in it.
// The dispatcher holds the game, and each reply is the whole of what to show.

import { call } from "./api.js";
import { $ } from "./dom.js";

/** It fires "view" when `view` is new, and "failure" with the reply to a move that got no view. */
export const game = Object.assign(new EventTarget(), { view: null, moving: false });

export function take(view) {
  game.view = view;
  game.dispatchEvent(new Event("view"));
}

/** One move at a time, and only on the view that is shown. Gives the reply, or null. */
export async function move(route, body = {}) {
  if (game.moving) return null;
  game.moving = true;
  $("table").ariaBusy = "true";
  const reply = await call(`table/${route}`, { ...body, seen: game.view?.stamp });
  game.moving = false;
  if (reply.failed) game.dispatchEvent(new CustomEvent("failure", { detail: reply }));
  else take(reply);
  $("table").ariaBusy = "false";
  return reply;
}

export const went = (reply) => Boolean(reply && !reply.failed && !reply.refusal);

export const DICE = {
  players: "Real dice for the players, the rest rolled",
  ask: "Real dice for everyone",
  roll: "All rolled for you",
};

// The second half of a double click, or a key that is held, would land on whatever came next.
$("table").addEventListener(
  "click",
  (event) => {
    if (event.detail > 1 && event.target.closest("button:not(.repeats)")) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);
$("table").addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
