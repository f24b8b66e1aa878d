/** Answers from what `offline.js` has kept. A build's files never change; all else is asked of the host first. */

const worker = /** @type {any} */ (self);
const ROOT = new URL(".", location.href);
/** After so many milliseconds, a slow network counts as none. */
const PATIENCE = 4000;

/** @param {Request} request @param {string} name */
async function answer(request, name) {
  const kept = await caches.match(name || "index.html", { cacheName: `pbem board ${ROOT.pathname}` });
  if (!kept) return fetch(request);
  if (name.startsWith("builds/")) return kept;
  const fetched = fetch(request).then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  return Promise.race([fetched, new Promise((done) => setTimeout(done, PATIENCE, kept))]);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method === "GET" && origin === ROOT.origin && pathname.startsWith(ROOT.pathname))
    event.respondWith(answer(event.request, pathname.slice(ROOT.pathname.length)));
});
