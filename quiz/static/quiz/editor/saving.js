/** Getting the author's work safe: into a draft as they type, and to the server when they save. */

import { Emitter } from "#rooms/net/emitter.js";
import { gettext } from "#rooms/ui/i18n.js";
import { Refused, request, setup } from "./api.js";
import { Drafts } from "./drafts.js";
import { dropSpareOptions, locate, parts } from "./quiz.js";

/**
 * @import { Draft } from "./drafts.js"
 * @import { Editor, Problem } from "./editor.js"
 * @typedef {"saved" | "invalid" | "conflict" | "failed"} Outcome
 * @typedef {{change: void}} SaverEvents
 */

/** Writing the draft of a long quiz on every key would be felt. */
const DRAFT_DELAY_MS = 400;

/**
 * Emits "change" when any of its public fields may have changed.
 * @extends {Emitter<SaverEvents>}
 */
export class Saver extends Emitter {
  unsaved = false;
  saving = false;
  /** False when the browser has no room for the draft. */
  draftIsSafe = true;
  /** @type {Problem[]} Why the last save failed, apart from faults in rounds and questions. */
  problems = [];
  drafts = new Drafts(setup.user, setup.id);
  #edits = 0;
  #timer = 0;

  /**
   * @param {Editor} editor
   * @param {number | null} id Null until the quiz is one of the author's own.
   * @param {number} revision
   */
  constructor(editor, id, revision) {
    super();
    this.editor = editor;
    this.id = id;
    this.revision = revision;
    editor.on("edit", () => this.#edited());
    document.addEventListener("visibilitychange", () => this.#keepDraft());
    addEventListener("pagehide", () => this.#keepDraft());
    addEventListener("beforeunload", (event) => {
      this.#keepDraft();
      if (this.unsaved && !this.draftIsSafe) event.preventDefault();
    });
  }

  /** @param {Draft} draft It keeps its old revision, so saving it cannot undo newer work. */
  restore({ quiz, revision, row }) {
    this.revision = revision;
    this.editor.load(quiz, row);
    this.#edited();
  }

  /** Drops this tab's changes, and opens the quiz as it is saved. */
  discard() {
    this.unsaved = false;
    this.drafts.discard();
    location.reload();
  }

  /**
   * @param {{id?: number | null, revision?: number}} [over] What to replace; a null id is a copy.
   * @returns {Promise<Outcome>}
   */
  async save({ id = this.id, revision = this.revision } = {}) {
    const { quiz } = this.editor;
    for (const round of quiz.rounds) round.questions.forEach(dropSpareOptions);
    const sent = quiz.rounds.map((round) => ({ round, questions: [...round.questions] }));
    const edits = this.#edits;
    this.saving = true;
    this.problems = [];
    this.emit("change");
    try {
      const saved = await (id === null
        ? request("POST", "", quiz)
        : request("PUT", `${id}/`, { ...quiz, revision }));
      this.#saved(saved, edits);
      return "saved";
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.status === 409 || error.status === 404) return "conflict";
      if (error.status === 400 && Object.keys(error.fields).length)
        return this.#refused(error, sent);
      this.problems = [{ field: "", message: error.message }];
      return "failed";
    } finally {
      this.saving = false;
      this.emit("change");
    }
  }

  /**
   * @param {{id: number, revision: number}} saved
   * @param {number} edits How many there had been when it was sent.
   */
  #saved({ id, revision }, edits) {
    this.drafts.discard();
    if (id !== this.id) {
      history.replaceState(null, "", `${setup.pages}${id}/`);
      this.drafts = new Drafts(setup.user, id);
      this.drafts.resume();
    }
    this.id = id;
    this.revision = revision;
    this.unsaved = this.#edits > edits;
    this.#keepDraft();
    this.editor.setProblems(new Map());
  }

  /**
   * @param {Refused} error
   * @param {Parameters<typeof locate>[0]} sent
   * @returns {Outcome}
   */
  #refused(error, sent) {
    const present = new Set(parts(this.editor.quiz));
    /** @type {Editor["problems"]} */
    const problems = new Map();
    for (const [path, messages] of Object.entries(error.fields)) {
      const { part, field } = locate(sent, path);
      const problem = { field, message: [messages].flat().join(" ") };
      if (!part) this.problems.push(problem);
      else if (present.has(part)) problems.set(part, [...(problems.get(part) ?? []), problem]);
    }
    this.editor.setProblems(problems);
    return "invalid";
  }

  get status() {
    if (this.saving) return gettext("Saving…");
    if (!this.unsaved) return this.id === null ? "" : gettext("Saved");
    return this.draftIsSafe ? gettext("Unsaved") : gettext("Save before you leave");
  }

  #edited() {
    this.#edits++;
    this.unsaved = true;
    this.#timer ||= setTimeout(() => this.#keepDraft(), DRAFT_DELAY_MS);
    this.emit("change");
  }

  #keepDraft() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.unsaved) return;
    const { quiz, selected } = this.editor;
    const row = parts(quiz).indexOf(selected);
    this.draftIsSafe = this.drafts.keep({ quiz, revision: this.revision, row });
    this.emit("change");
  }
}
