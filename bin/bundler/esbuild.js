/** esbuild, with what every bundle of this project has in common. */

import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { build } from "esbuild";
import { TARGET } from "../browsers/oldest.js";
import { signTexts } from "./texts.js";

export const OUT = "rooms/static/built";

/** A file this small costs less inside its stylesheet than as a request of its own. */
const INLINE_BYTES = 2048;

const smallFilesInline = {
  name: "small files inline",
  setup({ onLoad }) {
    onLoad({ filter: /\.(svg|png|webp|woff2)$/ }, ({ path }) => {
      const contents = readFileSync(path);
      return { contents, loader: contents.length <= INLINE_BYTES ? "dataurl" : "file" };
    });
  },
};

/** Every supported browser reads WOFF2, and KaTeX's other two formats would add a megabyte. */
const woff2Only = {
  name: "WOFF2 only",
  setup({ onLoad }) {
    onLoad({ filter: /katex[\w-]*\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/,\s*url\(\S+\.(woff|ttf)\) format\(.*?\)/g, ""),
      loader: "css",
    }));
  },
};

/** `import modules from "./*.js"` gives the other modules of a folder, by name. */
const folderImports = {
  name: "folder imports",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\.\/\*\.js$/ }, ({ importer }) => ({
      path: importer,
      suffix: "?folder",
    }));
    onLoad({ filter: /\.js$/ }, ({ path, suffix }) => {
      if (suffix !== "?folder") return null;
      const names = readdirSync(dirname(path))
        .filter((file) => file.endsWith(".js") && join(dirname(path), file) !== path)
        .map((file) => basename(file, ".js"))
        .sort();
      const imports = names.map((name, at) => `import m${at} from "./${name}.js";`);
      const pairs = names.map((name, at) => `"${name}": m${at}`);
      return { contents: `${imports.join("")} export default {${pairs}};` };
    });
  },
};

/** @param {import("esbuild").BuildOptions} options */
export function bundle({ plugins = [], ...options }) {
  return build({
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: TARGET,
    define: { AUTHORING: "true" },
    outdir: OUT,
    entryNames: "[name]-[hash]",
    // Hashes depend on paths, which must not depend on where node_modules really is.
    preserveSymlinks: true,
    legalComments: "none",
    sourcemap: process.argv.includes("--watch") && "inline",
    metafile: true,
    write: false,
    logLevel: "warning",
    plugins: [smallFilesInline, woff2Only, folderImports, ...plugins, signTexts],
    ...options,
  });
}
