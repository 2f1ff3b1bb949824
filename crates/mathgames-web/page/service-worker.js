// Keeps one whole version of the site. `cargo xtask site` puts this at the top of the site, and writes
// its version and the list of its files in place of the two values below.

const VERSION = "VERSION";
const FILES = ["FILES"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites on the same host share the caches.
const OURS = `mathgames ${scope} `;

/** @param {string} url The manual is not kept, and is of no version. */
const isOurs = (url) => url.startsWith(scope) && !url.startsWith(`${scope}manual/`);

async function install() {
  const cache = await caches.open(OURS + VERSION);
  // Every file is in its version's own folder, so none can be out of date. Those that an
  // interrupted install has kept are not fetched again.
  const missing = [...FILES];
  const fetchSome = async () => {
    for (let file; (file = missing.shift());) {
      if (!(await cache.match(`${VERSION}/${file}`))) await cache.add(`${VERSION}/${file}`);
    }
  };
  await Promise.all([fetchSome(), fetchSome(), fetchSome()]);
}

/** This happens only when no tab uses the last version, or when the only tab asks. */
async function activate() {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(OURS) && name !== OURS + VERSION,
  );
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.slice(scope.length).split(/[?#]/)[0];
  const isFront = request.mode === "navigate" && ["", "index.html"].includes(path);
  const wanted = isFront ? `${VERSION}/front.txt` : request;
  const kept = await caches.match(wanted, { cacheName: OURS + VERSION, ignoreVary: true });
  if (!kept) return fetch(request);
  // The front page is kept under another name, which no host redirects as it may `index.html`.
  return isFront
    ? new Response(kept.body, { headers: { "content-type": "text/html; charset=utf-8" } })
    : kept;
}

/** @param {ExtendableMessageEvent} event */
async function takeOver({ source }) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => isOurs(url)).length > 1) source?.postMessage("in use");
  else await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver(event)));
worker.addEventListener("fetch", (event) => {
  if (isOurs(event.request.url)) event.respondWith(answer(event.request));
});
