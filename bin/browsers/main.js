/** Fails if a script, a stylesheet, a template or a bundled library needs a newer browser. */

import { readdirSync, readFileSync } from "node:fs";
import { Graph, sourceFiles } from "../bundler/sources.js";
import { ALLOWED } from "./allowed.js";
import { lacking } from "./mdn.js";
import { TARGET } from "./oldest.js";
import { inElement, inScripts } from "./scripts.js";
import { inStylesheet } from "./styles.js";

function* inTemplate(file) {
  for (const [code, tag, rest] of readFileSync(file, "utf8").matchAll(/<([a-z]\w*)([^>]*)>/g)) {
    const attributes = rest.replace(/"[^"]*"|\{[{%].*?[%}]\}/g, " ").match(/[a-z-]+/g) ?? [];
    for (const feature of inElement(tag, attributes)) yield { feature, code };
  }
}

/** @param {string[]} files */
function usesIn(files) {
  const each = (pattern, read) =>
    files
      .filter((file) => pattern.test(file))
      .flatMap((file) => [...read(file)].map((use) => ({ ...use, file })));
  return [
    ...inScripts(files.filter((file) => /\.([cm]?js|jsx)$/.test(file))),
    ...each(/\.css$/, inStylesheet),
    ...each(/\.html$/, inTemplate),
  ];
}

async function shipped() {
  const { inputs } = await Graph.of(sourceFiles().filter((file) => /\.(jsx?|css)$/.test(file)));
  const templates = readdirSync("templates", { recursive: true }).map((at) => `templates/${at}`);
  return [...Object.keys(inputs), ...templates];
}

const given = process.argv.slice(2);
const problems = new Set();
for (const { file, line, code, feature, prefixes } of usesIn(
  given.length ? given : await shipped(),
)) {
  const missing = lacking(feature, prefixes);
  const allows = (entry) =>
    entry.features.some((start) => `${feature}.`.startsWith(`${start}.`)) &&
    (entry.only?.some((part) => file.includes(part)) ?? true) &&
    (entry.code?.test(code) ?? true);
  if (!missing.length || ALLOWED.some(allows)) continue;
  const place = line ? `${file}:${line}` : `${file}: ${code.slice(0, 60)}`;
  problems.add(`${place}\n  ${feature} needs ${missing.join(", ")}`);
}
if (problems.size) {
  console.error([...problems].join("\n"));
  console.error(
    `\nPages must work in ${TARGET.join(", ")}. Do without the above, or give it a fallback.`,
    "\nIf it is behind a test, or harmless when missing, say so in bin/browsers/allowed.js.",
  );
  process.exitCode = 1;
}
