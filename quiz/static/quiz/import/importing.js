/** One file or text on its way in. It is sent again with each answer, and once more to be kept. */

import { batch, computed, signal } from "@preact/signals";
import { gettext } from "#rooms/ui/i18n.js";

/**
 * @typedef {{place: string, message: string, skipped: boolean, quote: string, doubt: string}} Note
 * @typedef {object} Doubt
 * @property {string} name
 * @property {string} question
 * @property {{value: string, label: string, example: string}[]} alternatives
 * @property {string} chosen
 * @property {boolean} answered
 * @property {boolean} required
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
 * @property {string} [format]
 * @property {number} [questions]
 * @property {number} [slides]
 * @property {number} [skipped]
 * @property {Quiz} [quiz]
 */

const API = "/api/quizzes/import/";
/** Long enough for the largest file on a slow link. */
const PATIENCE_MS = 10 * 60 * 1000;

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
    this.answers.value = { ...this.answers.value, ...answers };
    return this.preview();
  }

  /**
   * @param {Record<string, string>} fields
   * @param {Record<string, string>} [headers]
   * @returns {Promise<Report>}
   */
  async send(fields, headers) {
    const body = new FormData();
    body.set(typeof this.source === "string" ? "text" : "file", this.source);
    body.set("answers", JSON.stringify(this.answers.value));
    for (const [name, value] of Object.entries(fields)) body.set(name, value);
    const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";
    const reply = await fetch(API, {
      method: "POST",
      body,
      headers: { "X-CSRFToken": token, ...headers },
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch(() => null);
    const answer = await reply?.json().catch(() => null);
    if (reply?.ok && answer) return { cause: "", ...answer };
    const { notes = [], doubts = [], ...errors } = answer ?? {};
    return { cause: explain(reply?.status, errors), unsent: reply?.status !== 400, notes, doubts };
  }
}

/**
 * @param {number | undefined} status
 * @param {Record<string, string | string[]>} errors
 */
function explain(status, errors) {
  if (status === 401 || status === 403) {
    return gettext("You are logged out. Log in in another tab, then try again.");
  }
  if (status === 413) return gettext("That is too large to upload.");
  return (
    Object.values(errors).flat().join(" ") ||
    gettext("The server did not answer. Check the connection, and try again.")
  );
}
