/** The quiz being written, what is selected in it, and what is wrong with it. */

import { Emitter } from "#rooms/net/emitter.js";
import { blankQuestion, insert, isRound, parts, placeOf, remove, retyped } from "./quiz.js";

/**
 * @import { QuestionType } from "../types/type.js"
 * @import { Part, Place, Question, Quiz } from "./quiz.js"
 * @typedef {{field: string, message: string}} Problem
 * @typedef {{change: void, edit: void}} EditorEvents
 */

/**
 * Emits "change" when the page must be drawn again, and "edit" too when there is something to save.
 * @extends {Emitter<EditorEvents>}
 */
export class Editor extends Emitter {
  /** @type {Map<Part, Problem[]>} */
  problems = new Map();
  /** @type {{part: Part, place: Place}[]} */
  deleted = [];
  /** @type {WeakMap<Question, Record<string, Question>>} What questions were as other types. */
  #earlierTypes = new WeakMap();

  /**
   * @param {Quiz} quiz
   * @param {Record<string, QuestionType>} types
   */
  constructor(quiz, types) {
    super();
    this.types = types;
    this.quiz = quiz;
    /** @type {Part} */
    this.selected = { title: "", questions: [] };
    this.load(quiz);
  }

  /**
   * @param {Quiz} quiz
   * @param {number} [row] Which of its parts to select.
   */
  load({ title, description, rounds }, row = 1) {
    if (!rounds.length) rounds.push({ title: "", questions: [] });
    this.quiz = { title, description, rounds };
    this.problems.clear();
    this.deleted = [];
    this.select(parts(this.quiz)[row] ?? rounds[0]);
  }

  /** @param {Part} part */
  select(part) {
    this.selected = part;
    this.emit("change");
  }

  /**
   * A field has changed, so what was wrong with it may no longer be.
   * @param {Part} [part]
   * @param {string} [field] All of them, if left out.
   */
  edited(part, field = "") {
    if (part) {
      const left = this.problems.get(part)?.filter((problem) => !problem.field.startsWith(field));
      if (left?.length) this.problems.set(part, left);
      else this.problems.delete(part);
    }
    this.emit("edit");
    this.emit("change");
  }

  /** @param {Map<Part, Problem[]>} problems */
  setProblems(problems) {
    this.problems = problems;
    this.emit("change");
  }

  /** @param {string} type */
  addQuestion(type) {
    this.#addAfterSelected(blankQuestion(type, this.types[type]));
  }

  addRound() {
    this.#addAfterSelected({ title: "", questions: [] });
  }

  duplicate() {
    this.#addAfterSelected(structuredClone(this.selected));
  }

  /**
   * @param {Part} part
   * @param {Place} place
   */
  move(part, place) {
    remove(this.quiz, part);
    this.#put(part, place);
  }

  /** A quiz keeps at least one round, for new questions to go in. */
  get canDelete() {
    return !isRound(this.selected) || this.quiz.rounds.length > 1;
  }

  delete() {
    const part = this.selected;
    const row = parts(this.quiz).indexOf(part);
    this.deleted.push({ part, place: remove(this.quiz, part) });
    for (const gone of isRound(part) ? [part, ...part.questions] : [part])
      this.problems.delete(gone);
    const left = parts(this.quiz);
    this.select(left[row] ?? left.at(-1));
    this.edited();
  }

  undelete() {
    const last = this.deleted.pop();
    if (last) this.#put(last.part, last.place);
  }

  /**
   * Trying another type and coming back loses nothing. The question stays the same object, since
   * an upload may be on its way to it.
   * @param {Question} question
   * @param {string} type
   */
  retype(question, type) {
    const earlier = { ...this.#earlierTypes.get(question), [question.type]: { ...question } };
    const [from, to] = [question.type, type].map((name) => blankQuestion(name, this.types[name]));
    const changed = retyped(question, from, to, earlier[type]);
    this.#earlierTypes.set(question, earlier);
    for (const field of Object.keys(question)) delete question[field];
    this.edited(Object.assign(question, changed));
  }

  /** @param {Part} part */
  #addAfterSelected(part) {
    const { round, at } = placeOf(this.quiz, this.selected);
    this.#put(part, isRound(part) ? { round: round + 1, at: -1 } : { round, at: at + 1 });
  }

  /**
   * @param {Part} part
   * @param {Place} place
   */
  #put(part, place) {
    insert(this.quiz, part, place);
    this.select(part);
    this.edited();
  }
}
