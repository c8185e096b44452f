/** Changes to a quiz that is being written. It has the shape of the quiz file throughout. */

/**
 * @import { Common, Option, QuestionType } from "../types/type.js"
 * @typedef {Common & {options?: Option[], correct?: number[]} & Record<string, any>} Question
 * @typedef {{title: string, questions: Question[]}} Round
 * @typedef {{title: string, description: string, rounds: Round[]}} Quiz
 * @typedef {Round | Question} Part
 * @typedef {{round: number, at: number}} Place `at` is -1 for the round itself.
 */

/** What every question has, as a new one has it. */
const COMMON = {
  text: "",
  seconds: 20,
  points: 1000,
  image: null,
  audio: null,
  audio_start: 0,
  audio_end: null,
  explanation: "",
  markup: false,
};

/**
 * @param {Part} part
 * @returns {part is Round}
 */
export function isRound(part) {
  return !("type" in part);
}

/**
 * Rounds and questions in reading order.
 * @param {Quiz} quiz
 * @returns {Part[]}
 */
export function parts(quiz) {
  return quiz.rounds.flatMap((round) => [round, ...round.questions]);
}

/**
 * @param {Quiz} quiz
 * @param {Part} part
 * @returns {Place}
 */
export function placeOf(quiz, part) {
  if (isRound(part)) return { round: quiz.rounds.indexOf(part), at: -1 };
  const round = quiz.rounds.findIndex(({ questions }) => questions.includes(part));
  return { round, at: quiz.rounds[round].questions.indexOf(part) };
}

/** @param {{type: string}} question */
export const isSlide = (question) => question.type === "slide";

/**
 * Each one's number. Slides are counted apart, so that questions have the numbers that players see.
 * @param {{type: string}[]} questions
 */
export function numbersOf(questions) {
  let [asked, slides] = [0, 0];
  return questions.map((question) => (isSlide(question) ? ++slides : ++asked));
}

/**
 * Where a part must go in a round to have a number: before the question that has it now.
 * @param {Round} round
 * @param {Question} part
 * @param {number} number
 */
export function positionFor({ questions }, part, number) {
  const others = questions.filter((other) => other !== part);
  const displaced = others.filter((other) => !isSlide(other))[number - 1];
  return displaced ? others.indexOf(displaced) : others.length;
}

/**
 * Puts a part at a place, or as near to it as there is.
 * @param {Quiz} quiz
 * @param {Part} part
 * @param {Place} place
 */
export function insert(quiz, part, { round, at }) {
  if (isRound(part)) quiz.rounds.splice(round, 0, part);
  else quiz.rounds[Math.min(round, quiz.rounds.length - 1)].questions.splice(at, 0, part);
}

/**
 * @param {Quiz} quiz
 * @param {Part} part
 * @returns {Place} Where it was.
 */
export function remove(quiz, part) {
  const place = placeOf(quiz, part);
  if (isRound(part)) quiz.rounds.splice(place.round, 1);
  else quiz.rounds[place.round].questions.splice(place.at, 1);
  return place;
}

/**
 * The place one step up or down, which for a question may be in the next round.
 * @param {Quiz} quiz
 * @param {Part} part
 * @param {-1 | 1} by
 * @returns {Place | null}
 */
export function nextPlace(quiz, part, by) {
  const { round, at } = placeOf(quiz, part);
  if (!isRound(part) && quiz.rounds[round].questions[at + by]) return { round, at: at + by };
  const neighbour = quiz.rounds[round + by];
  if (!neighbour) return null;
  return { round: round + by, at: by < 0 ? neighbour.questions.length : 0 };
}

/**
 * Where a dragged part ends up when it is dropped above or below another.
 * @param {Quiz} quiz
 * @param {Part} part
 * @param {Part} target
 * @param {boolean} below
 * @returns {Place}
 */
export function dropPlace(quiz, part, target, below) {
  const from = placeOf(quiz, part);
  let { round, at } = placeOf(quiz, target);
  if (isRound(part)) {
    const gap = isRound(target) && !below ? round : round + 1;
    return { round: from.round < gap ? gap - 1 : gap, at: -1 };
  }
  if (isRound(target) && !below && round > 0) at = quiz.rounds[--round].questions.length;
  else at = Math.max(0, below ? at + 1 : at);
  return { round, at: from.round === round && from.at < at ? at - 1 : at };
}

/**
 * @param {string} name
 * @param {Pick<QuestionType, "blank">} type
 * @returns {Question}
 */
export function blankQuestion(name, type) {
  return { ...COMMON, ...type.blank(), type: name };
}

/** @param {Option} option */
function isFilled(option) {
  return Boolean(option.text?.trim() || option.image);
}

/**
 * A question as another type, keeping what its author wrote that the two have in common.
 * @param {Question} question
 * @param {Question} from A new question of its present type.
 * @param {Question} to A new question of the other type.
 * @param {Question} [earlier] What it was when it last had the other type.
 * @returns {Question}
 */
export function retyped(question, from, to, earlier = to) {
  const result = { ...earlier };
  for (const field of Object.keys(COMMON)) {
    // A number that cannot be read is not handed on, since the other type may hide its field.
    const isUnread = typeof to[field] === "number" && typeof question[field] !== "number";
    result[field] = isUnread || question[field] === from[field] ? to[field] : question[field];
  }
  // A type that comes with its options, such as true or false, neither takes nor gives any.
  const authored = [from, to].every(({ options }) => options && !options.some(isFilled));
  if (authored) {
    result.options = question.options?.slice();
    const correct = question.correct ?? earlier.correct;
    if (to.correct) result.correct = correct?.filter((at) => result.options?.[at]);
  }
  return result;
}

/**
 * Reorders or drops options, keeping `correct` with the options that it marks.
 * @param {Question} question
 * @param {number[]} order The present positions of the options to keep.
 */
export function arrangeOptions(question, order) {
  const { options = [], correct } = question;
  question.options = order.map((at) => options[at]);
  if (correct) question.correct = order.flatMap((was, at) => (correct.includes(was) ? [at] : []));
}

/**
 * Drops the spare options that an author left empty, as in a choice of three.
 * @param {Question} question
 */
export function dropSpareOptions(question) {
  const { options = [], correct = [] } = question;
  const last = options.findLastIndex((option, at) => isFilled(option) || correct.includes(at));
  if (last >= 1) options.splice(last + 1);
  return question;
}

/** @param {Part} part */
export function textOf(part) {
  return isRound(part) ? part.title : part.text || (part.image?.alt ?? "");
}

/**
 * Whether `written` says nothing that `known` does not. The server adds plain defaults to what it
 * is sent, and leaves out some empty fields.
 * @param {any} known
 * @param {any} written
 * @returns {boolean}
 */
export function matches(known, written) {
  if (!isNested(known) || !isNested(written))
    return known === written || (known == null && isEmpty(written));
  if (Array.isArray(written) && known.length !== written.length) return false;
  return Object.keys({ ...known, ...written }).every((key) =>
    key in written
      ? matches(known[key], written[key])
      : !isNested(known[key]) || isEmpty(known[key]),
  );
}

/** @type {(value: unknown) => boolean} */
const isNested = (value) => typeof value === "object" && value !== null;
/** @param {any} value */
const isEmpty = (value) => value == null || value.length === 0;
