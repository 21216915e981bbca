// Finds the features that a style sheet uses.
import { parse, walk } from "css-tree";

/** @import { CssNode, WalkContext } from "css-tree" */

/** The groups under which MDN files CSS functions and units. */
const valueGroups = ["", ".color", ".image", ".gradient", ".basic-shape", ".easing-function", ".filter-function", ".transform-function", ".length"];

/**
 * Returns the names that MDN may have for a node. Most of them name nothing.
 * @param {CssNode} node
 * @param {WalkContext} within
 * @returns {string[]}
 */
function featuresOf(node, { declaration, rule, atrule }) {
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...(rule ? ["css.selectors.nesting"] : [])];
    case "Rule":
    case "Raw": // The parser gives up on a nested rule that has no &.
      return rule && (node.type === "Rule" || node.value.includes("{")) ? ["css.selectors.nesting"] : [];
    case "Feature":
    case "FeatureFunction":
    case "GeneralEnclosed": {
      const name = node.type === "Feature" ? node.name : node.type === "FeatureFunction" ? node.feature : node.function;
      return ["", "_queries", "_queries_for_custom_properties"].map((ending) => `css.at-rules.${atrule?.name}.${name}${ending}`);
    }
    case "FeatureRange":
      return atrule?.name === "media" ? ["css.at-rules.media.range_syntax"] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      // Safari got `not` and `or` between conditions together with ranges.
      if (!declaration) return atrule?.name === "media" && !rule && ["not", "or"].includes(node.name) ? ["css.at-rules.media.or_syntax"] : [];
      return [`css.properties.${declaration.property}.${node.name}`];
    case "Function": {
      const first = node.children.first;
      const relative = first?.type === "Identifier" && first.name === "from" ? [`css.types.color.${node.name}.relative_syntax`] : [];
      return [...valueGroups.map((group) => `css.types${group}.${node.name}`), ...relative];
    }
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    default:
      return [];
  }
}

/**
 * Lists what a style sheet uses outside of its `@supports` rules.
 * @param {string} file
 * @param {string} css
 */
export function usesInCSS(file, css) {
  /** @type {import("./support.mjs").Use[]} */
  const uses = [];
  walk(parse(css, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const property = node.type === "Declaration" ? node.property : this.declaration?.property;
    const prefixed = this.block?.children.some((other) => other.type === "Declaration" && other.property === `-webkit-${property}`);
    for (const feature of featuresOf(node, this)) uses.push({ feature, file, line: node.loc?.start.line ?? 0, prefixed });
    return undefined;
  });
  return uses;
}
