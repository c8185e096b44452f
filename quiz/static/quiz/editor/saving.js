/** Saves as the author types, and goes on trying until the server has it. */

import { newKey, Refused } from "#rooms/net/api.js";
import { Emitter } from "#rooms/net/emitter.js";
import { outlivesPage, sendChange, setup } from "./api.js";
import { parts } from "./quiz.js";
import { changeTo } from "./snapshot.js";
import { UnsentWork } from "./unsent.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { Snapshot } from "./snapshot.js"
 * @import { Unsent } from "./unsent.js"
 * @typedef {{change: void}} SaverEvents
 */

/** A save waits for a pause in the typing, but not for ever. */
const PAUSE_MS = 700;
const LONGEST_WAIT_MS = 4000;
const RETRY_MS = 3000;
/** For a refusal that only the author can end, perhaps in another tab: a full account, say. */
const SLOW_RETRY_MS = 15_000;

/**
 * Emits "change" when any of its public fields may have changed.
 * @extends {Emitter<SaverEvents>}
 */
export class Saver extends Emitter {
  /** @type {Refused | null} Why the last save failed. */
  refusal = null;
  unsent = new UnsentWork(setup.user, setup.id);
  /** @type {Snapshot | null} What the server has at `revision`, if this page knows. */
  #stored;
  /**
   * Until a save is answered, nobody knows whether it was made, so the very same one is sent again.
   * @type {{body: string, key: string, snapshot?: Snapshot} | null}
   */
  #unanswered = null;
  /** @type {Promise<void> | null} */
  #sending = null;
  #timer = 0;
  #waitingSince = 0;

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
    this.#stored = editor.snapshot;
    editor.on("edit", () => this.#edited());
    addEventListener("online", () => this.save());
    addEventListener("pagehide", () => this.#keep());
    document.addEventListener("visibilitychange", () => {
      this.save();
      this.#keep();
    });
  }

  get unsaved() {
    if (this.#unanswered) return true;
    return this.editor.snapshot !== this.#stored && !(this.id === null && this.editor.isBlank);
  }

  /** Whether the quiz was changed or deleted elsewhere. Nothing is sent until the author chooses. */
  get inConflict() {
    return this.refusal?.status === 409 || this.refusal?.status === 404;
  }

  /** Whether all that is unsaved is in a request that the browser will finish by itself. */
  get canLeave() {
    const { snapshot, body = "" } = this.#unanswered ?? {};
    const isOnItsWay = !this.refusal && snapshot === this.editor.snapshot && outlivesPage(body);
    return !this.unsaved || isOnItsWay;
  }

  /** Sends what there is to send, unless a save is under way. */
  async save() {
    if (!this.#sending && this.unsaved && !this.inConflict) this.#sending = this.#send();
    await this.#sending;
  }

  /** Resolves to whether the server has everything. */
  async finish() {
    do await this.save();
    while (this.unsaved && !this.refusal);
    return !this.unsaved;
  }

  /** @param {Unsent} work It keeps its old revision, so saving it cannot undo newer work. */
  restore({ quiz, revision, row, unanswered }) {
    this.editor.replace(quiz, row);
    this.#unanswered = unanswered ?? null;
    this.saveOver(this.id, revision);
  }

  /**
   * Sends the whole quiz.
   * @param {number | null} id Null makes a new quiz.
   * @param {number} revision
   */
  saveOver(id, revision) {
    Object.assign(this, { id, revision, refusal: null });
    this.#stored = null;
    this.save();
  }

  /** Drops this tab's changes, and opens the quiz as it is saved. */
  discard() {
    this.#stored = this.editor.snapshot;
    this.unsent.discard();
    location.reload();
  }

  #edited() {
    this.#waitingSince ||= Date.now();
    this.#saveIn(Math.min(PAUSE_MS, this.#waitingSince + LONGEST_WAIT_MS - Date.now()));
  }

  /** @param {number} ms */
  #saveIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#waitingSince = 0;
      if (this.refusal) this.#keep();
      this.save();
    }, ms);
  }

  async #send() {
    const { snapshot } = this.editor;
    this.#unanswered ??= { body: this.#body(snapshot), key: newKey(), snapshot };
    const sent = this.#unanswered;
    this.emit("change");
    try {
      this.#saved(await sendChange(this.id, sent), sent.snapshot);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.refusal = error;
      if (!error.isPassing) this.#unanswered = null;
      this.#keep();
      // A newer state may be one that the server takes.
      const soon = error.isPassing || snapshot !== this.editor.snapshot;
      this.#saveIn(soon ? RETRY_MS : SLOW_RETRY_MS);
    } finally {
      this.#sending = null;
      this.emit("change");
    }
  }

  /** @param {Snapshot} snapshot */
  #body(snapshot) {
    const change = changeTo(snapshot, this.id === null ? null : this.#stored);
    return JSON.stringify({ ...change, revision: this.revision });
  }

  /**
   * @param {Awaited<ReturnType<typeof sendChange>>} reply
   * @param {Snapshot} [snapshot] There is none of a save that an earlier page began.
   */
  #saved({ id, revision, problems }, snapshot) {
    this.unsent.discard();
    if (id !== this.id) {
      history.replaceState(history.state, "", `${setup.pages}${id}/`);
      this.unsent.moveTo(id);
    }
    Object.assign(this, { id, revision, refusal: null });
    [this.#stored, this.#unanswered] = [snapshot ?? null, null];
    if (snapshot) this.editor.judged(snapshot, problems);
    if (!this.unsaved) return;
    if (document.hidden) this.#keep();
    this.#edited();
  }

  #keep() {
    if (!this.unsaved) return;
    const { quiz, selected } = this.editor;
    const sent = this.#unanswered;
    const isAll = sent?.snapshot === this.editor.snapshot;
    const unanswered = sent ? { body: sent.body, key: sent.key, isAll } : undefined;
    const row = parts(quiz).indexOf(selected);
    this.unsent.keep({ quiz, revision: this.revision, row, unanswered });
  }
}
