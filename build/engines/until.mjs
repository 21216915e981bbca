import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * Polls until a function gives something truthy, and returns that.
 * @template T
 * @param {string} what Says what is waited for, should it never happen.
 * @param {() => Promise<T>} poll
 */
export async function until(what, poll) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(20)) {
    const result = await poll();
    if (result) return result;
  }
  return assert.fail(`waited in vain until ${what}`);
}
