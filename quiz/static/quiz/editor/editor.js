/** The quiz being written, what is selected in it, and what is wrong with it. */

import { Emitter } from "#rooms/net/emitter.js";
import {
  blankQuestion,
  insert,
  isRound,
  matches,
  parts,
  placeOf,
  remove,
  retyped,
} from "./quiz.js";
import { locate, Snapshots, versionsOf } from "./snapshot.js";

/**
 * @import { QuestionType } from "../types/type.js"
 * @import { Part, Place, Question, Quiz, Round } from "./quiz.js"
 * @import { Snapshot } from "./snapshot.js"
 * @typedef {{field: string, message: string}} Problem
 * @typedef {{snapshot: Snapshot, selected: Part}} Step
 * @typedef {{change: void, edit: void, delete: Question[]}} EditorEvents
 */

const UNDO_STEPS = 200;
/** Keys in one field that follow each other this closely are undone together. */
const BURST_MS = 1500;
/** So are the fields that one key or click changes, such as a text and its gaps. */
const GESTURE_MS = 100;

/**
 * Emits "change" when the page must be drawn again, and "edit" too when there is something to save.
 * @extends {Emitter<EditorEvents>}
 */
export class Editor extends Emitter {
  /** @type {WeakMap<Part, Problem[]>} What the server said that each unfinished question lacks. */
  problems = new WeakMap();
  /** @type {Part | null} A question that has just been begun is not told what it lacks. */
  begun = null;
  /** Rises when fields change other than through their own controls, which must then start anew. */
  generation = 0;
  /** @type {{undo: Step[], redo: Step[]}} */
  history = { undo: [], redo: [] };
  #snapshots = new Snapshots();
  /** @type {{part?: Part, field: string, time: number}} */
  #lastEdit = { field: "", time: 0 };
  /** @type {WeakMap<Question, Record<string, Question>>} What questions were as other types. */
  #earlierTypes = new WeakMap();

  /**
   * @param {Quiz} quiz
   * @param {Record<string, QuestionType>} types
   */
  constructor(quiz, types) {
    super();
    this.types = types;
    this.quiz = withRound(quiz);
    /** @type {Part} */
    this.selected = parts(this.quiz)[1] ?? this.quiz.rounds[0];
    this.snapshot = this.#snapshots.take(this.quiz);
  }

  /** @param {Part} part */
  select(part) {
    if (part !== this.begun) this.begun = null;
    this.selected = part;
    this.emit("change");
  }

  /**
   * A field has changed, so what was wrong with it may no longer be.
   * @param {Part} [part]
   * @param {string} [field]
   */
  edited(part, field = "") {
    if (part) this.#snapshots.changed(part);
    const problems = part && field && this.problems.get(part);
    if (problems) {
      this.problems.set(
        part,
        problems.filter((problem) => !problem.field.startsWith(field)),
      );
    }
    const [last, time] = [this.#lastEdit, Date.now()];
    this.#lastEdit = { part, field, time };
    const together = field === last.field ? BURST_MS : GESTURE_MS;
    if (!field || part !== last.part || time - last.time > together) {
      const step = { snapshot: this.snapshot, selected: part ?? this.selected };
      this.history = { undo: [...this.history.undo, step].slice(-UNDO_STEPS), redo: [] };
    }
    this.#publish();
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    const step = this.history[way].pop();
    if (!step) return;
    this.history[way === "undo" ? "redo" : "undo"].push({ ...step, snapshot: this.snapshot });
    const row = parts(this.quiz).indexOf(this.selected);
    this.quiz = this.#snapshots.restore(step.snapshot);
    const at = parts(this.quiz).indexOf(step.selected);
    this.#selectRow(at < 0 ? row : at);
    this.#lastEdit.time = 0;
    this.generation++;
    this.#publish();
  }

  /**
   * Takes the server's word on the questions of a snapshot.
   * @param {Snapshot} snapshot
   * @param {Record<string, string[]>} problems
   */
  judged(snapshot, problems) {
    for (const { question } of versionsOf(snapshot)) this.problems.delete(question);
    for (const [path, messages] of Object.entries(problems)) {
      const { version, field } = locate(snapshot, path);
      if (!version) continue;
      const found = this.problems.get(version.question) ?? [];
      // What was said of an older version may have been mended since.
      if (this.#snapshots.isCurrent(version)) found.push({ field, message: messages.join(" ") });
      this.problems.set(version.question, found);
    }
    this.emit("change");
  }

  get questions() {
    return this.quiz.rounds.flatMap((round) => round.questions);
  }

  get unfinished() {
    return this.questions.filter((question) => this.problems.has(question));
  }

  /** Whether nothing has been written. */
  get isBlank() {
    const { title, description, rounds } = this.quiz;
    const titles = [title, description, ...rounds.map((round) => round.title)];
    return !titles.join("").trim() && this.questions.every((each) => this.#isBlank(each));
  }

  /**
   * @param {Quiz} quiz
   * @param {number} row Which of its parts to select.
   */
  replace(quiz, row) {
    this.quiz = withRound(quiz);
    this.#selectRow(row);
    this.edited();
  }

  /** @param {string} type */
  addQuestion(type) {
    this.begun = blankQuestion(type, this.types[type]);
    this.#addAfterSelected(this.begun);
  }

  addRound() {
    this.#addAfterSelected({ title: "", questions: [] });
  }

  duplicate() {
    this.#addAfterSelected(structuredClone(this.selected));
  }

  /**
   * The questions of one round go after the selection, and several rounds after its round. They
   * take the place of a question or round in which nothing has been written. The last is selected,
   * so that whatever is added next follows them all.
   * @param {Round[]} rounds
   * @param {Question} [source] The question whose text they were made of, which loses that text.
   */
  addAll(rounds, source) {
    const last = rounds.flatMap((round) => round.questions).at(-1);
    if (!last) return;
    if (source) this.#snapshots.changed(Object.assign(source, { text: "" }));
    const { round, at } = placeOf(this.quiz, this.selected);
    const here = this.quiz.rounds[round];
    const blank = Number(at >= 0 && this.#isBlank(here.questions[at]));
    here.questions.splice(at + 1 - blank, blank, ...(rounds.length > 1 ? [] : rounds[0].questions));
    const empty = Number(!here.title && !here.questions.length);
    if (rounds.length > 1) this.quiz.rounds.splice(round + 1 - empty, empty, ...rounds);
    this.select(last);
    this.edited();
  }

  /**
   * Sets the fields that each question has a use for.
   * @param {Question[]} questions
   * @param {{seconds?: number, points?: number}} values
   * @returns {number} How many have changed.
   */
  setAll(questions, { seconds, points }) {
    const changed = questions.filter((question) => {
      const { passive, scored } = this.types[question.type];
      const before = { ...question };
      if (!passive) question.seconds = seconds ?? question.seconds;
      if (scored) question.points = points ?? question.points;
      return question.seconds !== before.seconds || question.points !== before.points;
    });
    for (const question of changed) this.#snapshots.changed(question);
    this.generation++;
    if (changed.length) this.edited();
    return changed.length;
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
    remove(this.quiz, part);
    this.#selectRow(row);
    this.edited(part);
    const gone = isRound(part) ? part.questions : [part];
    this.emit(
      "delete",
      gone.filter((question) => !this.#isBlank(question)),
    );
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
    this.begun = question;
    this.edited(Object.assign(question, changed));
  }

  /** @param {Question} question */
  #isBlank(question) {
    return matches(blankQuestion(question.type, this.types[question.type]), question);
  }

  /** @param {number} row */
  #selectRow(row) {
    const all = parts(this.quiz);
    this.select(all[row] ?? all.at(-1));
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

  #publish() {
    this.snapshot = this.#snapshots.take(this.quiz);
    this.emit("edit");
    this.emit("change");
  }
}

/**
 * @param {Quiz} quiz
 * @returns {Quiz}
 */
function withRound({ title, description, rounds }) {
  return { title, description, rounds: rounds.length ? rounds : [{ title: "", questions: [] }] };
}
