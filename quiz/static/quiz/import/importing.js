/** One file or text on its way in. It is sent again with each answer, and once more to be kept. */

import { batch, computed, signal } from "@preact/signals";
import { newKey, Refused, request } from "#rooms/net/api.js";

/**
 * @typedef {{place: string, message: string, skipped: boolean, quote: string, doubt: string}} Note
 * @typedef {object} Doubt
 * @property {string} name
 * @property {string} question
 * @property {{value: string, label: string, example: string}[]} alternatives
 * @property {string} chosen
 * @property {boolean} answered
 * @property {boolean} required
 * @property {string[][]} table
 * @typedef {object} Quiz
 * @property {{title: string, questions: any[]}[]} rounds
 * @property {Record<string, {type: string, data: string}>} media
 * @typedef {object} Report
 * @property {string} cause Why nothing can be imported; empty if something can.
 * @property {boolean} [unsent] Whether sending the same again may help.
 * @property {string} [summary]
 * @property {Note[]} notes
 * @property {Doubt[]} doubts
 * @property {number | null} [id]
 * @property {string} [title]
 * @property {string} [format_name]
 * @property {number} [questions]
 * @property {number} [slides]
 * @property {number} [skipped]
 * @property {Quiz} [quiz]
 */

const API = "/api/quizzes/import/";
/** Long enough for the largest file on a slow link. */
const PATIENCE_MS = 10 * 60 * 1000;

/** @param {string} name A doubt's. */
const isLayout = (name) => /^(columns|first-row)/.test(name);

export class Importing {
  /** The reply to the latest dry run. */
  report = signal(/** @type {Report | null} */ (null));
  answers = signal(/** @type {Record<string, string>} */ ({}));
  /** Whether `report` is out of date. */
  busy = signal(false);
  /** How many doubts must still be answered. */
  open = computed(
    () => this.report.value?.doubts.filter((each) => each.required && !each.answered).length ?? 0,
  );
  ready = computed(() => Boolean(this.report.value?.quiz) && !this.open.value && !this.busy.value);
  #previews = 0;
  #key = newKey();

  /** @param {File | string} source */
  constructor(source) {
    this.source = source;
  }

  async preview() {
    const turn = ++this.#previews;
    this.busy.value = true;
    const report = await this.send({ dry_run: "true" });
    if (turn !== this.#previews) return;
    batch(() => {
      this.report.value = report;
      this.busy.value = false;
    });
  }

  /** @param {Record<string, string>} answers */
  answer(answers) {
    // Other columns raise other doubts, which an earlier answer must not settle unseen.
    const kept = Object.entries(this.answers.value).filter(
      ([name]) => !Object.keys(answers).some(isLayout) || isLayout(name),
    );
    this.answers.value = { ...Object.fromEntries(kept), ...answers };
    return this.preview();
  }

  /**
   * @param {Record<string, string>} fields
   * @returns {Promise<Report>}
   */
  async send(fields) {
    const body = new FormData();
    body.set(typeof this.source === "string" ? "text" : "file", this.source);
    body.set("answers", JSON.stringify(this.answers.value));
    for (const [name, value] of Object.entries(fields)) body.set(name, value);
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
    const options = { body, key: this.#key, signal: patience.signal };
    try {
      return { cause: "", ...(await request("POST", API, options)) };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const { notes = [], doubts = [] } = error.fields;
      return { cause: error.message, unsent: error.isPassing, notes, doubts };
    } finally {
      clearTimeout(timer);
    }
  }
}
