/** The features that scripts use. TypeScript tells whose `at` or `close` each one is. */

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { children, descendants, isKnown, lacking, lastName } from "./mdn.js";
import { inSelector } from "./styles.js";

const BUILTINS = "javascript.builtins";
const OWNERS = ["api", BUILTINS, `${BUILTINS}.Intl`];
const GLOBALS = [BUILTINS, "api", "api.Window"];
const TAKE_SELECTORS = ["closest", "find", "matches", "querySelector", "querySelectorAll"];

/** Every interface's members, by name. */
const MEMBERS = new Map();
for (const feature of OWNERS.flatMap(children).flatMap(children)) {
  const name = lastName(feature).replace(/_static$/, "");
  MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), feature]);
}
const isMissing = (feature) => lacking(feature).length > 0;

/** @param {string[]} files Ours and the libraries' alike. */
export function* inScripts(files) {
  const api = new API({ cwd: process.cwd() });
  const { options } = api.parseConfigFile(resolve("tsconfig.json"));
  const program = api.createProgram(
    files.map((file) => resolve(file)),
    options,
  );
  const { checker } = program.getProject();
  for (const file of files) {
    const source = program.getSourceFile(resolve(file));
    const text = readFileSync(file, "utf8");
    for (const node of nodesOf(source)) {
      for (const feature of featuresOf(node, checker)) {
        const line = text.slice(0, node.end).split("\n").length;
        yield { file, feature, line };
      }
    }
  }
  api.close();
}

function nodesOf(node, found = []) {
  found.push(node);
  node.forEachChild((child) => void nodesOf(child, found));
  return found;
}

function featuresOf(node, checker) {
  switch (node.kind) {
    case SyntaxKind.Identifier:
      return named(node, checker, isMissing);
    case SyntaxKind.CallExpression:
    case SyntaxKind.NewExpression:
      return [...ofOptions(node, checker), ...ofStrings(node)];
    case SyntaxKind.JsxOpeningElement:
    case SyntaxKind.JsxSelfClosingElement:
      return inElement(node.tagName.text, keys(node.attributes));
    // esbuild only moves such a pattern into a string, which then throws when it runs.
    case SyntaxKind.RegularExpressionLiteral:
    case SyntaxKind.StringLiteral:
    case SyntaxKind.NoSubstitutionTemplateLiteral:
      return /\(\?<[=!]/.test(node.text)
        ? ["javascript.regular_expressions.lookbehind_assertion"]
        : [];
    default:
      return [];
  }
}

/**
 * The global or the member that a name stands for.
 * @param {(feature: string) => boolean} matters Spares TypeScript most questions.
 */
function named(name, checker, matters) {
  const { parent, text } = name;
  const isMember = parent.kind === SyntaxKind.PropertyAccessExpression && parent.name === name;
  const members = MEMBERS.get(text) ?? [];
  const globals = GLOBALS.map((owner) => `${owner}.${text}`).filter(isKnown);
  if (!(isMember ? [...members, ...globals] : globals).some(matters)) return [];
  const declarations = checker.getSymbolAtLocation(name)?.declarations ?? [];
  if (!declarations.every(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))) return [];
  if (!isMember) return parent.name === name ? [] : globals.slice(0, 1);
  if (/^(window|globalThis|self)$/.test(parent.expression.text)) return globals.slice(0, 1);
  if (!declarations.length) {
    // With no type to go by, as in much of a library: a built-in that nothing old has.
    const isCall = parent.parent.expression === parent && parent.parent.arguments;
    const builtins = members.filter((feature) => feature.startsWith(BUILTINS));
    return isCall && members.every(isMissing) ? builtins.slice(0, 1) : [];
  }
  const owners = [parent.expression.text, ...ancestry(checker, parent.expression)];
  const owner = (feature) => feature.split(".").at(-2);
  return owners.flatMap((each) => members.filter((feature) => owner(feature) === each)).slice(0, 1);
}

/** MDN's names for an expression's type, and for those that it extends. */
function ancestry(checker, expression) {
  const names = (type) => {
    if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap(names);
    const apparent = checker.getApparentType(type);
    const declared = apparent.isTypeReference() ? apparent.getTarget() : apparent;
    if (declared.isTupleTypeTarget()) return ["Array"];
    const name = (declared.getSymbol()?.name ?? "")
      .replace(/^Readonly|Constructor$/, "")
      .replace(/^\w+\d+(Clamped)?Array$/, "TypedArray")
      .replace(/^\w*Iterator(Object)?$/, "Iterator");
    const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
    return [name, ...bases.flatMap(names)];
  };
  return names(checker.getTypeAtLocation(expression));
}

const keys = (object) => [...(object?.properties ?? [])].flatMap(({ name }) => name?.text ?? []);

/** Such as `focus({preventScroll})`, which MDN lists under the function. */
function ofOptions(call, checker) {
  const given = [...(call.arguments ?? [])].flatMap(keys);
  const name = call.expression.name ?? call.expression;
  if (!given.length || name.kind !== SyntaxKind.Identifier) return [];
  const options = (feature) =>
    descendants(feature).filter(
      (each) =>
        /_parameter/.test(each) &&
        given.includes(lastName(each).replace(/^(options|init)_|_parameter$/g, "")),
    );
  return named(name, checker, (feature) => options(feature).some(isMissing)).flatMap(options);
}

/** The elements that `h` makes, and the selectors that are looked for. */
function ofStrings({ expression, arguments: given }) {
  const name = (expression.name ?? expression).text;
  if (given?.[0]?.kind !== SyntaxKind.StringLiteral) return [];
  if (name === "h" || name === "createElement") return inElement(given[0].text, keys(given[1]));
  return TAKE_SELECTORS.includes(name) && given[0].text.includes(":")
    ? inSelector(given[0].text)
    : [];
}

export function inElement(tag, attributes) {
  const element = `html.elements.${tag}`;
  const features = (name) => [`${element}.${name}`, `html.global_attributes.${name}`];
  return [element, ...attributes.flatMap((name) => features(name.toLowerCase()))];
}
