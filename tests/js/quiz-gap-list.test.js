import assert from "node:assert/strict";
import { test } from "node:test";
import { regapped, withBracketsAsGaps, withGap } from "../../quiz/static/quiz/editor/gap-list.js";
import { rough } from "../../quiz/static/quiz/markup/rough.js";

const gaps = (...words) => words.map((word) => ({ accepted: word ? word.split("|") : [] }));
const two = { text: "___ lies on the ___.", gaps: gaps("Rome", "Tiber") };

test("answers stay with their blanks wherever one is added or removed", () => {
  const after = (text) => regapped(two, text).gaps;
  assert.deepEqual(after("___ ___ lies on the ___."), gaps("Rome", "", "Tiber"));
  assert.deepEqual(after("In ___, ___ lies on the ___."), gaps("", "Rome", "Tiber"));
  assert.deepEqual(after("___ lies on the ___. ___"), gaps("Rome", "Tiber", ""));
  assert.deepEqual(after("__ lies on the ___."), gaps("Tiber"));
  assert.deepEqual(after("___ lies on the Po."), gaps("Rome"));
  assert.deepEqual(after(""), []);
});

test("a blank that is broken and mended gets its answers back", () => {
  const text = "__ lies on the ___.";
  const broken = regapped(two, text);
  assert.deepEqual(regapped({ text, ...broken }, two.text, broken.removed).gaps, two.gaps);
});

test("a selected word becomes a gap, without its spaces and apart from its neighbours", () => {
  const { text, gaps: made } = withGap(two, 4, 9);
  assert.deepEqual([text, made], ["___ ___ on the ___.", gaps("Rome", "lies", "Tiber")]);
  assert.equal(withGap(two, 3, 3).text, "___ ___ lies on the ___.");
});

test("a selection that holds a blank replaces that gap", () => {
  assert.deepEqual(withGap(two, 12, 19).gaps, gaps("Rome", "the"));
  assert.deepEqual(withGap(two, 1, 2).gaps, gaps("", "Tiber"));
});

test("a gap in code or a formula gets the answer that a player would type", () => {
  const text = "2\\*3, `a[0] || b\\*`, $\\sqrt[3]{x}+\\frac{1}{2}$ [c\\*|d]";
  const question = { text, gaps: [], markup: true };
  for (const [words, typed] of [
    ["2\\*3", "2*3"],
    ["|| b\\*", "|| b\\*"],
    ["\\frac{1}{2}", "1/2"],
  ]) {
    const start = text.indexOf(words);
    const made = withGap(question, start, start + words.length, rough);
    assert.deepEqual(made.gaps, [{ accepted: [typed] }]);
  }
  assert.deepEqual(withBracketsAsGaps(question, rough).gaps, gaps("c*|d"));
});

test("words in brackets become gaps among the others", () => {
  const made = withBracketsAsGaps({ text: "[a|b] ___ [c][d] []", gaps: gaps("x") });
  assert.deepEqual([made.text, made.gaps], ["___ ___ ___ ___ []", gaps("a|b", "x", "c", "d")]);
});
