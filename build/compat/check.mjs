// Fails if the site's CSS or JavaScript uses a feature that a supported browser lacks.
//
// Usage, from the module's root: node build/compat/check.mjs
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { usesInCSS } from "./css.mjs";
import { usesInScripts } from "./js.mjs";
import { faults } from "./support.mjs";

const files = ["public", "app"].flatMap((dir) => readdirSync(dir, { recursive: true, encoding: "utf8" }).map((name) => path.join(dir, name)));
const found = faults([
  ...files.filter((file) => file.endsWith(".css")).flatMap((file) => usesInCSS(file, readFileSync(file, "utf8"))),
  ...usesInScripts(files.filter((file) => file.endsWith(".js"))),
]);
if (found.length > 0) {
  console.error(`${found.join("\n")}\n\nDo without it, guard it with @supports, or give the reason in build/compat/support.mjs why it does no harm.`);
  process.exitCode = 1;
}
