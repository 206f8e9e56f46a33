// Lets the page open with no connection.
//
// Each file's name has a hash of its content, and the page names its files so. A page therefore gets just
// the files of its own version, whether they come from the network or from here. The page itself comes from
// the network whenever that answers. Any other address, such as the site's API, is left to the browser.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The builder fills this in. `page` is a copy of index.html, and one of the `files`. */
const BUILD = { page: "", files: [""] };
/** These keep their names from one version to the next. */
const UNHASHED = ["site.json", "manifest.json"];
/** On a connection that is slower to answer than this, the stored copy is used. */
const WAIT_MILLISECONDS = 4000;

const { scope } = worker.registration;
/** Copies of the folder on one origin share its caches. */
const CACHE_PREFIX = `upright ${scope} `;
const CACHE = CACHE_PREFIX + BUILD.page;

worker.addEventListener("install", (event) => event.waitUntil(storeFiles()));
// A new version is activated only once no tab shows an older one.
worker.addEventListener("activate", (event) => event.waitUntil(deleteOlderVersions()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [name] = request.url.slice(scope.length).split(/[?#]/);
  if (name === "" || name === "index.html") event.respondWith(fromNetworkFirst(request, scope));
  else if (UNHASHED.includes(name)) event.respondWith(fromNetworkFirst(request, name));
  else if (/^[\w-]+\.[0-9a-f]{16}\.\w+$/.test(name)) event.respondWith(fromCacheFirst(request));
});

/** The page goes in last, so a cache that has the page has all of its files. */
async function storeFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll([...BUILD.files, ...UNHASHED]);
  const page = await cache.match(BUILD.page);
  // A new response, since a browser refuses one that was redirected, as some hosts do to drop ".html".
  await cache.put(scope, new Response(await page?.blob(), { headers: page?.headers }));
}

/** The newest first. */
async function versions() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX)).reverse();
}

async function deleteOlderVersions() {
  const names = await versions();
  await Promise.all(names.slice(names.indexOf(CACHE) + 1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function fromCacheFirst(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/**
 * @param {Request} request
 * @param {string} storedAs
 */
async function fromNetworkFirst(request, storedAs) {
  // The browser's own cache may hold a page whose files the server no longer has.
  const fetched = fetch(request.url, { cache: "no-cache", redirect: request.redirect });
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, WAIT_MILLISECONDS));
  const response = await Promise.race([fetched.catch(() => undefined), timeout]);
  // A proxy answers 502 or 503 for a server that is down.
  if (response && response.status < 500) return response;
  for (const cacheName of await versions()) {
    const stored = await caches.match(storedAs, { cacheName, ignoreVary: true });
    if (stored) return stored;
  }
  return fetched;
}
