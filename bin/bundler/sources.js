/** What the apps' static folders hold, and what imports what. */

import { existsSync, readdirSync } from "node:fs";
import { bundle, OUT } from "./esbuild.js";

export function staticFolders() {
  return readdirSync(".")
    .map((app) => `${app}/static`)
    .filter((folder) => existsSync(folder));
}

export function sourceFiles() {
  return staticFolders()
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((at) => `${folder}/${at}`))
    .filter((path) => !path.startsWith(OUT))
    .sort();
}

/** The name that Django's `static` knows a source file by. */
export function staticName(path) {
  return path.replace(/^[^/]+\/static\//, "");
}

/** The name of what is built from it, before the hash: `quiz-play-main`. */
export function builtName(path) {
  return staticName(path)
    .replace(/\.\w+$/, "")
    .replaceAll("/", "-");
}

export class Graph {
  /** @param {string[]} files Scripts and stylesheets. */
  static async of(files) {
    const { metafile } = await bundle({
      entryPoints: files,
      minify: false,
      sourcemap: false,
      logLevel: "error",
    });
    return new Graph(files, metafile);
  }

  constructor(files, { inputs, outputs }) {
    this.inputs = inputs;
    this.outputs = Object.values(outputs);
    const imported = new Set(Object.keys(inputs).flatMap((file) => this.imports(file)));
    /** Whatever nothing imports is there for a page to load. */
    this.entries = files.filter((file) => !imported.has(file));
  }

  /** @param {string} [kind] Only "import-statement", or only "dynamic-import". */
  imports(file, kind) {
    return this.inputs[file].imports
      .filter((each) => !each.external && (!kind || each.kind === kind))
      .map((each) => each.path);
  }

  exports(file) {
    return this.outputs.find((output) => output.entryPoint === file).exports;
  }

  /** The file and all that it leads to. */
  reach(file, kind) {
    const found = new Set([file]);
    for (const each of found) for (const next of this.imports(each, kind)) found.add(next);
    return found;
  }
}
