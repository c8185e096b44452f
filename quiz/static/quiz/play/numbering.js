/** Counting and numbering questions. The protocol lists slides among them; people do not. */

/** @typedef {Pick<import("../protocol.js").State, "rounds" | "slides">} Outline */

/** @type {(quiz: Outline, round: number) => number} The index at which a round starts. */
const startOf = ({ rounds }, round) =>
  rounds.slice(0, round).reduce((sum, each) => sum + each.questions, 0);

/** @type {(quiz: Outline, end: number) => number} */
const askedBefore = ({ slides }, end) => end - slides.filter((index) => index < end).length;

/** @type {(quiz: Outline, index: number) => number} In the whole quiz, as the report has it. */
export const numberOf = (quiz, index) => askedBefore(quiz, index + 1);

/** @param {import("../protocol.js").State} state As the host has it. */
export function slideIsNext({ host, slides }) {
  return slides.includes(host?.upcoming?.index ?? -1);
}

/** @type {(quiz: Outline, round?: number) => number} Of one round, or else of the whole quiz. */
export function countQuestions(quiz, round) {
  const [first, end] = round === undefined ? [0, quiz.rounds.length] : [round, round + 1];
  return askedBefore(quiz, startOf(quiz, end)) - askedBefore(quiz, startOf(quiz, first));
}

/**
 * Where a question stands in its round, counting from 1. A slide has no number.
 * @param {Outline} quiz
 * @param {number} index
 */
export function placeOf(quiz, index) {
  const round = quiz.rounds.findIndex((_, nth) => index < startOf(quiz, nth + 1));
  const number = numberOf(quiz, index) - askedBefore(quiz, startOf(quiz, round));
  const total = countQuestions(quiz, round);
  return { round, number: quiz.slides.includes(index) ? null : number, total };
}
