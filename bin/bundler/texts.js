/**
 * Marks the texts in built scripts, for the server to translate: see rooms/script_texts.py.
 *
 * A minified script has lost the name `gettext`, and its comments. So a sign goes into each call's
 * first string before bundling, and becomes a comment in front of the call's strings afterwards.
 */

import { readFileSync } from "node:fs";

const SIGN = "\ue000";
const CALL = /\b([np]?)gettext\(\s*(?=["'`])/g;
const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\$]|\$(?!\{)|\\.)*`/.source;
const FIRST = `(?=["'\`]${SIGN})`;
const SIGNED = new RegExp(
  `${FIRST}(?:(?=..g)(?:${STRING})|(?=..[np])(?:${STRING}),(?:${STRING}))`,
  "g",
);

export const signTexts = {
  name: "sign texts",
  setup({ onLoad }) {
    onLoad({ filter: /[\\/]static[\\/].*\.jsx?$/ }, ({ path, suffix }) => {
      if (suffix) return null;
      const signed = (call, kind) => `${call}"${SIGN}${kind || "g"}" + `;
      const contents = readFileSync(path, "utf8").replace(CALL, signed);
      return { contents, loader: path.endsWith("x") ? "jsx" : "js" };
    });
  },
};

/** @param {string} script */
export function markTexts(script) {
  const marked = script.replace(SIGNED, (strings) => {
    const [first, ...rest] = new Function(`return [${strings}]`)();
    return `/*${first[1]}*/${JSON.stringify([first.slice(2), ...rest]).slice(1, -1)}`;
  });
  const [stray] = marked.match(new RegExp(`${SIGN}.{0,80}`)) ?? [];
  if (stray) throw new Error(`A text to translate must be a plain string: ${stray.slice(2)}`);
  return marked;
}
