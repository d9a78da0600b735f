// The page of one seat: a player's phone, or a window for those who watch. It has nothing else of the workbench.

import { alarm, onEvent, reconnect } from "./api.js";
import { refresh, table } from "./table/game.js";
import { SeatView } from "./table/seat.js";
import { capital, component, el, news, tell, worded } from "./ui.js";
import { createApp, h, watchEffect } from "./vue.js";

// A connection can die without a word, as when a phone sleeps or leaves the room.
const SECONDS_BETWEEN_LOOKS = 15;

function wake() {
  if (document.hidden) return;
  reconnect();
  refresh();
}

const App = component(() => {
  onEvent("files", refresh);
  return () => [
    alarm.value && el("p.notice.error#alarm", { role: "alert" }, `${capital(alarm.value)}.`),
    el("main", {}, h(SeatView)),
    news.text && el("p.notice.warning#news", { role: "status", onClick: () => tell("") }, worded(news.text)),
  ];
});

watchEffect(() => {
  const { game, seat } = table.now ?? {};
  const name = game?.cards.find(({ id }) => id === seat)?.name;
  document.title = `${seat && game?.prompt ? "• " : ""}${name ?? "The table"} – houserule`;
});
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
setInterval(() => alarm.value && wake(), 2000);
setInterval(() => document.hidden || refresh(), 1000 * SECONDS_BETWEEN_LOOKS);
createApp(App).mount("#app");
