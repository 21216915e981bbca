// Plays the four games, play() and games() in stock Firefox, then does it all
// again with the server gone.
//
// Usage, from the module's root: node build/firefox/check.mjs DIST
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import puppeteer from "puppeteer-core";

/** @typedef {import("puppeteer-core").Page} Page */

function findFirefox() {
  const onPath = (process.env.PATH ?? "").split(path.delimiter).flatMap((dir) => [path.join(dir, "firefox"), path.join(dir, "firefox-esr")]);
  const found = process.env.FIREFOX ?? [...onPath, "/Applications/Firefox.app/Contents/MacOS/firefox"].find(existsSync);
  assert.ok(found, "Firefox is missing: run `make browsers`");
  return found;
}

/** @param {string} dist */
async function serve(dist) {
  // Not `go run`, whose child would outlive it.
  execFileSync("go", ["build", "-o", ".tools/serve", "./build/serve"], { stdio: "inherit" });
  const child = spawn(".tools/serve", ["-dist", dist, "-port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => child.kill());
  const [line] = await once(child.stdout, "data");
  return { child, url: String(line).match(/http:\S+/)?.[0] };
}

/**
 * @param {Page} page
 * @param {string} game
 */
function state(page, game) {
  return page.evaluate((name) => quartet[name].state(), game);
}

/**
 * Plays the numbered turns until the game is over, and returns its last state.
 * @param {Page} page
 * @param {string} game
 * @param {(turn: number) => Promise<unknown>} play
 */
async function playOut(page, game, play) {
  for (let turn = 0; turn < 500; turn++) {
    await play(turn);
    const now = await state(page, game);
    if (now.status !== "playing") return now;
  }
  assert.fail(`${game} does not end`);
}

/** @type {Record<string, (page: Page) => Promise<void>>} */
const checks = {
  async "/rps"(page) {
    await page.evaluate(() => quartet.rps.start({ bestOf: 3, seed: 1 }));
    const end = await playOut(page, "rps", () => page.locator("main button::-p-text(Rock)").click());
    assert.equal(Math.max(end.player, end.computer), 2);
  },
  async "/word"(page) {
    await page.evaluate(() => quartet.word.start({ lang: "en", length: 5, answer: "plant" }));
    const end = await playOut(page, "word", (turn) => page.keyboard.type(["crane\n", "plant\n"][turn]));
    assert.deepEqual([end.status, end.moves], ["won", 2]);
  },
  async "/mines"(page) {
    await page.evaluate(() => quartet.mines.start({ mode: "campo", level: 3, seed: 1 }));
    await page.waitForFunction(() => document.querySelectorAll("[role=gridcell]").length === 49);
    const end = await playOut(page, "mines", async (turn) => (await page.$$("[role=gridcell]"))[turn].click());
    assert.deepEqual([end.status, end.score], ["lost", end.moves - 1]);
  },
  async "/2048"(page) {
    await page.evaluate(() => quartet.twenty48.start({ seed: 1 }));
    const keys = /** @type {const} */ (["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"]);
    const end = await playOut(page, "twenty48", (turn) => page.keyboard.press(keys[turn % keys.length]));
    assert.equal(end.status, "lost");
    const best = await page.evaluate(() => quartet.twenty48.best([[2, 4, 8, 16], [4, 8, 16, 32], [2, 4, 8, 16], [0, 0, 0, 0]]));
    assert.equal(best, "down");
  },
  async "/"(page) {
    const before = await tally(page);
    page.on("dialog", (dialog) => (dialog.type() === "prompt" ? dialog.accept("1") : dialog.dismiss()));
    await page.evaluate("play()");
    assert.equal(await tally(page), before + 1);
  },
};

/**
 * Returns the number of matches that games() logs.
 * @param {Page} page
 */
async function tally(page) {
  const logged = new Promise((resolve) => page.on("console", (message) => {
    const played = message.text().match(/^Þú hefur spilað (\d+) leiki/);
    if (played) resolve(Number(played[1]));
  }));
  await page.evaluate("games()");
  return logged;
}

setTimeout(() => assert.fail("the check takes too long"), 10 * 60_000).unref();
const server = await serve(process.argv[2] ?? "dist");
const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox(), timeout: 120_000 });
try {
  for (const network of ["online", "offline"]) {
    for (const [pagePath, check] of Object.entries(checks)) {
      const page = await browser.newPage();
      /** @type {unknown[]} */
      const errors = [];
      page.on("pageerror", (error) => errors.push(error));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      page.setDefaultTimeout(120_000);
      await page.goto(`${server.url}${pagePath}?${network}`);
      await page.evaluate(() => quartet.ready);
      await check(page);
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
      assert.deepEqual(errors, []);
      await page.close();
      console.log(`ok  Firefox ${network} ${pagePath}`);
    }
    if (server.child.kill()) await once(server.child, "exit");
  }
} finally {
  await browser.close();
  server.child.kill();
}
