/** A text with gaps, and something standing in each. */

import { h } from "#rooms/ui/dom.js";
import { VERBATIM } from "../../markup/syntax.js";
import { authored } from "../../markup/text.js";

/** @import { Shown } from "../type.js" */

/** As in rules/questions/gaps.py. */
const BLANKS = /_{3,}/g;
/** Noncharacters, which no text holds, carry the gaps through Markdown. There are 32. */
const FIRST_MARKER = 0xfdd0;
const MARKERS = /[\ufdd0-\ufdef]/g;

/** @param {number} gap */
export const numberOf = (gap) => h("span", { class: "gap-number" }, gap + 1);

/**
 * @param {Shown} question
 * @param {(gap: number, afterFormula: boolean) => Node | null} slot
 */
export function passage(question, slot) {
  const afterFormula = new Set();
  let count = 0;
  let text = question.text
    .replace(MARKERS, "")
    .replace(BLANKS, () => String.fromCharCode(FIRST_MARKER + count++));

  /** Nothing can be typed inside a drawn formula, so a gap is numbered there, and follows it. */
  function numbered(/** @type {string} */ formula) {
    const inside = formula.match(MARKERS) ?? [];
    for (const marker of inside) afterFormula.add(gapOf(marker));
    const drawn = formula.replace(
      MARKERS,
      (at) => `\\underline{~\\textcircled{${gapOf(at) + 1}}~}`,
    );
    return [drawn, ...inside].join(" ");
  }

  /** @param {number} gap */
  function standIn(gap) {
    const own = slot(gap, afterFormula.has(gap));
    if (!own || !afterFormula.has(gap)) return own;
    return h("span", { class: "gap-aside" }, "(", numberOf(gap), "= ", own, ")");
  }

  if (question.markup) {
    text = text.replace(VERBATIM, (all, _fence, _code, formula) => (formula ? numbered(all) : all));
  }
  return authored(question, text, (element) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) found.push(/** @type {Text} */ (texts.currentNode));
    for (const node of found) {
      const gaps = (node.data.match(MARKERS) ?? []).map(gapOf);
      const slots = gaps.map(standIn);
      if (!gaps.length) continue;
      node.replaceWith(...node.data.split(MARKERS).flatMap((run, at) => [run, slots[at] ?? ""]));
    }
  });
}

/** @param {string} marker */
const gapOf = (marker) => marker.charCodeAt(0) - FIRST_MARKER;
