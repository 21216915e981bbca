// Keeps what a visitor does before the Go program runs, shows that it was kept,
// and replays it. It knows no rules. The build puts it after boot.js, in the same file.

/** Aborted once the program has drawn its page. */
const waiting = new AbortController();

/** @type {string[]} The keys typed in the word game. */
let keys = [];
/** @type {Map<string, string>} The values chosen, by the id of their select or group of radio buttons. */
const choices = new Map();
/** The id of the button pressed last. One is enough: whoever waits presses again. */
let buttonID = "";

const wordTiles = () => Array.from(document.querySelectorAll('.word-board [data-kind="current"] > .word-tile'));

/** Reports whether the game will start with the board on screen. A move on any other would be blind. */
const isTrueBoard = () => Boolean(document.querySelector("[data-true-board]"));

function sayLoading() {
  document.getElementById("caption")?.classList.add("boot-wait");
  for (const id of ["caption", "announcer"]) document.getElementById(id)?.replaceChildren(texts[quartetHost.language].wait);
}

/** @param {string} key A letter, or Backspace. */
function showKey(key) {
  const typed = wordTiles().filter(({ textContent }) => textContent?.trim());
  const letter = key === "Backspace" ? "" : key.toUpperCase();
  const tile = letter ? wordTiles()[typed.length] : typed.at(-1);
  tile?.replaceChildren(letter);
  tile?.setAttribute("data-look", letter ? "typed" : "empty");
}

/** @param {string} key */
function keepKey(key) {
  const entered = keys.includes("Enter");
  if (key === "Enter") {
    sayLoading();
    if (entered || !isTrueBoard()) return; // A second guess would be blind too.
  } else if (key !== "Dead" && !entered) {
    showKey(key);
  }
  keepButton(null);
  keys.push(key);
}

/** @param {Element | null} button */
function keepButton(button) {
  document.getElementById(buttonID)?.classList.remove("boot-pressed");
  button?.classList.add("boot-pressed");
  buttonID = button?.id ?? "";
}

/** @param {HTMLElement} button */
function press(button) {
  if (button.dataset.key) return keepKey(button.dataset.key);
  sayLoading();
  const isBlind = button.closest(".stage-controls") || (button.closest("#board") && !isTrueBoard());
  if (!isBlind) keepButton(button);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key } = event;
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (isShortcut || (key === "Enter" && /** @type {Element} */ (event.target).closest("a, button:not([data-key])"))) return;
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
  const button = /** @type {Element} */ (event.target).closest(".frame button");
  if (button) press(/** @type {HTMLElement} */ (button));
}

/** @param {Event} event */
function onChoice(event) {
  const control = /** @type {HTMLInputElement | HTMLSelectElement} */ (event.target);
  if (control.type !== "file") choices.set(control.closest("[id]")?.id ?? "", control.value);
}

/** @param {PointerEvent} event */
function onPointer(event) {
  if (/** @type {Element} */ (event.target).closest("#board")) sayLoading();
}

function forget() {
  keys = [];
  choices.clear();
  buttonID = "";
}

/** Leaves input to the program, which has drawn its page, and gives it the keys. It queues them until its game is open. */
function replayKeys() {
  waiting.abort();
  for (const key of keys) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}

/** Makes the kept choices and presses the kept button, once the game is open. */
function replayControls() {
  for (const [id, value] of choices) {
    const control = document.getElementById(id);
    if (control instanceof HTMLSelectElement) {
      control.value = value;
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else {
      /** @type {HTMLElement | null | undefined} */ (control?.querySelector(`[value="${value}"]`))?.click();
    }
  }
  const button = document.getElementById(buttonID);
  button?.focus();
  button?.click();
}

const untilDrawn = { signal: waiting.signal };
addEventListener("keydown", onKey, untilDrawn);
addEventListener("click", onClick, untilDrawn);
addEventListener("change", onChoice, untilDrawn);
addEventListener("pointerdown", onPointer, untilDrawn);
addEventListener("quartet-leave", forget);
addEventListener("quartet-drawn", replayKeys);
quartet.ready.then(replayControls, () => {}); // boot.js tells of a failure.
