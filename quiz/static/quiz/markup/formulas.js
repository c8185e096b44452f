/** TeX, drawn by KaTeX within bounds that no author can get round. */

import katex from "katex";
import { h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { roughFormula } from "./rough.js";

/** With macros of its own, a short formula can grow ten thousandfold. */
const DEFINING = /\\([gex]?def|(future)?let|global|(new|renew|provide)command)(?![a-zA-Z])/;
/** `alignat` makes as many columns as it is told to, and a name that is not spelled out may be it. */
const COUNTING = /\\begin(?![a-zA-Z])(?!\s*\{[a-zA-Z]+\*?})|align(ed)?at/;
/** In ems: the largest rule or space. */
const LARGEST = 10;
/** In elements, of which a fraction or a root takes about seven. Thousands would crash the tab. */
const DEEPEST = 120;

/** @param {string} found */
function asTex(found) {
  // A teacher's % means per cent, where TeX would drop the rest of the line.
  if (found === "%") return "\\%";
  return found.endsWith("_") ? "{\\underline{\\qquad}}" : found;
}

/** @type {(element: Element, levels: number) => boolean} */
function isDeeper(element, levels) {
  return levels < 0 || [...element.children].some((child) => isDeeper(child, levels - 1));
}

/** @param {string} command */
function refuse(command) {
  throw new katex.ParseError(gettext("%(command)s cannot be used here.", { command }));
}

/**
 * One that cannot be drawn shows as it was written, with the reason in `data-problem`.
 * @param {{tex: string, display: boolean}} formula
 */
export function drawFormula({ tex, display }) {
  const look = { class: display ? "formula apart" : "formula", dir: "ltr" };
  const element = h("span", { ...look, role: "img", "aria-label": roughFormula(tex) });
  const source = tex.replace(/\\[^_]|(?:\\?_){3,}|%/g, asTex);
  // Within a line TeX makes a fraction's digits too small to read across a room.
  const size = tex.includes("\\frac") ? "\\displaystyle " : "";
  try {
    const unbounded = DEFINING.exec(tex) ?? COUNTING.exec(tex);
    if (unbounded) refuse(unbounded[0]);
    katex.render(size + source, element, {
      displayMode: display,
      // Its MathML would need inline styles, which the Content-Security-Policy forbids.
      output: "html",
      strict: false,
      maxSize: LARGEST,
      trust: ({ command }) => refuse(command) ?? false,
    });
    if (isDeeper(element, DEEPEST)) throw new RangeError();
    return element;
  } catch (error) {
    const problem =
      error instanceof katex.ParseError ? error.rawMessage : gettext("It is nested too deeply.");
    return h("code", { class: "broken", dir: "ltr", "data-problem": problem }, tex);
  }
}
