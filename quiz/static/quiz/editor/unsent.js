/**
 * Work that the server may not have, kept in this browser in case the page goes: after a failed
 * save, or when the page is left during one. Each tab has its own.
 */

import { forget, keysFrom, load, save } from "#rooms/ui/storage.js";
import { dropSpareOptions, matches } from "./quiz.js";

/**
 * @import { Quiz } from "./quiz.js"
 * @typedef {{quiz: Quiz, revision: number, row: number, time: number,
 *   unanswered?: {body: string, key: string, isAll?: boolean}}} Unsent `isAll` says that nothing
 *   was written after that save.
 */

const MOVED = "gamenight:new-quiz";

/** @param {number} user Browsers hold work from earlier releases under this name. */
const prefix = (user) => `drafts:${user}:`;

/** @param {number} user */
export function allUnsent(user) {
  return keysFrom(prefix(user)).flatMap((key) => {
    const id = Number(key.slice(prefix(user).length)) || null;
    const unsent = new UnsentWork(user, id);
    return unsent
      .others()
      .map(([tab, work]) => ({ id, work, discard: () => unsent.discard(tab, work) }));
  });
}

export class UnsentWork {
  /** New on each load, since a duplicated tab inherits the history of its original. */
  #tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #user;
  #quizId;

  /**
   * @param {number} user
   * @param {number | null} quizId
   */
  constructor(user, quizId) {
    this.#user = user;
    this.#quizId = quizId;
  }

  /** @param {number} quizId */
  moveTo(quizId) {
    this.#quizId = quizId;
    sessionStorage.setItem(MOVED, String(quizId));
  }

  /** The quiz that this tab made just as it was being reloaded, at its old address. */
  movedTo() {
    const quizId = Number(sessionStorage.getItem(MOVED));
    sessionStorage.removeItem(MOVED);
    const [visit] = performance.getEntriesByType("navigation");
    const isReload = visit && "type" in visit && visit.type === "reload";
    return isReload && quizId !== this.#quizId ? quizId : 0;
  }

  /** @param {Quiz} stored A save that its page did not see the end of has usually arrived. */
  discardSaved(stored) {
    for (const [tab, { quiz }] of Object.entries(this.#all())) {
      const sent = structuredClone(quiz);
      for (const round of sent.rounds) round.questions.forEach(dropSpareOptions);
      if (matches(stored, { ...sent, title: sent.title.trim() })) this.discard(tab);
    }
  }

  /**
   * Takes over what this tab held before it was reloaded.
   * @returns {Unsent | undefined}
   */
  resume() {
    const before = history.state?.draft;
    history.replaceState({ draft: this.#tab }, "");
    return this.take(before);
  }

  /** The work of other tabs, open or closed, newest first. */
  others() {
    return Object.entries(this.#all())
      .filter(([tab]) => tab !== this.#tab)
      .sort(([, a], [, b]) => b.time - a.time);
  }

  /**
   * @param {string} tab
   * @returns {Unsent | undefined}
   */
  take(tab) {
    const { [tab]: work, ...rest } = this.#all();
    if (work) this.#write({ ...rest, [this.#tab]: work });
    return work;
  }

  /** @param {Omit<Unsent, "time">} work */
  keep(work) {
    this.#write({ ...this.#all(), [this.#tab]: { ...work, time: Date.now() } });
  }

  /**
   * @param {string} [tab]
   * @param {Unsent} [seen] Whatever that tab has kept since then stays.
   */
  discard(tab = this.#tab, seen) {
    const { [tab]: work, ...rest } = this.#all();
    if (!seen || seen.time === work?.time) this.#write(rest);
  }

  get #key() {
    return prefix(this.#user) + (this.#quizId ?? "new");
  }

  #all() {
    return load(this.#key, /** @type {Record<string, Unsent>} */ ({}));
  }

  /** @param {Record<string, Unsent>} all */
  #write(all) {
    if (Object.keys(all).length) save(this.#key, all);
    else forget(this.#key);
  }
}
