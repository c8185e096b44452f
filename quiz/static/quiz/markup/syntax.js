/** What docs/formatting.md adds to Markdown. rules/markup.py has the same patterns. */

const DISPLAY = /\$\$(?:\\[\s\S]|[^\\$])+\$\$|\\\[(?:\\[^[\]]|[^\\])+\\\]/.source;
// A closing dollar has no space before it and no digit after it, so "$5 and $10" is money.
const INLINE = /\\\((?:\\[^()]|[^\\])+\\\)|\$(?=\S)(?:\\.|[^\\$`\n])*(?:\\\S|[^\s\\$`])\$(?!\d)/
  .source;

export const FORMULA = `${DISPLAY}|${INLINE}`;

/** Code, a formula or an escaped sign: the stretches within which no other sign counts. */
export const VERBATIM = new RegExp(
  `(?<fence>\`{1,9}|~~~)(?<code>[^]*?)\\k<fence>|(?<formula>${FORMULA})|\\\\(?<sign>[!-/:-@[-\`{-~])`,
  "g",
);

/** @param {string} written A formula with its delimiters. */
export function formulaOf(written) {
  const edge = /^\$[^$]/.test(written) ? 1 : 2;
  return { tex: written.slice(edge, -edge), display: /^(\$\$|\\\[)/.test(written) };
}
