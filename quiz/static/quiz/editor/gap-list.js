/** Keeping a question's list of gaps in step with the blanks in its text. */

import { contextOf } from "../markup/editing.js";
import { roughFormula } from "../markup/rough.js";

/** @typedef {{accepted: string[], wrong?: string[]}} Gap */
/** @typedef {{text: string, gaps: Gap[], markup?: boolean}} Gapped */

const BLANK = "___";
/** As in rules/questions/gaps.py. */
const BLANKS = /_{3,}/g;
const BRACKETED = /\[([^[\]\n]*[^[\]\s][^[\]\n]*)]/g;

/** @param {string} text */
export const countBlanks = (text) => text.match(BLANKS)?.length ?? 0;

/**
 * The gaps after an edit of the text, each still with the blank that it had.
 * @param {Gapped} before
 * @param {string} text
 * @param {Gap[]} [spare] What the last edit removed. It comes back if as many blanks do, as when
 *   an underscore is typed again or a sentence is cut and pasted.
 * @returns {{gaps: Gap[], removed: Gap[]}}
 */
export function regapped(before, text, spare = []) {
  const gaps = [...before.gaps];
  const gained = countBlanks(text) - gaps.length;
  let same = 0;
  while (same < text.length && text[same] === before.text[same]) same++;
  const at = countBlanks(text.slice(0, same));
  const fresh = Array.from({ length: Math.max(gained, 0) }, () => ({ accepted: [] }));
  const from = Math.min(at, gaps.length + Math.min(gained, 0));
  const removed = gaps.splice(from, -gained, ...(spare.length === gained ? spare : fresh));
  return { gaps, removed };
}

/**
 * Makes a gap of a stretch of the text. Its words become the answer, as a player would type it.
 * @param {Gapped} question
 * @param {number} start
 * @param {number} end
 * @param {(markup: string) => string} plain
 * @param {string[]} [words]
 * @returns {Gapped & {at: number}}
 */
export function withGap(
  { text, gaps, markup },
  start,
  end,
  plain,
  words = [text.slice(start, end)],
) {
  const read = markup
    ? { text: plain, formula: roughFormula, code: String }[contextOf({ text, start, end })]
    : String;
  // A blank is replaced whole, or not at all.
  for (const { 0: blank, index } of text.matchAll(BLANKS)) {
    if (index < start && start < index + blank.length) start = index;
    if (index < end && end < index + blank.length) end = index + blank.length;
  }
  const stretch = text.slice(start, end);
  // A double click takes the space after a word too, and blanks that touch would be one.
  const head = (text.slice(0, start) + stretch.match(/^\s*/)).replace(/_$/, "_ ");
  const tail = (stretch.trimStart().match(/\s*$/) + text.slice(end)).replace(/^_/, " _");
  const answers = words.map((word) => read(word.replace(/_{3,}|^_+$/g, "")));
  const accepted = answers.flatMap((answer) => answer.trim() || []);
  const at = countBlanks(head);
  const changed = gaps.toSpliced(at, countBlanks(stretch), { accepted });
  return { text: head + BLANK + tail, gaps: changed, markup, at };
}

/** @param {Gapped} question Those of code and formulas, as in `a[0]`, mark no answer. */
export function bracketsIn({ text, markup }) {
  return [...text.matchAll(BRACKETED)].filter(
    ({ index }) =>
      !markup ||
      (text[index - 1] !== "\\" && contextOf({ text, start: index, end: index }) === "text"),
  );
}

/**
 * Makes a gap of each `[answer]` in the text, where `|` parts several.
 * @param {Gapped} question
 * @param {(markup: string) => string} plain
 * @returns {Gapped}
 */
export function withBracketsAsGaps(question, plain) {
  return bracketsIn(question).reduceRight(
    (/** @type {Gapped} */ done, { 0: all, 1: words, index }) =>
      withGap(done, index, index + all.length, plain, words.split("|")),
    question,
  );
}
