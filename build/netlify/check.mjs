// Reads netlify.toml and a build's _headers with Netlify's own parser. The parser
// exits 0 on a bad rule and passes over a misspelt key, so this checks its
// warnings and what it read.
//
// Usage, from the module's root: node build/netlify/check.mjs DIST
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const headersFile = path.join(process.argv[2] ?? "dist", "_headers");
const site = realpathSync(mkdtempSync(path.join(tmpdir(), "quartet-netlify-")));
cpSync("netlify.toml", path.join(site, "netlify.toml"));
cpSync(headersFile, path.join(site, "dist", "_headers"));
const flags = ["--offline", `--cwd=${site}`, `--repositoryRoot=${site}`, "--branch=main"];
const { status, stdout, stderr } = spawnSync("build/node_modules/.bin/netlify-config", flags, { encoding: "utf8" });
rmSync(site, { recursive: true });
assert.equal(stderr, "");
assert.equal(status, 0);

/** @type {{build: any, headers: {for: string, values: Record<string, string>}[]}} */
const { build, headers } = JSON.parse(stdout).config;
assert.equal(build.command, "make build");
assert.equal(build.publish, path.join(site, "dist"));
const release = readFileSync("go.mod", "utf8").match(/^toolchain go(\S+)/m)?.[1];
assert.ok(release, "go.mod names no toolchain");
assert.equal(build.environment.GO_VERSION, release);

const [everywhere, ...others] = headers;
assert.equal(everywhere.for, "/*");
assert.match(everywhere.values["Content-Security-Policy"], /^default-src 'none';.* frame-ancestors 'none'$/);
assert.equal(headers.length, readFileSync(headersFile, "utf8").match(/^\//gm)?.length);
for (const rule of others) {
  const twice = Object.keys(rule.values).filter((name) => name in everywhere.values);
  assert.deepEqual(twice, [], `${rule.for} sets a header that /* sets too`);
}
console.log(`Netlify's parser accepts netlify.toml and ${headers.length} header rules`);
