/** Markup as literal text, without the renderer: while that loads, and for screen readers. */

import { formulaOf, VERBATIM } from "./syntax.js";

/** Any other command reads well enough by its name, as alpha and sin do. */
const SIGNS = new Map(
  Object.entries({
    ...{ times: "×", div: "÷", cdot: "·", pm: "±", pi: "π", circ: "°", infty: "∞", to: "→" },
    ...{ le: "≤", leq: "≤", ge: "≥", geq: "≥", ne: "≠", neq: "≠", approx: "≈", "\\": "; " },
  }),
);
const MARKS = new RegExp(`${VERBATIM.source}|</?(?:u|sub|sup)>`, "g");
const UNSEEN = /^(left|right|text\w*|math\w+|operatorname|\w+style|q?quad|ce|[,;:! ])$/;

/** @param {string} tex */
export function roughFormula(tex) {
  const source = tex.replace(/\\sqrt\[(.*?)]/g, "^{$1}\\sqrt").replace(/\\(begin|end){.*?}/g, " ");
  /** Backwards, so that a command finds its arguments read. @type {string[][]} */
  const groups = [[]];
  const argument = () => {
    let text;
    do text = groups[0].shift()?.trim();
    while (text === "");
    return /^(\d[\d.]*|.?)$/u.test(text ?? "") ? (text ?? "") : `(${text})`;
  };
  for (const token of (source.match(/\\[a-zA-Z]+|\\?[\s\S]/gu) ?? []).reverse()) {
    const name = token.slice(1);
    let text = token;
    if (token === "}") {
      groups.unshift([]);
      continue;
    }
    if (token === "{" && groups[1]) text = (groups.shift() ?? []).join("");
    else if (token === "^" || token === "_") text = token + argument();
    else if (/^\\[dtc]?frac$/.test(token)) text = ` ${argument()}/${argument()} `;
    else if (token === "\\sqrt") text = `√${argument()}`;
    else if (UNSEEN.test(name)) text = " ";
    else if (name) text = SIGNS.get(name) ?? (name[1] ? ` ${name} ` : name);
    groups[0].unshift(text);
  }
  return groups
    .flat()
    .join("")
    .replace(/\^°/g, "°")
    .replace(/\s+/g, " ")
    .replace(/(\() | (\))/g, "$1$2")
    .trim();
}

/**
 * The stars of emphasis stay: only a parser can tell them from those of a product.
 * @param {string} text
 */
export function rough(text) {
  return text
    .replace(/^&#(\d\d?);/gm, (_, code) => String.fromCharCode(code))
    .replace(MARKS, (...found) => {
      const { code, formula, sign } = found[found.length - 1];
      if (found[0][0] === "<") return found[0] === "<sup>" ? "^" : "";
      if (formula) return roughFormula(formulaOf(formula).tex);
      return sign ?? code.replace(/^\w*\n|\n$/g, "");
    });
}
