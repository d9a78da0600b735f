// Keeps a user's files safe: on the static site, asks the browser not to
// clear its storage, says when a backup is due, and fetches new builds. It shows nothing itself.

const HOUR = 3_600_000;
// How long a backup, or putting one off, keeps the reminder away. Safari clears a site that it has
// not promised to keep after seven days without a visit, and any visit may be the last before that.
const RESPITE = { persistent: 7 * 24 * HOUR, clearable: HOUR };

const SITE = new URL("../..", import.meta.url);
const RESPITE_KEY = `houserule ${SITE.pathname} reminded`;
const BACKUP_KEY = `houserule ${SITE.pathname} backed up`;
const firstController = navigator.serviceWorker?.controller;

let hasAsked = false;
// For a browser that allows no `localStorage`.
/** @type {Map<string, number>} */
const times = new Map();

/** @param {string} key */
function timeOf(key) {
  try {
    return Number(localStorage.getItem(key)) || (times.get(key) ?? 0);
  } catch {
    return times.get(key) ?? 0;
  }
}

/** @type {(key: string, time: number) => void} */
function note(key, time) {
  try {
    localStorage.setItem(key, String(time));
  } catch {
    times.set(key, time);
  }
}

/**
 * The reminder to show, if a backup is due. Once there is something to keep, it asks for persistent storage.
 * @param {number | null} changed When the user's files last changed, in seconds, or null if there are none.
 * @returns {Promise<string | null>}
 */
export async function backupReminder(changed) {
  if (changed === null) return null;
  // Firefox asks the user, who may never answer, so this is not waited for.
  if (!hasAsked) navigator.storage?.persist?.().catch(() => false);
  hasAsked = true;
  const isPersistent = await navigator.storage?.persisted?.().catch(() => false);
  const backedUp = timeOf(BACKUP_KEY);
  const quiet = Date.now() - Math.max(backedUp, timeOf(RESPITE_KEY));
  if (1000 * changed <= backedUp || quiet < RESPITE[isPersistent ? "persistent" : "clearable"]) return null;
  const risk = isPersistent ? "" : ", which may clear them if you stay away for a week";
  return `A backup is due. Your ${backedUp ? "latest changes" : "files"} are only in this browser${risk}.`;
}

export const putOffBackup = () => note(RESPITE_KEY, Date.now());

/** @type {(began: number) => void} */
export const noteBackup = (began) => note(BACKUP_KEY, began);

/**
 * Keeps the site for use offline. Call it once the page is up, so that the two do not download the
 * same files at once. When a new build takes over, every tab reloads.
 * @param {(accept: () => void) => void} offer Called when a new build has been fetched whole.
 */
export async function workOffline(offer) {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  // The first build of all takes over a page that is already its own.
  let isOld = Boolean(firstController);
  workers.addEventListener("controllerchange", () => {
    if (isOld) location.reload();
    isOld = true;
  });
  if (isOld && workers.controller !== firstController) return location.reload();
  const registration = await workers.register(new URL("service-worker.js", SITE)).catch(() => null);
  if (!registration) return;
  const look = () => {
    registration.installing?.addEventListener("statechange", look);
    if (!registration.waiting || !registration.active) return;
    isOld = true;
    offer(() => registration.waiting?.postMessage("take over"));
  };
  registration.addEventListener("updatefound", look);
  look();
  // It fails offline.
  await registration.update().catch(() => {});
}
