// Plays the four games, a reload, a link, a review, play() and games() in
// Firefox or WebKit, then some of it again with the server gone.
//
// Usage, from the module's root: node build/engines/check.mjs firefox|webkit DIST
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { launchFirefox } from "./firefox.mjs";
import { until } from "./until.mjs";
import { launchWebKit } from "./webkit.mjs";

const [engine, dist] = process.argv.slice(2);
const launch = new Map([["firefox", launchFirefox], ["webkit", launchWebKit]]).get(engine);
assert.ok(launch && dist, "usage: node build/engines/check.mjs firefox|webkit DIST");
if (engine === "webkit" && process.platform !== "linux") {
  console.log("skipped: WebKitGTK needs Linux");
  process.exit();
}

async function serve() {
  // Not `go run`, whose child would outlive it.
  execFileSync("go", ["build", "-o", ".tools/serve", "./build/serve"], { stdio: "inherit" });
  const child = spawn(".tools/serve", ["-dist", dist, "-port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => child.kill());
  const [line] = await once(child.stdout, "data");
  return { child, url: String(line).match(/http:\S+/)?.[0] };
}

function ready() {
  return browser.call(() => quartet.ready);
}

/** @param {string} url A path or a full URL. */
async function open(url) {
  await browser.open(new URL(url, server.url).href);
  await ready();
}

/**
 * Waits for an element, and returns its text and its centre.
 * @param {string} selector
 * @param {number} [index] Which of the matches.
 */
function find(selector, index = 0) {
  return until(`${selector} shows`, () => browser.call((css, n) => {
    const element = document.querySelectorAll(css)[n];
    const box = element?.getBoundingClientRect();
    return box?.width ? { text: element.textContent, x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) } : null;
  }, selector, index));
}

/**
 * @param {string} selector
 * @param {number} [index]
 */
async function click(selector, index) {
  const { x, y } = await find(selector, index);
  await browser.click(x, y);
}

/** @param {string} game */
function state(game) {
  return browser.call((name) => quartet[name].state(), game);
}

/**
 * Plays the numbered turns until the game is over, and returns its last state.
 * @param {string} game
 * @param {(turn: number) => Promise<unknown>} play
 */
async function playOut(game, play) {
  for (let turn = 0; turn < 500; turn++) {
    await play(turn);
    const now = await state(game);
    if (now.status !== "playing") return now;
  }
  return assert.fail(`${game} does not end`);
}

/** Starts 2048, makes a few moves, and returns the state. */
async function begin2048() {
  await open("/2048");
  await browser.call(() => quartet.twenty48.start({ size: 3, seed: 1 }));
  for (const key of arrows) await browser.press(key);
  const begun = await state("twenty48");
  assert.ok(begun.moves > 0);
  return begun;
}

/** Returns the number of matches that games() logs. */
async function tally() {
  const line = await browser.call(() => new Promise((resolve) => {
    console.log = resolve;
    /** @type {any} */ (window).games();
  }));
  return Number(line.match(/^Þú hefur spilað (\d+) leik/)[1]);
}

const arrows = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"];

/** @type {Record<string, () => Promise<void>>} Each goes on from where the last left off. */
const checks = {
  async "rock-paper-scissors"() {
    await open("/rps");
    await browser.call(() => quartet.rps.start({ bestOf: 3, seed: 1 }));
    const end = await playOut("rps", () => click("button.rps-throw"));
    assert.equal(Math.max(end.player, end.computer), 2);
  },
  async "the word game"() {
    await open("/word");
    await browser.call(() => quartet.word.start({ lang: "en", length: 5, answer: "plant" }));
    for (const key of [..."crane", "Enter", ..."plant", "Enter"]) await browser.press(key);
    const end = await state("word");
    assert.deepEqual([end.status, end.moves], ["won", 2]);
  },
  async "a review"() {
    await click("#review");
    await find("#finding");
    const { moves } = await browser.call(async () => quartet.review(await quartet.word.link()));
    assert.ok(moves.at(-1).grade, "the coach grades the last guess");
    await click("#review-moves");
    await find("#scrubber");
    const last = await find("#verdict");
    await browser.call(() => document.getElementById("scrubber")?.focus());
    await browser.press((await browser.call(() => document.querySelector("#replay-back[aria-disabled]") !== null)) ? "ArrowRight" : "ArrowLeft");
    await until("the review steps", async () => (await find("#verdict")).text !== last.text);
  },
  async "Campo Minato"() {
    await open("/mines");
    await browser.call(() => quartet.mines.start({ mode: "campo", level: 3, seed: 1 }));
    await until("the board has 49 cells", () => browser.call(() => document.querySelectorAll("[role=gridcell]").length === 49));
    const end = await playOut("mines", (turn) => click("[role=gridcell]", turn));
    assert.deepEqual([end.status, end.score], ["lost", end.moves - 1]);
  },
  async "2048 to its end"() {
    await begin2048();
    const end = await playOut("twenty48", (turn) => browser.press(arrows[turn % arrows.length]));
    assert.equal(end.status, "lost");
    assert.equal(await browser.call(() => quartet.twenty48.best([[2, 4, 8, 16], [4, 8, 16, 32], [2, 4, 8, 16], [0, 0, 0, 0]])), "down");
  },
  async "a reload"() {
    const before = await begin2048();
    await browser.reload();
    await ready();
    assert.deepEqual(await state("twenty48"), before);
  },
  async "a link"() {
    const sent = await state("twenty48");
    const link = await browser.call(() => quartet.twenty48.link());
    await browser.call(() => quartet.twenty48.start({ seed: 2 }));
    await open("/");
    await open(link);
    assert.deepEqual((await state("twenty48")).grid, sent.grid);
  },
  async "both themes"() {
    const papers = await browser.call(() => ["light", "dark"].map((theme) => {
      document.documentElement.dataset.theme = theme;
      return getComputedStyle(document.documentElement).backgroundColor;
    }));
    assert.deepEqual(papers, ["rgb(246, 243, 236)", "rgb(22, 23, 29)"]);
  },
  async "play() and games()"() {
    const before = await tally();
    await browser.answerPrompts("1");
    await browser.call(() => /** @type {any} */ (window).play());
    assert.equal(await tally(), before + 1);
  },
};

/**
 * @param {string} network
 * @param {string[]} names
 */
async function run(network, names) {
  for (const name of names) {
    await checks[name]();
    assert.deepEqual(browser.errors, []);
    console.log(`ok  ${engine} ${network}: ${name}`);
  }
}

setTimeout(() => assert.fail("the check takes too long"), 10 * 60_000).unref();
process.on("SIGINT", () => process.exit(130)); // so that the children are ended too
const server = await serve();
const browser = await launch();
try {
  await run("online", Object.keys(checks));
  await until("the site is kept offline", () => browser.call(() => quartetHost.offlineReady));
  if (server.child.kill()) await once(server.child, "exit");
  await run("offline", ["the word game", "a review"]); // They need a page, a word list and the engine.
} finally {
  await browser.close();
}
process.exit();
