import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import {
  code,
  escaped,
  list,
  maths,
  onward,
  style,
} from "../../quiz/static/quiz/markup/editing.js";
import { parse } from "../../quiz/static/quiz/markup/parser.js";
import { rough } from "../../quiz/static/quiz/markup/rough.js";

const cases = JSON.parse(readFileSync(new URL("../quiz/markup.json", import.meta.url), "utf8"));

function outline({ type, tag, nesting, content, children }) {
  if (children) return children.map(outline).join("");
  if (nesting) return nesting > 0 ? `${tag}(` : ")";
  return { text: content, softbreak: "\n" }[type] ?? `${type}[${content}]`;
}

/** «» stand around the selection. */
function selected(marked) {
  const text = marked.replace(/[«»]/g, "");
  return { text, start: marked.indexOf("«"), end: marked.indexOf("»") - 1 };
}

function press(tool, selection) {
  const { from, to, put } = tool(selection);
  return `${selection.text.slice(0, from)}${put[0]}«${put[1]}»${put[2]}${selection.text.slice(to)}`;
}

test("the cases that the server shares", () => {
  for (const { markup, parsed } of cases.read) {
    assert.equal(parse(markup).map(outline).join(""), parsed);
  }
  for (const [text, markup] of Object.entries(cases.escaped)) {
    assert.equal(escaped({ text, start: 0, end: 0 }).text, markup);
    assert.equal(rough(markup), text);
  }
});

test("without the renderer, formulas and code can still be read", () => {
  assert.equal(rough("$\\frac{a+b}{2} \\times \\sqrt{x^{10}}$"), "(a+b)/2 × √(x^10)");
  assert.equal(rough("$1\\frac12$, $2^{n+1}$ or $5"), "1 1/2, 2^(n+1) or $5");
  assert.equal(rough("Run\n```py\n  2**3\n```"), "Run\n  2**3");
});

test("the palette's keys", () => {
  const [bold, italics] = [style("**", "**", "text"), style("*", "*", "text")];
  const root = maths((inside) => ["\\sqrt{", inside || "x", "}"]);
  for (const [tool, before, after] of [
    [bold, "a «word »b", "a **«word»** b"],
    [bold, "a **«word»** b", "a «word» b"],
    [bold, "«a\n\nb»", "**«a**\n\n**b»**"],
    [italics, "**«a»**", "***«a»***"],
    [italics, "«»", "*«text»*"],
    [list, "Q\n«a\nb»\nc", "Q\n- a\n- b«»\n\nc"],
    [list, "«- a\n- b»", "a\nb«»"],
    [code("code"), "Is «a`b»?", "Is `` «a`b» ``?"],
    [root, "Find «»", "Find $\\sqrt{«x»}$"],
    [root, "Find 16«»", "Find $\\sqrt{«16»}$"],
    [root, "$1+«»$", "$1+\\sqrt{«x»}$"],
    [root, "$5+«»", "$5+\\(\\sqrt{«x»}\\)"],
  ]) {
    assert.equal(press(tool, selected(before)), after);
  }
});

test("Tab goes through a formula's parts and out, and elsewhere to the next control", () => {
  for (const [before, after] of [
    ["$\\frac{1«»}{b}$ c", "$\\frac{1}{«b»}$ c"],
    ["$\\frac{1}{«b»}$ c", "$\\frac{1}{b}$«» c"],
    ["\\(\\sqrt{x^{«2»}}\\)", "\\(\\sqrt{x^{2}«»}\\)"],
    ["\\(x^{2«»}\\)", "\\(x^{2}\\)«»"],
  ]) {
    const { start, end } = selected(after);
    assert.deepEqual(onward(selected(before)), [start, end]);
  }
  for (const text of ["$x^{2}$«»", "$a«»$ $b^{2}$", "`{a«»}`"])
    assert.equal(onward(selected(text)), null);
});

test("literal code that is made a block is as it was typed", () => {
  const literal = selected("For $5?\n«for a_b in c:\n    d *= 2»");
  const block = "For \\$5?\n```\n«for a_b in c:\n    d *= 2»\n```";
  assert.equal(press(code(""), escaped(literal)), block);
});
