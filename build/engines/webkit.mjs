// Drives WebKitGTK, which is Safari's engine, through its WebDriver and on a virtual screen.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { until } from "./until.mjs";

/** @type {Record<string, string>} */
const keyCodes = { Enter: "\uE007", ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Starts the driver until this process ends, and returns its address.
 * @param {string[]} errors Gets the errors that its browser logs.
 */
async function startDriver(errors) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "dbus-run-session", "WebKitWebDriver", `--port=${port}`], {
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    stdio: ["ignore", "pipe", "ignore"],
    detached: true, // in a process group of its own, which ends as one
  });
  await once(driver, "spawn");
  process.on("exit", () => process.kill(-Number(driver.pid)));
  createInterface(driver.stdout).on("line", (line) => /CONSOLE (\w+ )?ERROR/.test(line) && errors.push(line));
  const url = `http://127.0.0.1:${port}`;
  await until("WebKitWebDriver answers", () => fetch(`${url}/status`).catch(() => false));
  return url;
}

/**
 * Sends a WebDriver command, and returns its value.
 * @param {string} url
 * @param {object} body
 */
async function post(url, body) {
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, `${url}: ${value?.error}: ${value?.message}`);
  return value;
}

/** @returns {Promise<import("./browser.d.ts").Browser>} */
export async function launchWebKit() {
  /** @type {string[]} */
  const errors = [];
  const driver = await startDriver(errors);
  const { sessionId } = await post(`${driver}/session`, {
    capabilities: {
      alwaysMatch: {
        timeouts: { script: 120_000 },
        "webkitgtk:browserOptions": { args: ["--automation", "--enable-write-console-messages-to-stdout=true"] },
      },
    },
  });
  const session = `${driver}/session/${sessionId}`;
  /** @type {import("./browser.d.ts").Browser["call"]} */
  const call = (f, ...args) => post(`${session}/execute/sync`, { script: `return (${f})(...arguments)`, args });
  /**
   * @param {"key" | "pointer"} type
   * @param {object[]} actions
   */
  const act = (type, ...actions) => post(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    errors,
    open: (url) => post(`${session}/url`, { url }),
    reload: () => post(`${session}/refresh`, {}),
    call,
    click: (x, y) => act("pointer", { type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }),
    press: (key) => act("key", ...["keyDown", "keyUp"].map((type) => ({ type, value: keyCodes[key] ?? key }))),
    // A real dialog would end the WebDriver command that opened it.
    answerPrompts: (text) => call((answer) => void Object.assign(window, { prompt: () => answer, confirm: () => false, alert() {} }), text),
    close: () => fetch(session, { method: "DELETE" }),
  };
}
