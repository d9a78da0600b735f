// Keeps the whole site in the browser, so that it works offline. The build puts VERSION and FILES
// above this. A new build takes over when a page asks it to, and all tabs then reload, or else once
// the old one's tabs are closed. So the two never mix.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const family = `houserule ${scope.registration.scope} `;
const name = family + VERSION;

scope.addEventListener("install", (event) => event.waitUntil(Promise.all(FILES.map(keep))));

scope.addEventListener("message", () => scope.skipWaiting());

scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));

scope.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

/** @param {string} file */
async function keep(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file} could not be loaded (${response.status})`);
  // Some hosts redirect `index.html` to `./`, and a browser opens no page from a redirected response.
  const plain = response.redirected ? new Response(response.body, response) : response;
  await (await caches.open(name)).put(file, plain);
}

async function takeOver() {
  const old = (await caches.keys()).filter((key) => key.startsWith(family) && key !== name);
  await Promise.all(old.map((key) => caches.delete(key)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = new URL(request.url);
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  return (await caches.match(address, { cacheName: name, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}
