/**
 * A room's scripts: one file that all games share, one for each game, and what is imported later.
 *
 * esbuild makes a file for each set of entry points that share a module, which here would be
 * dozens. So each entry point is wrapped, to import all that a page has loaded before it.
 */

import { relative, resolve } from "node:path";
import { bundle } from "./esbuild.js";
import { builtName } from "./sources.js";

export const SHELL = "rooms/static/rooms/pages/room.js";
export const WRAPPED = "?wrapped";

/**
 * @param {import("./sources.js").Graph} graph
 * @param {string[]} games The modules that export `mount`.
 */
export function bundleRoom(graph, games) {
  const entries = [SHELL, ...games];
  const reaches = new Map(entries.map((entry) => [entry, graph.reach(entry)]));
  const users = (file) => entries.filter((entry) => reaches.get(entry).has(file));
  const atOnce = new Set(entries.flatMap((entry) => [...graph.reach(entry, "import-statement")]));
  const shared = [SHELL, ...[...atOnce].filter((file) => users(file).length > 1)];

  function wrapper(file) {
    const before = users(file).length === 1 ? [...shared, ...users(file)] : shared;
    const quoted = (path) => JSON.stringify(resolve(path));
    const imports = before.map((path) => `import ${quoted(path)};`);
    return `${imports.join("")} export {${graph.exports(file)}} from ${quoted(file)};`;
  }

  const wrapEntries = {
    name: "wrap entry points",
    setup(build) {
      build.onResolve({ filter: /./ }, async ({ path, kind, resolveDir }) => {
        if (kind !== "entry-point" && kind !== "dynamic-import") return null;
        const found = await build.resolve(path, { kind: "import-statement", resolveDir });
        return { path: found.path, suffix: WRAPPED };
      });
      build.onLoad({ filter: /./ }, ({ path, suffix }) =>
        suffix === WRAPPED ? { contents: wrapper(relative(".", path)) } : null,
      );
    },
  };
  return bundle({
    entryPoints: entries.map((entry) => ({ in: `./${entry}`, out: builtName(entry) })),
    plugins: [wrapEntries],
    define: { AUTHORING: "false" },
    logOverride: { "ignored-bare-import": "silent" },
  });
}
