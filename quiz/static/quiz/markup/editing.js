/** What the editor's palette does to a text and its selection. */

import { VERBATIM } from "./syntax.js";

/**
 * @typedef {{text: string, start: number, end: number}} Selected
 * @typedef {object} Edit
 * @property {number} from
 * @property {number} to
 * @property {[before: string, selected: string, after: string]} put In place of that stretch.
 * @typedef {(selected: Selected) => Edit} Tool
 */

/** As `escape` in rules/markup.py. */
const SPECIAL =
  /[\\*`$]|_+|~(?=~~)|<(?=\/?(?:u|sub|sup)>)|&(?=#?[0-9A-Za-z]+;)|^(?:\d{1,9}[.)]|[-+])(?=\s|$)|^[^\S\n](?=.*\S)/gm;

/**
 * Markup that looks as this literal text does, with the same words selected.
 * @param {Selected} literal
 * @returns {Selected}
 */
export function escaped({ text, start, end }) {
  const moved = { start, end };
  const markup = text.replace(SPECIAL, (found, at) => {
    let safe = found.replace(/\D/g, "\\$&");
    if (!found.trim()) safe = `&#${found.charCodeAt(0)};`;
    if (found.startsWith("___")) safe = found;
    if (at < start) moved.start += safe.length - found.length;
    if (at < end) moved.end += safe.length - found.length;
    return safe;
  });
  return { text: markup, ...moved };
}

/** Within code and formulas, escapes would show. @param {string} text */
function unescaped(text) {
  return text.replace(/\\([\\*_`$~<&.)+-])|^&#(\d+);/gm, (_, sign, code) =>
    sign ? sign : String.fromCharCode(code),
  );
}

/**
 * Puts marks around each selected line, or takes them away if they are there.
 * @type {(open: string, close: string, sample: string) => Tool}
 */
export const style =
  (open, close, sample) =>
  ({ text, start, end }) => {
    const [from, to] = trimmed(text, start, end);
    const inside = text.slice(from, to);
    const before = text.slice(0, from);
    // Of two stars, neither means italics.
    const onlyBold = open === "*" && /(^|[^*])\*\*$/.test(before);
    if (before.endsWith(open) && text.startsWith(close, to) && !onlyBold) {
      return { from: from - open.length, to: to + close.length, put: ["", inside, ""] };
    }
    const lines = inside.replace(/\s*\n\s*(?:(?:-|\d+\.) )?/g, (gap) => close + gap + open);
    return { from, to, put: [open, lines || sample, close] };
  };

/** @type {Tool} */
export function list({ text, start, end }) {
  const [from, to] = wholeLines(text, start, end);
  const lines = text.slice(from, to).split("\n");
  const listed = lines.every((line) => line.startsWith("- "));
  const items = lines.map((line) => (listed ? line.slice(2) : `- ${line.replace(/^\\?- /, "")}`));
  // One line alone is no list, and a line right after a list would join its last item.
  const alone = !listed && !text.includes("\n") && text;
  const gap = !listed && /^\n(?!- ).*\S/.test(text.slice(to)) ? "\n" : "";
  return { from, to, put: [items.join("\n") + (alone ? "\n- " : ""), "", gap] };
}

/** Within a line, or a block if it has several or is on an empty one. @type {(sample: string) => Tool} */
export const code =
  (sample) =>
  ({ text, start, end }) => {
    const [first, last] = wholeLines(text, start, end);
    const isBlock = text.slice(first, last).includes("\n") || (first === last && first > 0);
    const [from, to] = isBlock ? [first, last] : trimmed(text, start, end);
    const inside = unescaped(text.slice(from, to)) || sample;
    const longest = Math.max(0, ...(inside.match(/`+/g) ?? []).map((run) => run.length));
    const fence = "`".repeat(Math.max(longest + 1, isBlock ? 3 : 1));
    const gap = isBlock ? "\n" : longest ? " " : "";
    return { from, to, put: [fence + gap, inside, gap + fence] };
  };

/**
 * Starts a formula, or adds to the one that the cursor is in.
 * @param {(operand: string) => Edit["put"]} build Gets the selection, or else the number or letter
 *   that has just been typed, or else nothing.
 * @returns {Tool}
 */
export const maths =
  (build) =>
  ({ text, start, end }) => {
    const within = contextOf({ text, start, end }) === "formula";
    let [from, to] = trimmed(text, start, end);
    const typed = /(?:^|[^\\\p{L}\d])(\d*\p{L}|\d+(?:\.\d+)?)$/u.exec(text.slice(0, from));
    if (from === to && typed) from -= typed[1].length;
    const operand = text.slice(from, to);
    const [before, selected, after] = build(within ? operand : unescaped(operand));
    if (within) return { from, to, put: [before, selected, after] };
    // Dollars are shorter, but not before a digit or beside another dollar.
    const clash =
      /^[\d$]/.test(text.slice(to)) || /\$$/.test(text.slice(0, from)) || hasMoney(text);
    const [open, close] = clash ? ["\\(", "\\)"] : ["$", "$"];
    return { from, to, put: [open + before, selected, after + close] };
  };

/** @type {(sign: string) => Tool} */
export const symbol =
  (sign) =>
  ({ start, end }) => ({ from: start, to: end, put: [sign, "", ""] });

/**
 * Where Tab goes from within a formula's braces: to the next part of a fraction, or else out.
 * @param {Selected} selected
 * @returns {[start: number, end: number] | null}
 */
export function onward(selected) {
  if (contextOf(selected) !== "formula") return null;
  const { text, end } = selected;
  const found = /^[^{}$]*}(?:{([^{}]*)(?=})|\$+|\\[)\]])?/.exec(text.slice(end));
  if (!found) return null;
  const to = end + found[0].length;
  return [to - (found[1]?.length ?? 0), to];
}

/** @param {Selected} selected What it lies within. */
export function contextOf({ text, start, end }) {
  const around = [...text.matchAll(VERBATIM)].find(
    ({ 0: all, index }) => index < start && end < index + all.length,
  );
  if (around?.groups?.formula) return "formula";
  return around?.groups?.fence ? "code" : "text";
}

/** @param {string} text */
function hasMoney(text) {
  return text.replace(VERBATIM, "").includes("$");
}

/** @type {(text: string, start: number, end: number) => [number, number]} */
function trimmed(text, start, end) {
  const inside = text.slice(start, end);
  const from = end - inside.trimStart().length;
  return [from, from + inside.trim().length];
}

/** @type {(text: string, start: number, end: number) => [number, number]} */
function wholeLines(text, start, end) {
  const last = text.indexOf("\n", end > start ? end - 1 : end);
  return [text.slice(0, start).lastIndexOf("\n") + 1, last < 0 ? text.length : last];
}
