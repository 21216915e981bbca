// The oldest browsers that Quartet supports, and what they lack by MDN's data.
import { createRequire } from "node:module";

/** @import { BrowserName, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data" */

/**
 * A place where a source file uses a feature.
 * @typedef {object} Use
 * @property {string} feature Its name in MDN's data, such as "css.selectors.has".
 * @property {string} file
 * @property {number} line
 * @property {boolean} [prefixed] Whether the same rule also has it with -webkit-.
 */

/** @type {[BrowserName, string][]} */
const oldest = [["safari", "16.2"], ["safari_ios", "16.2"], ["chrome", "111"], ["firefox", "121"]];

/** The features that may be used all the same, with any of their values, and why. */
const allowed = Object.keys({
  "css.types.color.light-dark": "The build rewrites it.",
  "css.at-rules.property": "It only saves work.",
  "css.properties.content-visibility": "It only saves work.",
  "css.properties.cursor": "An iPhone has no cursor.",
  "css.properties.resize": "An iPhone has no handle to resize by.",
  "css.properties.forced-color-adjust": "Safari forces no colours.",
  "css.properties.font-family.ui-monospace": "The next font in the list is taken.",
  "css.properties.scrollbar-width": "The usual scroll bar will do.",
});

/** @type {Identifier} */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * Returns MDN's entry for a feature, if it has one.
 * @param {string} feature
 * @returns {Identifier | undefined}
 */
function lookUp(feature) {
  return feature.split(".").reduce((entry, name) => entry?.[name], data);
}

/**
 * Reports whether a statement of support covers a version of its browser.
 * @param {SimpleSupportStatement} statement
 * @param {string} version
 */
function covers({ version_added: added, version_removed: removed, flags, alternative_name: otherName }, version) {
  /** @param {unknown} release Such as "16.2" or "≤79", or something without digits for none. */
  const reached = (release) => (String(release).match(/[\d.]+/)?.[0].localeCompare(version, "en", { numeric: true }) ?? 1) <= 0;
  return reached(added) && !reached(removed) && !flags && !otherName;
}

/** @param {string} feature */
function isHarmless(feature) {
  return /\.-(webkit|moz)-/.test(feature) || allowed.some((name) => `${feature}.`.startsWith(`${name}.`));
}

/**
 * Returns a line for each use of a feature that one of the oldest browsers lacks.
 * @param {Use[]} uses
 */
export function faults(uses) {
  return uses.flatMap(({ feature, file, line, prefixed }) => {
    const support = lookUp(feature)?.__compat?.support;
    if (!support || isHarmless(feature)) return [];
    const lacking = oldest.filter(([browser, version]) => ![support[browser] ?? []].flat().some(
      (statement) => covers(statement, version) && (!statement.prefix || prefixed),
    ));
    return lacking.length > 0 ? [`${file}:${line}: ${feature} is not in ${lacking.map((b) => b.join(" ")).join(", ")}`] : [];
  });
}
