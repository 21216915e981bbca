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

const parallelDownloads = 3; // few, which leaves the network to the page
const stallMillis = 10_000; // how long a download may go without a byte

/** @type {Set<string>} The paths whose download has failed. */
const failed = new Set();
/** @type {Promise<unknown> | undefined} */
let filling;
/** @type {Promise<unknown>} */
let keeping = Promise.resolve();

/** @param {string} path */
function keyOf(path) {
  const version = path.startsWith("/assets/") ? "" : `?${encodeURIComponent(release.files[path] ?? release.version)}`;
  return location.origin + path + version;
}

/**
 * Returns a file from the cache. One that cannot be read counts as missing.
 * @param {string} path
 */
function cached(path) {
  return caches.match(keyOf(path), { cacheName, ignoreVary: true }).catch(() => undefined);
}

/**
 * Returns the language of a word list, and nothing for any other file.
 * @param {string} path
 */
function languageOf(path) {
  return /^\/assets\/words\/([a-z]+)-/.exec(path)?.[1];
}

/** Returns the paths that the cache lacks, in the order in which to fetch them: word lists last, and of those a language in use first. */
async function missing() {
  const stored = new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url));
  const played = new Set(paths.filter((path) => stored.has(keyOf(path))).map(languageOf));
  /** @param {string} path */
  const rank = (path) => (failed.has(path) ? 3 : !languageOf(path) ? 0 : played.has(languageOf(path)) ? 1 : 2);
  return paths.filter((path) => !stored.has(keyOf(path))).sort((a, b) => rank(a) - rank(b));
}

/**
 * Fetches a file to its end, and rejects if it stalls.
 * @param {string} path
 */
async function fetchWhole(path) {
  // The browser's own cache has the wasm already, under its hashed name. It may also be why a download failed.
  const cache = failed.has(path) ? "reload" : path.startsWith("/assets/") ? "default" : "no-cache";
  const request = new AbortController();
  const watch = () => setTimeout(() => request.abort(), stallMillis);
  let timer = watch();
  const response = await fetch(path, { cache, priority: "low", signal: request.signal });
  const reader = response.clone().body?.getReader();
  while ((await reader?.read())?.value) {
    clearTimeout(timer);
    timer = watch();
  }
  clearTimeout(timer);
  return response;
}

/** @param {Response} response */
async function integrityOf(response) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/**
 * Fetches a file, and rejects unless it belongs to this version.
 * @param {string} path
 */
async function download(path) {
  const response = await fetchWhole(path);
  if (release.pages.includes(path)) {
    // Hosts may rewrite HTML, so a page is known by its version and not by its hash.
    const html = await response.text();
    // A new response, because a redirected one cannot answer a navigation.
    if ((response.ok || path === "/404") && html.includes(release.version)) return new Response(html, { headers: response.headers });
  } else if ((await integrityOf(response)) === release.files[path]) {
    return response;
  }
  throw new Error(`the answer, with status ${response.status}, is not of version ${release.version}`);
}

/**
 * Stores files from a shared queue until it is empty or one fails.
 * @param {string[]} queue
 * @param {() => unknown} turn It is awaited before each file.
 */
async function drain(queue, turn) {
  const cache = await caches.open(cacheName);
  for (let path; (path = queue.shift()); ) {
    try {
      await turn();
      await cache.put(keyOf(path), await download(path));
    } catch (cause) {
      failed.add(path);
      console.warn(`${path} is not kept for offline use yet:`, cause);
      return;
    }
  }
}

/**
 * Stores files, a few at a time. One that fails holds up no other.
 * @param {string[]} queue
 * @param {() => unknown} turn It is awaited before each file.
 */
function store(queue, turn = () => {}) {
  return Promise.all(Array.from({ length: parallelDownloads }, () => drain(queue, turn)));
}

/** Resolves when nobody is playing: tabs hold this lock while their players play. */
function pause() {
  return navigator.locks.request("quartet-play", () => {});
}

/**
 * Stores what a tab has loaded, and then the pages, without waiting for a pause.
 * It costs little: the assets are in the browser's own cache, and the pages are small.
 * @param {string[]} loaded
 */
async function keep(loaded) {
  const lacking = await missing();
  await store([...new Set([...loaded, ...release.pages])].filter((path) => lacking.includes(path) && !failed.has(path)));
}

/** Fetches what the cache lacks, in pauses. A file that fails waits for the next call. */
function fill() {
  filling ??= keeping // What the tabs have loaded comes first, and tells which language is in use.
    .catch(() => {})
    .then(missing)
    .then((queue) => store(queue, pause))
    .finally(() => (filling = undefined));
  return filling;
}

/** An update installs whole or not at all. The first version replaces nothing, so it starts at once, and fills up later. */
async function install() {
  if (worker.registration.active) {
    await fill();
    const lacking = await missing();
    if (lacking.length > 0) throw new Error(`the update lacks ${lacking.join(", ")}`);
  }
  worker.skipWaiting();
}

/** Tells every tab this version, and whether all its files are kept and can be read. */
async function report() {
  const complete = (await missing()).length === 0 && Boolean(await cached("/"));
  for (const tab of await worker.clients.matchAll()) tab.postMessage({ version: release.version, complete });
  return complete;
}

/** Deletes the files of earlier versions, unless another tab or an update may need them. */
async function tidy() {
  const cache = await caches.open(cacheName);
  const stored = await cache.keys();
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  const current = new Set(paths.map(keyOf));
  // Keys are in the order of storing. What follows our last is the start of an update that was cut off.
  const earlier = stored.slice(0, stored.map(({ url }) => current.has(url)).lastIndexOf(true) + 1);
  await Promise.all(earlier.filter(({ url }) => !current.has(url)).map((request) => cache.delete(request)));
}

/**
 * Answers a tab that asks after the offline copy, and repairs the copy.
 * @param {string} version The tab's own.
 */
async function check(version) {
  if (!(await report())) await fill().then(report);
  if (version === release.version) await tidy();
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
    const notFound = !release.pages.includes(page) && (await cached("/404"));
    if (!notFound) throw cause;
    return new Response(notFound.body, { status: 404, headers: notFound.headers });
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(report)));
worker.addEventListener("message", (event) => {
  // A page of another release may send anything.
  const { data } = event;
  if (typeof data === "string") event.waitUntil(check(data));
  if (Array.isArray(data?.loaded)) {
    keeping = keeping.catch(() => {}).then(() => keep(data.loaded)); // in turn, so that no file is fetched twice
    event.waitUntil(keeping);
  }
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(`${location.origin}/`)) event.respondWith(respond(request));
});
