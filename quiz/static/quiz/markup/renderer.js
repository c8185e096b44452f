/**
 * Markup as elements. No HTML is ever parsed: each element is made here, or by KaTeX.
 * Nothing imports this file, so it is built alone, and loading.js fetches it where it is needed.
 */

import { h, setVars } from "#rooms/ui/dom.js";
import { drawFormula } from "./formulas.js";
import { parse } from "./parser.js";
import { formulaOf } from "./syntax.js";

/** What is too wide shrinks down to this size, and then scrolls. */
const SMALLEST_PX = 13;
/** markdown-it bounds the nesting of lists, but not that of emphasis. */
const DEEPEST = 40;
/** A page of working has a few thousand. Past this, formulas are written on one line. */
const MOST_ELEMENTS = 6000;

const sizes = new ResizeObserver((entries) =>
  // Resizing within the observer's own call is reported as an error.
  requestAnimationFrame(() => fit(entries.map(({ target }) => /** @type {any} */ (target)))),
);

/**
 * All are reset, then measured, then set, so that a long report is laid out three times only.
 * @param {HTMLElement[]} boxes
 */
function fit(boxes) {
  for (const box of boxes) setVars(box, { "--shrink": 1 });
  const scales = boxes.map((box) => {
    if (!overflows(box)) return 1;
    const size = Number.parseFloat(getComputedStyle(box).fontSize);
    return Math.min(1, Math.max(SMALLEST_PX / size, (box.clientWidth - size) / box.scrollWidth));
  });
  for (const [at, box] of boxes.entries()) setVars(box, { "--shrink": scales[at] });
  const scrolling = boxes.map(overflows);
  for (const [at, box] of boxes.entries()) {
    box.classList.toggle("scrolls", scrolling[at]);
    // A keyboard can scroll only what it can focus.
    if (scrolling[at] && !box.closest("button")) box.tabIndex = 0;
  }
}

/** @param {HTMLElement} box Both widths are rounded. */
function overflows(box) {
  return box.scrollWidth > box.clientWidth + 1;
}

/** @param {HTMLElement} box */
function fitted(box) {
  sizes.observe(box);
  return box;
}

/** @param {import("markdown-it").Token} token */
function leaf({ type, content, children }) {
  if (type === "inline") return build(children ?? []);
  if (type === "formula") return fitted(drawFormula(formulaOf(content)));
  if (type === "code_inline") return h("code", { dir: "ltr" }, content);
  if (type === "softbreak" || type === "hardbreak") return "\n";
  if (type !== "fence" && type !== "code_block") return content;
  return fitted(h("pre", { dir: "ltr" }, h("code", null, content.replace(/\n$/, ""))));
}

/** @param {import("markdown-it").Token[]} tokens */
function build(tokens) {
  const all = document.createDocumentFragment();
  /** @type {ParentNode[]} */
  const open = [all];
  for (const [at, token] of tokens.entries()) {
    if (token.nesting < 0) open.shift();
    else if (token.nesting > 0 && open.length > DEEPEST) open.unshift(open[0]);
    else if (token.nesting > 0) {
      const tag = /** @type {keyof HTMLElementTagNameMap} */ (token.tag);
      open.unshift(open[0].appendChild(h(tag, { start: token.attrGet("start") })));
    } else if (token.type !== "softbreak" || !standsApart(tokens[at - 1])) {
      open[0].append(leaf(token));
    }
  }
  return all;
}

/** @param {import("markdown-it").Token | undefined} token */
function standsApart(token) {
  return token?.type === "formula" && formulaOf(token.content).display;
}

/** @param {string} text */
export function render(text) {
  const all = build(parse(text));
  let elements = 0;
  for (const formula of all.querySelectorAll(".formula")) {
    elements += formula.querySelectorAll("*").length;
    if (elements > MOST_ELEMENTS) formula.replaceWith(formula.getAttribute("aria-label") ?? "");
  }
  return all;
}
