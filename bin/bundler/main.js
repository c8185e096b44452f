/** Writes the built folder, and the manifest in which rooms/bundles.py looks its files up. */

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { bundle, OUT } from "./esbuild.js";
import { bundleRoom, SHELL, WRAPPED } from "./room.js";
import { builtName, Graph, sourceFiles, staticFolders, staticName } from "./sources.js";
import { markTexts } from "./texts.js";

/** An editor's save is several changes. */
const SETTLE_MS = 50;

const hash = (content) =>
  createHash("sha256").update(content).digest("hex").slice(0, 8).toUpperCase();
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

async function build() {
  const sources = sourceFiles();
  const graph = await Graph.of(sources.filter((file) => /\.(jsx?|css)$/.test(file)));
  const games = graph.entries.filter((entry) => graph.exports(entry)?.includes("mount"));
  const pages = graph.entries.filter((entry) => entry !== SHELL && !games.includes(entry));
  const results = await Promise.all([bundleRoom(graph, games), ...pages.map(bundlePage)]);

  const outputs = results.flatMap((result) => result.outputFiles);
  const files = new Map(
    outputs.map(({ path, contents, text }) => [
      basename(path),
      path.endsWith(".js") ? Buffer.from(markTexts(text)) : contents,
    ]),
  );
  const manifest = Object.fromEntries(
    graph.entries.map((at) => [staticName(at), load(results, at)]),
  );
  for (const game of games) dropStub(manifest[staticName(game)], files);
  for (const picture of sources.filter((file) => /\.(svg|png|jpg|webp)$/.test(file))) {
    const contents = readFileSync(picture);
    const name = `${builtName(picture)}-${hash(contents)}${extname(picture)}`;
    files.set(name, contents);
    manifest[staticName(picture)] = [name];
  }
  const version = hash([...files.keys()].sort().join());
  files.set("licences.txt", licences(Object.keys(graph.inputs)));
  files.set("version.json", json({ version }));
  files.set("manifest.json", json({ version, files: manifest }));

  mkdirSync(OUT, { recursive: true });
  for (const [name, contents] of files) writeFileSync(`${OUT}/${name}`, contents);
  for (const name of readdirSync(OUT)) if (!files.has(name)) rmSync(`${OUT}/${name}`);
  console.log(`Built ${files.size} files in ${OUT}/`);
}

function bundlePage(page) {
  const syntax = page.endsWith(".es5.js") ? { target: "es5" } : {};
  return bundle({ entryPoints: { [builtName(page)]: page }, ...syntax });
}

/** An entry's file, and then those that it imports at once. */
function load(results, entry) {
  const [path, { imports }] = results
    .flatMap(({ metafile }) => Object.entries(metafile.outputs))
    .find(([, output]) => [entry, entry + WRAPPED].includes(output.entryPoint));
  const chunks = imports.filter(({ kind }) => kind === "import-statement").map((each) => each.path);
  // All of the shell is in the shared file, and its own would do nothing but import that.
  return (entry === SHELL ? chunks : [path, ...chunks]).map((file) => basename(file));
}

/**
 * A game whose later files share its code gets an entry that only passes its exports on. That
 * would cost every guest a request, so the file that holds the code exports them itself.
 * @param {string[]} names What the game loads, with its entry first.
 * @param {Map<string, Uint8Array>} files
 */
function dropStub(names, files) {
  const stub = /^import\{([^}]+)\}from"\.\/(.+?)";(?:import"[^"]+";)*export\{([^}]+)\}/;
  const [, taken, holder, passed] = Buffer.from(files.get(names[0])).toString().match(stub) ?? [];
  if (!holder) return;
  const inHolder = Object.fromEntries(taken.split(",").map((pair) => pair.split(" as ").reverse()));
  const pairs = passed.replace(/[\w$]+(?= as )/g, (local) => inHolder[local]);
  const exported = Buffer.from(`export{${pairs}}from"./${holder}";\n`);
  files.set(holder, Buffer.concat([files.get(holder), exported]));
  files.delete(names[0]);
  names.splice(0, names.length, holder, ...names.slice(1).filter((name) => name !== holder));
}

/** @param {string[]} inputs */
function licences(inputs) {
  const packages = inputs.flatMap(
    (path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  const texts = [...new Set(packages)].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence file to ship with it`);
    return `## ${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${file}`)}`;
  });
  return texts.join("\n\n");
}

/** esbuild has already printed its own errors. */
function fail(error) {
  if (!error.errors) console.error(error);
  process.exitCode = 1;
}

let building = build().catch(fail);
if (process.argv.includes("--watch")) {
  let timer;
  const again = () => {
    building = building.then(build).catch(fail);
  };
  for (const folder of staticFolders()) {
    watch(folder, { recursive: true }, (_, file) => {
      if (`${folder}/${file}`.startsWith(OUT)) return;
      clearTimeout(timer);
      timer = setTimeout(again, SETTLE_MS);
    });
  }
}
