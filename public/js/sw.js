// The service worker keeps the whole site for offline use.
//
// All versions share one cache, in which a key always means the same content.
// So an update fetches only what it lacks, cannot harm the running version if
// it is cut off, and leaves an older tab the files that it started with.
// That is why a new version can take over at once: it answers the next
// navigation, and disturbs no page that is open.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const cacheName = "quartet";
const paths = [...release.pages, ...Object.keys(release.files)];

/** @param {string} path */
function keyOf(path) {
  if (path.startsWith("/assets/")) return path;
  return `${path}?${encodeURIComponent(release.files[path] ?? release.version)}`;
}

/** @param {string} path */
function cached(path) {
  return caches.match(keyOf(path), { cacheName, ignoreVary: true });
}

/**
 * Fetches a file, and rejects unless it belongs to this version.
 * @param {string} path
 */
async function download(path) {
  const integrity = release.files[path];
  // The browser's own cache has the wasm already, under its hashed name.
  const response = await fetch(path, { integrity, cache: path.startsWith("/assets/") ? "default" : "no-cache" });
  if (integrity) return response;

  // Hosts may rewrite HTML, so a page is known by its version and not by its hash.
  const html = await response.text();
  const found = response.ok || path === "/404";
  if (!found || !html.includes(release.version)) throw new Error(`${path} is not of version ${release.version}`);
  // A new response, because a redirected one cannot answer a navigation.
  return new Response(html, { headers: response.headers });
}

async function install() {
  const cache = await caches.open(cacheName);
  await Promise.all(paths.map(async (path) => {
    if (!(await cached(path))) await cache.put(keyOf(path), await download(path));
  }));
  worker.skipWaiting();
}

/** Takes over every tab, and lets each see whether it is out of date. */
async function activate() {
  await worker.clients.claim();
  for (const tab of await worker.clients.matchAll()) tab.postMessage(release.version);
}

/** Deletes the files of other versions, if a tab of this version is the only one that is open. */
async function tidy() {
  const cache = await caches.open(cacheName);
  const stored = await cache.keys();
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  const current = new Set(paths.map((path) => new URL(keyOf(path), location.href).href));
  await Promise.all(stored.filter(({ url }) => !current.has(url)).map((request) => cache.delete(request)));
}

/** @param {Request} request */
async function respond(request) {
  const { pathname, search } = new URL(request.url);
  const response = await cached(pathname);
  if (response) return response;
  if (request.mode !== "navigate") return fetch(request);

  const page = pathname.replace(/(\/index\.html|\.html|\/)$/, "") || "/";
  if (page !== pathname && release.pages.includes(page)) return Response.redirect(page + search);
  try {
    return await fetch(request);
  } catch (cause) {
    const notFound = await cached("/404");
    if (!notFound) throw cause;
    return new Response(notFound.body, { status: 404, headers: notFound.headers });
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  event.source?.postMessage(release.version);
  if (event.data === release.version) event.waitUntil(tidy());
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(`${location.origin}/`)) event.respondWith(respond(request));
});
