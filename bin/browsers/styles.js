/** The features that a stylesheet uses with no fallback. */

import { readFileSync } from "node:fs";
import { generate, parse, walk } from "css-tree";
import { transformSync } from "esbuild";
import { descendants, isKnown, lacking, lastName } from "./mdn.js";
import { TARGET } from "./oldest.js";

const FUNCTIONS = new Map(
  descendants("css.types")
    .reverse()
    .map((feature) => [lastName(feature), feature]),
);
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];
const PREFIX = /^-(webkit|moz)-/;

/** What esbuild rewrites for old browsers, such as nesting, is not counted. */
export function* inStylesheet(file) {
  const { code } = transformSync(readFileSync(file), { loader: "css", target: TARGET });
  const uses = [];
  const note = (features, node, prefixes) =>
    uses.push(...features.map((feature) => ({ feature, code: generate(node), prefixes })));
  walk(parse(code, { parseCustomProperty: true }), {
    enter(node) {
      if (node.type === "Atrule" && node.name === "supports") return walk.skip;
      if (node.type === "Atrule") note([`css.at-rules.${node.name}`], node.prelude ?? node);
      if (node.type === "Feature") note([`css.at-rules.media.${node.name}`], node);
      if (node.type !== "Rule") return;
      note(ofSelectors(node.prelude), node.prelude);
      const all = node.block.children.toArray().filter(({ type }) => type === "Declaration");
      for (const each of all.filter((one) => !PREFIX.test(one.property) && !fallsBack(one, all))) {
        const spellings = all.filter((other) => other.property.endsWith(`-${each.property}`));
        const prefixes = spellings.flatMap((other) => other.property.match(PREFIX)?.[0] ?? []);
        note(ofDeclaration(each), each, prefixes);
      }
    },
  });
  yield* uses;
}

/** @param {string} text A selector, as a script passes it. */
export function inSelector(text) {
  return ofSelectors(parse(text, { context: "selectorList" }));
}

/** A browser skips a value that it cannot read, unless a `var()` hides that until too late. */
function fallsBack(declaration, all) {
  if (declaration.property.startsWith("--") || generate(declaration).includes("var(")) return false;
  return all
    .slice(0, all.indexOf(declaration))
    .filter(({ property }) => property === declaration.property)
    .some((earlier) => ofDeclaration(earlier).every((feature) => !lacking(feature).length));
}

function ofSelectors(selectors) {
  const features = [];
  walk(selectors, ({ type, name }) => {
    if (type.startsWith("Pseudo") && !PREFIX.test(name)) features.push(`css.selectors.${name}`);
  });
  return features;
}

function ofDeclaration({ property, value }) {
  const own = `css.properties.${property}`;
  const features = [own];
  // The values of a property that is missing are no further news.
  const keywords = isKnown(own) && !lacking(own).length;
  walk(value, ({ type, name, unit }) => {
    if (type === "Identifier" && keywords) features.push(`${own}.${name}`);
    if (type === "Function") features.push(FUNCTIONS.get(name) ?? `${own}.${name}`);
    if (type === "Dimension") {
      features.push(`css.types.length.${UNITS.find(([start]) => start.test(unit))?.[1] ?? unit}`);
    }
  });
  return features;
}
