// Looks after the prerendered page until the Go program takes it over: shows it
// in the visitor's language, and keeps what they do meanwhile. The build puts
// it after boot.js, in the same file.

const root = document.documentElement;
const { language } = quartetHost;

/** Aborted once the program has drawn its page. */
const early = new AbortController();

/** @type {string[]} The keys typed in the word game. */
let keptKeys = [];
/** @type {Map<string, string>} The values chosen, by the id of their select or group of radio buttons. */
const keptChoices = new Map();
/** The id of the button pressed last. One is enough: whoever waits presses again. */
let keptButton = "";

/** Whether the board on screen is the one that the game will start with. A move on any other would be blind. */
let boardIsTrue = false;

const wordTiles = () => document.querySelectorAll('.word-board [data-kind="current"] > .word-tile');

// The page

/**
 * Shows the content of a prerendered page, which has a template for each language but English.
 * @param {Document} page
 */
function show(page) {
  const translation = /** @type {HTMLTemplateElement | null} */ (page.querySelector(`template[lang="${language}"]`));
  const frame = /** @type {HTMLElement} */ ((translation?.content ?? page.body).firstElementChild);
  if (frame !== document.body.firstElementChild) document.body.firstElementChild?.replaceWith(frame);
  document.title = translation?.dataset.title ?? page.title;

  const name = frame.dataset.page;
  const namesGame = Boolean(location.search || location.hash);
  const isNew = localStorage.getItem(`quartet.current.${name}`) === null;
  boardIsTrue = isNew && !namesGame;
  uncoverBoard();
  const firstVariant = frame.querySelector(".boot-rules > *")?.getAttribute("data-variant");
  root.dataset.card = namesGame && new URLSearchParams(location.search).get("mode") !== firstVariant ? "last" : "first";
  const isRegular = Object.keys(localStorage).some((key) => key.startsWith("quartet.current."));
  frame.querySelector(".home")?.setAttribute("data-regular", String(isRegular));
  if (namesGame && frame.querySelector("#board")) coverBoard(frame);
  if (isNew && !location.hash && wordTiles().length > 0) void fetchWordList();
}

/** Has the browser cache the list that a new word game waits for. After a failure, the program tries again. */
async function fetchWordList() {
  const list = `words/${language}-${wordTiles().length}`;
  const files = [`${list}.txt`, `${list}-gpl.txt`]; // Only some languages have the second.
  await Promise.allSettled(files.map(async (name) => (await fetch(quartetHost.asset(name))).blob()));
}

/**
 * Puts the game's icon in place of a board that is not the one that the address names.
 * @param {HTMLElement} frame
 */
function coverBoard(frame) {
  const icon = frame.querySelector(`.top-games .icon-${frame.dataset.page}`)?.cloneNode(true) ?? "";
  const cover = document.createElement("p");
  cover.append(icon, texts[language].opening);
  cover.id = "boot-cover";
  cover.dataset.page = frame.dataset.page;
  document.body.append(cover);
  root.dataset.covered = "";
}

function uncoverBoard() {
  document.getElementById("boot-cover")?.remove();
  delete root.dataset.covered;
}

/** Shows the page in the address bar without leaving this document, whose download goes on. */
async function showAddress() {
  keptKeys = [];
  keptChoices.clear();
  keptButton = "";
  boardIsTrue = false;
  const { href } = location;
  const html = await fetch(href).then((response) => response.text()).catch(() => "");
  const page = new DOMParser().parseFromString(html, "text/html");
  if (early.signal.aborted || href !== location.href) return;
  if (page.documentElement.dataset.version !== root.dataset.version) return location.reload();
  show(page);
  scrollTo(0, 0);
}

// Input

function sayLoading() {
  const text = texts[language].wait;
  document.getElementById("caption")?.classList.add("boot-wait");
  for (const id of ["caption", "announcer"]) document.getElementById(id)?.replaceChildren(text);
}

/** Returns the letters that the kept keys put in the row. */
function keptLetters() {
  const letters = [];
  for (const key of keptKeys) {
    if (key === "Enter") break;
    if (key === "Backspace") letters.pop();
    else if (key !== "Dead" && letters.length < wordTiles().length) letters.push(key.toUpperCase());
  }
  return letters;
}

/**
 * Keeps a key of the word game, and shows the row as it will be.
 * @param {string} key
 */
function keepKey(key) {
  const tiles = wordTiles();
  if (key === "Enter") {
    sayLoading();
    // A second guess would be made without the first one's feedback.
    if (!boardIsTrue || keptKeys.includes(key) || keptLetters().length < tiles.length) return;
  }
  keepButton(null);
  keptKeys.push(key);
  const letters = keptLetters();
  tiles.forEach((tile, i) => {
    tile.textContent = letters[i] ?? "";
    tile.setAttribute("data-look", letters[i] ? "typed" : "empty");
  });
}

/** @param {Element | null} button */
function keepButton(button) {
  document.getElementById(keptButton)?.classList.remove("boot-pressed");
  button?.classList.add("boot-pressed");
  keptButton = button?.id ?? "";
}

/** @param {HTMLElement} button */
function press(button) {
  if (button.dataset.key) return keepKey(button.dataset.key);
  sayLoading();
  const isBlind = button.closest(".stage-controls") || (button.closest("#board") && !boardIsTrue);
  if (!isBlind) keepButton(button);
}

/** @param {KeyboardEvent | MouseEvent} event */
const isShortcut = (event) => (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key } = event;
  const target = /** @type {Element} */ (event.target);
  if (isShortcut(event) || (key === "Enter" && target.closest("a, button:not([data-key])"))) return;
  const button = /^\d$/.test(key) && document.querySelector(`#board [aria-keyshortcuts="${key}"]`);
  if (button) {
    press(/** @type {HTMLElement} */ (button));
  } else if (wordTiles().length > 0 && /^(\p{Script=Latin}|Dead|Backspace|Enter)$/u.test(key)) {
    event.preventDefault();
    keepKey(key);
  } else if (key.startsWith("Arrow") && document.getElementById("board")) {
    sayLoading();
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = /** @type {Element} */ (event.target).closest(".frame :is(a, button)");
  if (control instanceof HTMLButtonElement) return press(control);
  if (!(control instanceof HTMLAnchorElement) || isShortcut(event) || event.shiftKey) return;
  if (control.origin !== location.origin || control.target || control.pathname.includes(".")) return;
  event.preventDefault();
  control.classList.add("boot-pressed");
  if (control.href !== location.href) history.pushState("from-site", "", control.href); // as browser.Location does
  showAddress();
}

/** @param {Event} event */
function onChoice(event) {
  const control = /** @type {HTMLInputElement | HTMLSelectElement} */ (event.target);
  if (control.type !== "file") keptChoices.set(control.closest("[id]")?.id ?? "", control.value);
}

/** @param {PointerEvent} event */
function onPointer(event) {
  if (/** @type {Element} */ (event.target).closest("#board")) sayLoading();
}

// From the first paint to the program

function start() {
  delete root.dataset.parsing;
  show(document);
  const options = { signal: early.signal };
  addEventListener("keydown", onKey, options);
  addEventListener("click", onClick, options);
  addEventListener("change", onChoice, options);
  addEventListener("pointerdown", onPointer, options);
  addEventListener("popstate", showAddress, options);
}

/** Leaves input to the program, which has drawn its page, and gives it the keys. It queues them until its game is open. */
function handOverKeys() {
  early.abort();
  for (const key of keptKeys) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}

/** Makes the kept choices and presses the kept button, once the game is open. */
function handOverControls() {
  uncoverBoard();
  for (const [id, value] of keptChoices) {
    const control = document.getElementById(id);
    if (control instanceof HTMLSelectElement) {
      control.value = value;
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else {
      /** @type {HTMLElement | null | undefined} */ (control?.querySelector(`[value="${value}"]`))?.click();
    }
  }
  const button = document.getElementById(keptButton);
  button?.focus();
  button?.click();
}

root.lang = language;
root.dataset.parsing = "";
document.addEventListener("readystatechange", start, { once: true });
addEventListener("quartet-drawn", handOverKeys);
quartet.ready.then(handOverControls, uncoverBoard);
