/** Unsaved work, kept in this browser. Each tab has a draft of its own. */

import { forget, load, save } from "#rooms/ui/storage.js";

/**
 * @import { Quiz } from "./quiz.js"
 * @typedef {{quiz: Quiz, revision: number, row: number, time: number}} Draft
 */

export class Drafts {
  /** New on each load, since a duplicated tab inherits the history of its original. */
  #tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #key;

  /**
   * @param {number} user
   * @param {number | null} quizId
   */
  constructor(user, quizId) {
    this.#key = `drafts:${user}:${quizId ?? "new"}`;
  }

  /**
   * Takes over what this tab held before it was reloaded.
   * @returns {Draft | undefined}
   */
  resume() {
    const before = history.state?.draft;
    history.replaceState({ draft: this.#tab }, "");
    return this.take(before);
  }

  /** The drafts of other tabs, open or closed, newest first. */
  others() {
    return Object.entries(this.#all())
      .filter(([tab]) => tab !== this.#tab)
      .sort(([, a], [, b]) => b.time - a.time);
  }

  /**
   * @param {string} tab
   * @returns {Draft | undefined}
   */
  take(tab) {
    const { [tab]: draft, ...rest } = this.#all();
    if (draft) this.#write({ ...rest, [this.#tab]: draft });
    return draft;
  }

  /**
   * @param {Omit<Draft, "time">} draft
   * @returns {boolean} Whether it will survive a reload.
   */
  keep(draft) {
    return this.#write({ ...this.#all(), [this.#tab]: { ...draft, time: Date.now() } });
  }

  discard(tab = this.#tab) {
    const { [tab]: _, ...rest } = this.#all();
    this.#write(rest);
  }

  #all() {
    return load(this.#key, /** @type {Record<string, Draft>} */ ({}));
  }

  /** @param {Record<string, Draft>} drafts */
  #write(drafts) {
    if (Object.keys(drafts).length) return save(this.#key, drafts);
    forget(this.#key);
    return true;
  }
}
