/** TeX, drawn by KaTeX within bounds that no author can get round. */

import katex from "katex";
import { h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { roughFormula } from "./rough.js";

/** With macros of its own, a short formula can grow ten thousandfold. */
const DEFINING = /\\([gex]?def|(future)?let|global|(new|renew|provide)command)(?![a-zA-Z])/;
/** In ems: the largest rule or space. */
const LARGEST = 10;
/** The gaps type stands a private-use character where it will put a field. */
const GAP = /[\uE000-\uF8FF]/;

/** @param {string} found */
function asTex(found) {
  // A teacher's % means per cent, where TeX would drop the rest of the line.
  if (found === "%") return "\\%";
  if (found.endsWith("_")) return "{\\underline{\\qquad}}";
  return GAP.test(found) ? `{\\rule[-0.6em]{0em}{1.8em}\\text{${found}}}` : found;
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
  // A screen reader would not find a field within a picture.
  const named = !GAP.test(tex) && { role: "img", "aria-label": roughFormula(tex) };
  const element = h("span", { ...look, ...named });
  const source = tex.replace(/\\[^_]|(?:\\?_){3,}|[%\uE000-\uF8FF]/g, asTex);
  // Within a line TeX makes a fraction's digits too small to read across a room.
  const size = tex.includes("\\frac") ? "\\displaystyle " : "";
  try {
    const defining = DEFINING.exec(tex);
    if (defining) refuse(defining[0]);
    katex.render(size + source, element, {
      displayMode: display,
      // Its MathML would need inline styles, which the Content-Security-Policy forbids.
      output: "html",
      strict: false,
      maxSize: LARGEST,
      trust: ({ command }) => refuse(command) ?? false,
    });
    return element;
  } catch (error) {
    const problem =
      error instanceof katex.ParseError ? error.rawMessage : gettext("It is nested too deeply.");
    return h("code", { class: "broken", dir: "ltr", "data-problem": problem }, tex);
  }
}
