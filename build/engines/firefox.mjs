// Drives stock Firefox, through Puppeteer.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import puppeteer from "puppeteer-core";

function findFirefox() {
  const onPath = (process.env.PATH ?? "").split(path.delimiter).flatMap((dir) => [path.join(dir, "firefox"), path.join(dir, "firefox-esr")]);
  const found = process.env.FIREFOX ?? [...onPath, "/Applications/Firefox.app/Contents/MacOS/firefox"].find(existsSync);
  assert.ok(found, "Firefox is missing: run `make browsers`");
  return found;
}

/** @returns {Promise<import("./browser.d.ts").Browser>} */
export async function launchFirefox() {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox(), timeout: 120_000 });
  const page = await firefox.newPage();
  page.setDefaultTimeout(120_000);
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => {
    // A worker that is still starting when its page is left has its request aborted.
    if (message.type() === "error" && !message.text().includes("NS_BINDING_ABORTED")) errors.push(message.text());
  });
  return {
    errors,
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    call: (f, ...args) => page.evaluate(/** @type {(...args: any[]) => any} */ (f), ...args),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(/** @type {import("puppeteer-core").KeyInput} */ (key)),
    async answerPrompts(text) {
      page.removeAllListeners("dialog");
      page.on("dialog", (dialog) => (dialog.type() === "prompt" ? dialog.accept(text) : dialog.dismiss()));
    },
    close: () => firefox.close(),
  };
}
