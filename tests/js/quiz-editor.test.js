import assert from "node:assert/strict";
import { test } from "node:test";

import { Editor } from "../../quiz/static/quiz/editor/editor.js";
import {
  arrangeOptions,
  dropPlace,
  dropSpareOptions,
  matches,
  nextPlace,
  numbersOf,
  parts,
  positionFor,
} from "../../quiz/static/quiz/editor/quiz.js";
import { changeTo } from "../../quiz/static/quiz/editor/snapshot.js";

const options = (...texts) => texts.map((text) => ({ text }));
const TYPES = {
  choice: { scored: true, blank: () => ({ options: options("", ""), correct: [] }) },
  poll: { blank: () => ({ options: options("", "") }) },
  truefalse: { blank: () => ({ options: options("True", "False"), correct: [] }) },
  slide: { passive: true, blank: () => ({ seconds: 0 }) },
};

/** In "Aab Bc", capitals are rounds and the rest are their questions. */
function editing(layout) {
  const rounds = layout.split(" ").map(([title, ...texts]) => ({
    title,
    questions: texts.map((text) => ({ type: "slide", text })),
  }));
  const editor = new Editor({ title: "", description: "", rounds }, TYPES);
  const named = (name) => parts(editor.quiz).find((part) => (part.title ?? part.text) === name);
  const written = (round) => round.title + round.questions.map(({ text }) => text).join("");
  return { editor, named, layout: () => editor.quiz.rounds.map(written).join(" ") };
}

for (const [dragged, side, target, result] of [
  ["a", "below", "b", "Abac Bd C"],
  ["a", "above", "b", "Aabc Bd C"],
  ["c", "above", "a", "Acab Bd C"],
  ["a", "above", "B", "Abca Bd C"],
  ["d", "above", "A", "Adabc B C"],
  ["a", "below", "C", "Abc Bd Ca"],
  ["A", "below", "d", "Bd Aabc C"],
  ["C", "above", "A", "C Aabc Bd"],
  ["A", "above", "b", "Aabc Bd C"],
]) {
  test(`dropping ${dragged} ${side} ${target} gives ${result}`, () => {
    const { editor, named, layout } = editing("Aabc Bd C");
    const part = named(dragged);
    editor.move(part, dropPlace(editor.quiz, part, named(target), side === "below"));
    assert.equal(layout(), result);
  });
}

test("a question steps through every place, empty rounds included, and stops at the end", () => {
  const { editor, named, layout } = editing("Aab B Cc");
  const seen = [];
  while (nextPlace(editor.quiz, named("a"), 1)) {
    editor.move(named("a"), nextPlace(editor.quiz, named("a"), 1));
    seen.push(layout());
  }
  assert.deepEqual(seen, ["Aba B Cc", "Ab Ba Cc", "Ab B Cac", "Ab B Cca"]);
});

test("deletions are undone in turn, each to its place", () => {
  const { editor, named, layout } = editing("Aab Bcd");
  for (const name of ["c", "B", "a"]) {
    editor.select(named(name));
    editor.delete();
  }
  assert.equal(layout(), "Ab");
  while (editor.history.undo.length) editor.travel("undo");
  assert.equal(layout(), "Aab Bcd");
  editor.travel("redo");
  assert.equal(layout(), "Aab Bd");
});

test("a burst of typing is undone at once, and so is a change to many questions", () => {
  const { editor } = editing("Aa");
  editor.addQuestion("choice");
  editor.addQuestion("poll");
  const poll = editor.selected;
  for (const text of ["W", "Wh", "Why"]) editor.edited(Object.assign(poll, { text }), "text");
  assert.equal(editor.setAll(editor.questions, { seconds: 5, points: 7 }), 2);
  const values = () => editor.questions.map(({ seconds, points }) => `${seconds} ${points}`);
  assert.deepEqual(values(), ["undefined undefined", "5 7", "5 1000"]);
  editor.travel("undo");
  assert.deepEqual([values()[1], poll.text], ["20 1000", "Why"]);
  editor.travel("undo");
  assert.equal(poll.text, "");
});

test("a save holds only the questions that have changed", () => {
  const { editor, named } = editing("Aabcd Bef");
  const stored = editor.snapshot;
  editor.edited(Object.assign(named("b"), { text: "x" }));
  editor.move(named("f"), { round: 0, at: 0 });
  assert.deepEqual(
    changeTo(editor.snapshot, stored).rounds.map(({ questions }) => questions),
    [[[5, 6], [0, 1], { type: "slide", text: "x" }, [2, 4]], [[4, 5]]],
  );
});

test("added questions replace only what is blank", () => {
  const { editor, layout } = editing("Aab");
  const round = (title, text) => ({ title, questions: [{ type: "slide", text }] });
  editor.addQuestion("choice");
  editor.addAll([round("X", "x")]);
  editor.addAll([round("Y", "y"), round("Z", "z")]);
  assert.deepEqual([layout(), editor.questions.length], ["Aaxb Yy Zz", 5]);
});

test("a pasted list turns into questions in one step, and the next ones follow them", () => {
  const { editor, named, layout } = editing("Aa");
  const slides = (...texts) => [{ questions: texts.map((text) => ({ type: "slide", text })) }];
  editor.addAll(slides("w", "x"), named("a"));
  editor.addAll(slides("y", "z"));
  assert.deepEqual([layout(), editor.questions.length], ["Awxyz", 4]);
  editor.travel("undo");
  editor.travel("undo");
  assert.equal(layout(), "Aa");
});

test("work matches a stored quiz only if it says nothing else", () => {
  const stored = { options: [{ text: "a" }, { image: { media: "m" } }], shuffle: true };
  const pictured = { text: "", image: { media: "m" } };
  assert.ok(matches(stored, { options: [{ text: "a", image: null }, pictured] }));
  for (const other of [[{ text: "b" }, pictured], [{ text: "a" }, { text: "" }], [{ text: "a" }]])
    assert.ok(!matches(stored, { options: other }));
});

test("trying every other type and coming back loses nothing", () => {
  const { editor } = editing("A");
  editor.addQuestion("choice");
  Object.assign(editor.selected, { text: "Why?", options: options("x", "y", "z"), correct: [2] });
  const before = structuredClone(editor.selected);
  for (const types of [["poll"], ["truefalse"], ["slide", "poll", "truefalse"]]) {
    for (const type of types) editor.retype(editor.selected, type);
    editor.retype(editor.selected, "choice");
    assert.deepEqual(editor.selected, before);
  }
});

test("a slide that becomes a choice is timed like one", () => {
  const { editor } = editing("A");
  editor.addQuestion("slide");
  editor.retype(editor.selected, "choice");
  assert.equal(editor.selected.seconds, 20);
});

test("the right answer follows its option", () => {
  const question = { options: options("x", "y", "z"), correct: [0, 2] };
  arrangeOptions(question, [2, 1]);
  assert.deepEqual(question, { options: options("z", "y"), correct: [0] });
});

test("only spare options at the end are dropped, and never one marked right", () => {
  const question = { options: options("x", "", "y", "", " "), correct: [3] };
  dropSpareOptions(question);
  assert.deepEqual(question.options, options("x", "", "y", ""));
});

test("a question is numbered, and moved to a number, without regard to slides", () => {
  const questions = ["slide", "choice", "slide", "poll", "choice"].map((type) => ({ type }));
  assert.deepEqual(numbersOf(questions), [1, 1, 2, 2, 3]);
  const places = [1, 2, 9].map((number) => positionFor({ questions }, questions[4], number));
  assert.deepEqual(places, [1, 3, 4]);
});
