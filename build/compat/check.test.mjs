import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { usesInCSS } from "./css.mjs";
import { usesInScripts } from "./js.mjs";
import { faults } from "./support.mjs";

test("CSS that is too new is found", () => {
  for (const css of [
    "a { text-wrap: balance }",
    "a { user-select: none }",
    "a { display: grid; grid-template-rows: subgrid }",
    "a { height: 1lh }",
    "a { --b: round(1.5px, 1px) }",
    "a { color: rgb(from red r g b) }",
    "a:popover-open { color: red }",
    "a { & b { color: red } }",
    "a { .b { color: red } }",
    "a { b:hover { color: red } }",
    "@starting-style { a { color: red } }",
    "@media (width > 1px) { a { color: red } }",
    "@media not ((hover) and (color)) { a { color: red } }",
    "@media (scripting: none) { a { color: red } }",
    "@container style(--a: b) { a { color: red } }",
  ]) assert.notDeepEqual(faults(usesInCSS("a.css", css)), [], css);
});

test("CSS that is old enough, prefixed or guarded passes", () => {
  const css = `a:has(b) { color: color-mix(in srgb, red, blue); -webkit-user-select: none; user-select: none }
    @media not all and (hover) { a { height: 1dvh } }
    @supports (text-wrap: balance) { a { text-wrap: balance } }`;
  assert.deepEqual(faults(usesInCSS("a.css", css)), []);
});

test("JavaScript that is too new is found, and nothing else", (t) => {
  const tooNew = [
    `document.createElement("p").checkVisibility();`,
    `document.querySelector("p")?.showPopover();`,
    `URL.canParse("a");`,
    `Promise.withResolvers();`,
    `new Set([1]).union(new Set([2]));`,
    `"a".isWellFormed();`,
    `new CompressionStream("gzip");`,
    `requestIdleCallback(() => {});`,
    `/(?<=a)b/.test("ab");`,
    `class A { static {} }`,
  ];
  const fine = [`[1].at(-1);`, `document.createElement("dialog").showModal();`, `({ showPopover() {} }).showPopover();`];
  const dir = mkdtempSync(path.join(tmpdir(), "compat-"));
  t.after(() => rmSync(dir, { recursive: true }));
  const file = path.join(dir, "a.js");
  writeFileSync(file, [...tooNew, ...fine].join("\n"));

  const lines = new Set(faults(usesInScripts([file])).map((fault) => Number(fault.match(/a\.js:(\d+)/)?.[1])));
  assert.deepEqual([...lines], tooNew.map((_, i) => i + 1));
});
