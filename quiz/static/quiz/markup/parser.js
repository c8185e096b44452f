/** Markdown, cut down and added to as docs/formatting.md says. */

import MarkdownIt from "markdown-it";
import { FORMULA, VERBATIM } from "./syntax.js";

/** @import { StateInline } from "markdown-it" */

const RULES = ["backticks", "code", "emphasis", "entity", "escape", "fence", "list", "newline"];

/** @type {(pattern: RegExp, state: StateInline) => RegExpExecArray | null} */
const ahead = (pattern, { src, pos, posMax }) => pattern.exec(src.slice(pos, posMax));

/**
 * A rule that takes what a pattern matches as one token.
 * @type {(type: string, pattern: RegExp) => (state: StateInline, silent: boolean) => boolean}
 */
const whole = (type, pattern) => (state, silent) => {
  const found = ahead(pattern, state);
  if (!found) return false;
  if (!silent) state.push(type, "", 0).content = found[0];
  state.pos += found[0].length;
  return true;
};

/** @type {(state: StateInline, silent: boolean) => boolean} */
function tag(state, silent) {
  const found = ahead(/^<(u|sub|sup)>([\s\S]*?)<\/\1>/, state);
  if (!found) return false;
  const [{ pos, posMax }, [all, name, inside]] = [state, found];
  if (!silent) {
    state.push(`${name}_open`, name, 1);
    state.pos += `<${name}>`.length;
    state.posMax = state.pos + inside.length;
    state.md.inline.tokenize(state);
    state.push(`${name}_close`, name, -1);
  }
  Object.assign(state, { pos: pos + all.length, posMax });
  return true;
}

/**
 * Stars that multiply, after the given kind of character. Old phones have no lookbehind.
 * @type {(before: RegExp, pattern: RegExp) => (state: StateInline, silent: boolean) => boolean}
 */
const product = (before, pattern) => (state, silent) =>
  before.test(state.src.charAt(state.pos - 1)) && whole("text", pattern)(state, silent);

const parser = new MarkdownIt("zero").enable(RULES);
parser.inline.ruler.before("escape", "formula", whole("formula", new RegExp(`^(?:${FORMULA})`)));
parser.inline.ruler.before("emphasis", "blank", whole("text", /^(?:_{3,}|__[a-z]+__(?!_))/));
parser.inline.ruler.before("emphasis", "factors", product(/[\da-z)]/i, /^(?:\*[\da-z]+){2,}/i));
parser.inline.ruler.before("emphasis", "times", product(/[\d)]/, /^\*(?=[\d(])/));
parser.inline.ruler.push("tag", tag);

/** @param {string} text */
export function parse(text) {
  // A line of a formula that starts with + or - would otherwise start a list.
  const source = text.replace(VERBATIM, (all, _fence, _code, formula) =>
    formula ? all.replace(/\r?\n/g, " ") : all,
  );
  // One line is never a list, so that "-" and "1945." can be options.
  const line = source.trim();
  return line.includes("\n") ? parser.parse(source, {}) : parser.parseInline(line, {});
}
