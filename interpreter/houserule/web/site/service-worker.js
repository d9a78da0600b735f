// Keeps the whole site in the browser, so that it works offline. The build puts VERSION and FILES
// above this. A new build takes over once the old one's tabs are closed, so the two never mix.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const family = `houserule ${scope.registration.scope} `;
const name = family + VERSION;

scope.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(name).then((cache) => cache.addAll(requests)));
});

scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));

scope.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

async function takeOver() {
  const old = (await caches.keys()).filter((key) => key.startsWith(family) && key !== name);
  await Promise.all(old.map((key) => caches.delete(key)));
  await scope.clients.claim();
}

async function answer(request) {
  const address = new URL(request.url);
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  return (await caches.match(address, { cacheName: name, ignoreSearch: true })) ?? fetch(request);
}
