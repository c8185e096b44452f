/**
 * A room's scripts: one file that all games share, one for each game, and what is imported later.
 *
 * esbuild makes a file for each set of entry points that share a module, which here would be
 * dozens. So every entry point is made to import all that the page has loaded before it.
 */

import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { bundle } from "./esbuild.js";
import { builtName } from "./sources.js";

export const SHELL = "rooms/static/rooms/pages/room.js";

/**
 * @param {import("./sources.js").Graph} graph
 * @param {string[]} games The modules that export `mount`.
 */
export function bundleRoom(graph, games) {
  const entries = [SHELL, ...games];
  const reaches = entries.map((entry) => [entry, graph.reach(entry)]);
  const users = (file) => reaches.filter(([, reach]) => reach.has(file)).map(([entry]) => entry);
  const atOnce = new Set(entries.flatMap((entry) => [...graph.reach(entry, "import-statement")]));
  const shared = [SHELL, ...[...atOnce].filter((file) => users(file).length > 1)];

  const loadedBefore = new Map(entries.map((entry) => [entry, shared]));
  for (const file of new Set(reaches.flatMap(([, reach]) => [...reach]))) {
    for (const later of graph.imports(file, "dynamic-import")) {
      const by = users(later);
      if (!atOnce.has(later)) loadedBefore.set(later, by.length === 1 ? by : [SHELL]);
    }
  }

  const addImports = {
    name: "import what is loaded before",
    setup({ onLoad }) {
      onLoad({ filter: /\.m?js$/ }, ({ path }) => {
        const before = loadedBefore.get(relative(".", path));
        if (!before) return null;
        const imports = before.map((file) => `\nimport ${JSON.stringify(resolve(file))};`);
        return { contents: readFileSync(path, "utf8") + imports.join("") };
      });
    },
  };
  return bundle({
    entryPoints: entries.map((entry) => ({ in: entry, out: builtName(entry) })),
    plugins: [addImports],
    logOverride: { "ignored-bare-import": "silent" },
  });
}
