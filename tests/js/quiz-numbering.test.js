import assert from "node:assert/strict";
import test from "node:test";
import { countQuestions, numberOf, placeOf } from "../../quiz/static/quiz/play/numbering.js";

const quiz = { rounds: [{ questions: 3 }, { questions: 1 }, { questions: 3 }], slides: [0, 3, 5] };

test("a question is numbered within its round, and a slide is not", () => {
  assert.deepEqual(placeOf(quiz, 0), { round: 0, number: null, total: 2 });
  assert.deepEqual(placeOf(quiz, 2), { round: 0, number: 2, total: 2 });
  assert.deepEqual(placeOf(quiz, 6), { round: 2, number: 2, total: 2 });
  assert.equal(numberOf(quiz, 6), 4);
});

test("slides are left out of every count", () => {
  assert.deepEqual(
    [undefined, 0, 1, 2].map((round) => countQuestions(quiz, round)),
    [4, 2, 0, 2],
  );
});
