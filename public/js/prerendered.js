// Shows the prerendered page in the visitor's language until the Go program has
// drawn its own. The build puts it after boot.js, in the same file.

const root = document.documentElement;
const { language } = quartetHost;

/** Aborted once the program has drawn its page. */
const waiting = new AbortController();

/**
 * Shows the content of a prerendered page, which has a template for each language but English.
 * @param {Document} page
 */
function show(page) {
  const translation = /** @type {HTMLTemplateElement | null} */ (page.querySelector(`template[lang="${language}"]`));
  const frame = /** @type {HTMLElement} */ ((translation?.content ?? page.body).firstElementChild);
  if (frame !== document.body.firstElementChild) document.body.firstElementChild?.replaceWith(frame);
  document.title = translation?.dataset.title ?? page.title;

  const namesGame = Boolean(location.search || location.hash);
  const isNew = localStorage.getItem(`quartet.current.${frame.dataset.page}`) === null;
  frame.toggleAttribute("data-true-board", isNew && !namesGame); // The game will start with the board on screen.
  if (!isNew) frame.querySelector(".guide-offer")?.remove();
  uncoverBoard();
  const firstVariant = frame.querySelector(".boot-rules > *")?.getAttribute("data-variant");
  root.dataset.card = namesGame && new URLSearchParams(location.search).get("mode") !== firstVariant ? "last" : "first";
  const isRegular = Object.keys(localStorage).some((key) => key.startsWith("quartet.current."));
  frame.querySelector(".home")?.setAttribute("data-regular", String(isRegular));
  if (namesGame && frame.querySelector("#board")) coverBoard(frame);
  const letters = frame.querySelectorAll('.word-board [data-kind="current"] > .word-tile').length;
  if (isNew && !location.hash && letters > 0) void fetchWordList(letters);
}

/**
 * Has the browser cache the list that a new word game waits for. After a failure, the program tries again.
 * @param {number} letters
 */
async function fetchWordList(letters) {
  const list = `words/${language}-${letters}`;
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
  document.querySelector(".frame")?.removeAttribute("data-true-board");
  dispatchEvent(new Event("quartet-leave"));
  const { href } = location;
  const html = await fetch(href).then((response) => response.text()).catch(() => "");
  const page = new DOMParser().parseFromString(html, "text/html");
  if (waiting.signal.aborted || href !== location.href) return;
  if (page.documentElement.dataset.version !== root.dataset.version) return location.reload();
  show(page);
  scrollTo(0, 0);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest(".frame a");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  if (link.origin !== location.origin || link.target || link.pathname.includes(".")) return;
  event.preventDefault();
  link.classList.add("boot-pressed");
  if (link.href !== location.href) history.pushState("from-site", "", link.href); // as browser.Location does
  showAddress();
}

function start() {
  delete root.dataset.parsing;
  show(document);
  addEventListener("click", followLink, { signal: waiting.signal });
  addEventListener("popstate", showAddress, { signal: waiting.signal });
}

root.lang = language;
root.dataset.parsing = "";
document.addEventListener("readystatechange", start, { once: true });
addEventListener("quartet-drawn", () => waiting.abort());
quartet.ready.then(uncoverBoard, uncoverBoard);
