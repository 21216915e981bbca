// Runs before the first paint: applies the theme, loads the Go program with
// true progress, and says so when that fails. Until the program runs, prerendered.js and early.js
// look after the page. Everything else is done in Go.

const root = document.documentElement;

// Storage and settings

/** Gives the page a localStorage that forgets, and reports true, if the real one is blocked. */
function replaceBlockedStorage() {
  try {
    localStorage.getItem("quartet");
    return false;
  } catch {
    /** @type {Map<string, string>} */
    const items = new Map();
    /** @type {Storage} */
    const memory = {
      get length() { return items.size; },
      key: (index) => [...items.keys()][index] ?? null,
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => void items.set(key, String(value)),
      removeItem: (key) => void items.delete(key),
      clear: () => items.clear(),
    };
    Object.defineProperty(window, "localStorage", { value: memory, configurable: true });
    return true;
  }
}

/** @param {string} name */
function setting(name) {
  return localStorage.getItem(`quartet.setting.${name}`) ?? "";
}

function applyTheme() {
  if (["light", "dark"].includes(setting("theme"))) root.dataset.theme = setting("theme");
  if (setting("palette") === "contrast") root.dataset.palette = "contrast";
}

function language() {
  const wanted = [setting("language"), ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
  return wanted.find((lang) => Object.keys(build.texts).includes(lang)) ?? "en";
}

// Notices

const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
const progress = element("progress", { className: "boot-progress", max: build.wasmBytes, value: 0 });
const downloading = !keptOffline(); // From the cache, a bar only costs time.
let stopped = false;

/** The end of what Go has written to standard error, which is where a panic prints its trace. */
let trace = "";

function recordTrace() {
  const { writeSync } = fs;
  fs.writeSync = (file, bytes) => {
    if (file === 2) trace = (trace + new TextDecoder().decode(bytes)).slice(-20_000);
    return writeSync(file, bytes);
  };
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * Returns the details of a crash, folded away, for the player to copy.
 * @param {Record<string, string>} texts
 * @param {unknown} cause
 */
function bugReport(texts, cause) {
  const value = [`Quartet ${root.dataset.version}`, navigator.userAgent, location.href, "", trace || String(cause)].join("\n");
  const field = element("textarea", { value, readOnly: true, rows: 7, ariaLabel: texts.details });
  const copy = element("button", { className: "button" }, texts.copy);
  copy.onclick = async () => {
    field.select(); // If the clipboard is refused, the player can still copy by hand.
    await navigator.clipboard.writeText(value);
    copy.textContent = texts.copied;
  };
  return element("details", {}, element("summary", {}, texts.details), field, copy);
}

/**
 * Tells the player that the program is not running, and offers a way on.
 * The notice is modal, so that it lies above any dialog that was open.
 * @param {"failed" | "noWasm" | "crashed"} reason
 * @param {unknown} cause
 */
async function stop(reason, cause) {
  if (stopped) return;
  stopped = true;
  console.error(cause);
  rejectReady(cause);
  await parsed;

  const lang = language();
  const texts = build.texts[lang];
  const message = element("p", { id: "boot-message" }, texts[reason]);
  // The address names the game on screen, so a reload returns to it.
  const reload = element("button", { className: "button primary", onclick: () => location.reload() }, reason === "crashed" ? texts.resume : texts.retry);
  const notice = element("dialog", { className: "boot-notice", lang, role: "alertdialog", onclose: () => notice.showModal() }, message, reload);
  if (reason === "crashed") {
    // The home page is the way out when the address itself causes the crash.
    notice.append(element("a", { className: "button", href: "/" }, texts.home), bugReport(texts, cause));
  }
  notice.dataset.reason = reason;
  notice.setAttribute("aria-labelledby", message.id);
  progress.remove();
  document.body.append(notice);
  notice.showModal();
}

// The console API, until Go takes it over

/** @type {(value?: unknown) => void} */
let resolveReady;
/** @type {(cause: unknown) => void} */
let rejectReady;
const ready = new Promise((resolve, reject) => {
  resolveReady = resolve;
  rejectReady = reject;
});
ready.catch(() => {}); // Nobody need be waiting.

/** @param {string} name A dotted name such as "quartet.mines.start". */
function defineStub(name) {
  const path = name.split(".");
  const key = path[path.length - 1];
  const owner = path.slice(0, -1).reduce((object, part) => (object[part] ??= {}), /** @type {any} */ (window));
  /** @param {unknown[]} args */
  const stub = (...args) => {
    const result = ready.then(() => {
      if (owner[key] === stub) throw new Error(`${name} is not defined by the program`);
      return owner[key](...args);
    });
    return owner === window ? undefined : result;
  };
  owner[key] = stub;
}

// Pauses in play, which are when the engine and the offline copy may take the processor

const pauseMillis = 1_000;
let nextPause = Promise.resolve();
/** @type {(() => void) | undefined} Set while the player is playing. */
let beginPause;
let pauseTimer = 0;

/** Puts off the next pause. Until it comes the page holds a lock, for which the service worker waits. */
function postponePause() {
  if (!beginPause) {
    nextPause = new Promise((resolve) => (beginPause = resolve));
    navigator.locks?.request("quartet-play", { mode: "shared" }, () => nextPause).catch(() => {}); // Storage may be blocked.
  }
  clearTimeout(pauseTimer);
  pauseTimer = setTimeout(() => {
    beginPause?.();
    beginPause = undefined;
  }, pauseMillis);
}

// Offline use and updates

/** How long a first visit leaves the processor to the first keys, which are the slowest, before it starts the service worker. */
const firstKeysMillis = 500;

function keptOffline() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // There are no service workers here, or they are blocked.
  }
}

/** Has the service worker keep each file that this page loads at once, so that even a short first visit opens again offline. */
function keepWhatIsLoaded() {
  new PerformanceObserver(async (entries) => {
    if (quartetHost.offlineReady) return;
    const loaded = [location.href, ...entries.getEntries().map(({ name }) => name)].map((url) => new URL(url).pathname);
    (await navigator.serviceWorker.ready).active?.postMessage({ loaded });
  }).observe({ type: "resource", buffered: true });
}

/** Keeps the site for offline use and up to date. Until the copy is complete, it tries again after ever longer waits, in pauses. */
async function keepOffline() {
  if (downloading) await new Promise((resolve) => setTimeout(resolve, firstKeysMillis));
  const workers = navigator.serviceWorker;
  let retry = 0;
  let wait = 2_000;
  const checkLater = () => {
    clearTimeout(retry);
    retry = setTimeout(() => {
      wait = Math.min(wait * 2, 300_000);
      nextPause.then(check);
    }, wait);
  };
  const check = () => {
    checkLater();
    workers.controller?.postMessage(root.dataset.version);
    return workers.register("/sw.js").catch((cause) => console.warn("Quartet is not kept for offline use yet:", cause));
  };
  const checkForUpdate = async () => (await check())?.update().catch(() => {}); // Offline, most likely.

  workers.onmessage = ({ data }) => {
    const { version, complete } = data ?? {};
    if (typeof version !== "string" || typeof complete !== "boolean") return; // It is from another release's worker.
    if (complete) clearTimeout(retry);
    else checkLater();
    quartetHost.offlineReady = complete;
    dispatchEvent(new Event("quartet-offline"));
    if (version === root.dataset.version || quartetHost.updateReady) return;
    quartetHost.updateReady = true;
    dispatchEvent(new Event("quartet-update"));
  };
  if (!workers.controller) workers.addEventListener("controllerchange", () => nextPause.then(check), { once: true });
  addEventListener("online", checkForUpdate);
  document.addEventListener("visibilitychange", () => document.hidden || checkForUpdate());
  keepWhatIsLoaded();
  await check();
}

// Installing, which the browser may offer before the program runs

/** @type {(Event & {prompt?: () => Promise<unknown>}) | undefined} */
let installOffer;

/** @param {Event} [offer] */
function holdInstallOffer(offer) {
  offer?.preventDefault(); // The program chooses the moment.
  installOffer = offer;
  quartetHost.installable = Boolean(offer);
  dispatchEvent(new Event("quartet-installable"));
}

function install() {
  installOffer?.prompt?.().catch((cause) => console.warn("Quartet could not be installed:", cause));
  holdInstallOffer(); // An offer works only once.
}

// The Go program

/** @param {string} name */
function asset(name) {
  const url = build.assets[name];
  if (!url) throw new Error(`there is no asset named ${name}`);
  return url;
}

/** @param {Response} response */
async function showProgress(response) {
  const reader = response.body?.getReader();
  for (let chunk; (chunk = await reader?.read())?.value; ) progress.value += chunk.value.length;
}

/**
 * Takes an asset straight from the offline cache if it is there, which is quicker than through the service worker.
 * @param {string} url
 */
async function load(url) {
  const kept = !downloading && (await caches.match(url, { ignoreVary: true }).catch(() => undefined));
  const response = kept || (await fetch(url));
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  return response;
}

async function compile() {
  const response = await load(asset("app.wasm"));
  // The compiler gets the response itself, which lets the browser cache the compiled code.
  // It also reports a download that fails.
  if (downloading) showProgress(response.clone()).catch(() => {});
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

async function run() {
  if ("outdated" in root.dataset) return rejectReady(new Error("this browser is too old")); // outdated.js tells the player.
  if (typeof WebAssembly !== "object") return stop("noWasm", new Error("WebAssembly is not available"));
  progress.ariaLabel = build.texts[language()].loading;
  if (downloading) parsed.then(() => stopped || document.body.append(progress));
  const texts = load(asset(`texts/${quartetHost.language}.txt`)).then((response) => response.text());
  const [program] = await Promise.all([compile(), texts, parsed]);
  quartetHost.texts = await texts;
  recordTrace();
  const go = new Go();
  const instance = await WebAssembly.instantiate(program, go.importObject);
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) stop("crashed", error);
  });
  const exited = go.run(instance); // It returns once the program has drawn its page and is idle.
  dispatchEvent(new Event("quartet-drawn"));
  await exited;
  return stop("crashed", new Error("the Go program has stopped"));
}

function startWorker() {
  const worker = new Worker(asset("worker.js"));
  // A worker whose script did not load cannot say so itself.
  worker.addEventListener("error", () => worker.dispatchEvent(new MessageEvent("message", { data: "dead" })));
  return worker;
}

window.quartet = { ready };
window.quartetHost = {
  storageBlocked: replaceBlockedStorage(),
  offlineReady: false,
  language: language(),
  texts: "",
  updateReady: false,
  installable: false,
  install,
  asset,
  startWorker,
  applyUpdate: () => location.reload(),
  pause: () => nextPause,
  ready() {
    progress.remove();
    root.dataset.ready = "";
    resolveReady();
    for (const type of ["keydown", "pointerdown"]) addEventListener(type, postponePause, { capture: true, passive: true });
    if (downloading) postponePause(); // Whoever has waited for the download plays at once.
    keepOffline().catch((cause) => console.warn("Quartet cannot be kept for offline use:", cause));
  },
};
addEventListener("beforeinstallprompt", holdInstallOffer);
addEventListener("appinstalled", () => holdInstallOffer());
applyTheme();
build.functions.forEach(defineStub);
run().catch((cause) => stop("failed", cause));
