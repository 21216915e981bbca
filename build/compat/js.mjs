// Finds the features that scripts use. The type checker tells whose member a name is.
import ts from "typescript";

/**
 * Returns the names of a type and of all that it extends.
 * @param {ts.Type} type
 * @returns {string[]}
 */
function namesOf(type) {
  const parts = type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? []);
  const name = type.getSymbol()?.name.replace(/^Readonly/, "");
  return [...(name ? [name] : []), ...parts.flatMap(namesOf)];
}

/**
 * Returns the names that MDN may have for a node. Most of them name nothing.
 * @param {ts.Node} node
 * @param {ts.Program} program
 */
function featuresOf(node, program) {
  if (ts.isClassStaticBlockDeclaration(node)) return ["javascript.classes.static.initialization_blocks"];
  if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) return ["javascript.regular_expressions.lookbehind_assertion"];
  if (!ts.isIdentifier(node)) return [];

  const checker = program.getTypeChecker();
  const { text: name, parent } = node;
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
    const owners = [parent.expression.getText(), ...namesOf(checker.getApparentType(checker.getTypeAtLocation(parent.expression)))];
    return owners.flatMap((owner) => [`api.${owner}.${name}`, `api.${owner}.${name}_static`, `javascript.builtins.${owner}.${name}`]);
  }
  const global = checker.getSymbolAtLocation(node)?.declarations?.some((d) => program.isSourceFileDefaultLibrary(d.getSourceFile()));
  return global ? [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`] : [];
}

/**
 * Lists what the scripts use.
 * @param {string[]} files
 */
export function usesInScripts(files) {
  const program = ts.createProgram(files, {
    allowJs: true,
    lib: ["lib.esnext.d.ts", "lib.dom.d.ts", "lib.webworker.d.ts"],
    moduleDetection: ts.ModuleDetectionKind.Force,
    types: [],
  });
  program.getTypeChecker(); // It links each node to its parent.
  /** @type {import("./support.mjs").Use[]} */
  const uses = [];
  for (const source of program.getSourceFiles().filter(({ isDeclarationFile }) => !isDeclarationFile)) {
    source.forEachChild(function visit(node) {
      const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      for (const feature of featuresOf(node, program)) uses.push({ feature, file: source.fileName, line });
      node.forEachChild(visit);
    });
  }
  return uses;
}
