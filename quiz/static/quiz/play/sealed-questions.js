import { DownloadQueue, QueuedFile } from "./download-queue.js";
import { unsealMedia, unsealQuestion } from "./seal.js";

/** @import { Open, Sealed } from "../protocol.js" */
/** @import { Shown } from "../types/type.js" */

/**
 * @typedef {object} Held
 * @property {Sealed} sealed
 * @property {QueuedFile | null} pictures
 * @property {QueuedFile | null} clip
 * @property {boolean} due Whether its wait for a turn on the Wi-Fi is over.
 */

/** How many questions the server hands out ahead. Any before those have been skipped. */
const AHEAD = 2;

/** Sealed questions and their media, from their arrival until a later question opens. */
export class SealedQuestions {
  /** @type {Map<number, Held>} */
  #held = new Map();
  /** @type {string[]} */
  #urls = [];
  #queue;
  #onChange;

  /** @param {() => void} onChange Called when it is time for another `fetch`. */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#queue = new DownloadQueue(onChange);
  }

  /**
   * @param {Sealed} sealed
   * @param {number} delay Milliseconds before its media is fetched, unless it opens sooner.
   */
  keep(sealed, delay) {
    const known = this.#held.get(sealed.index)?.sealed;
    if (known?.box === sealed.box && known.media === sealed.media) return;
    const [pictures, clip] = [sealed.pictures, sealed.clip].map((url) =>
      url ? new QueuedFile(url) : null,
    );
    const held = { sealed, pictures, clip, due: false };
    this.#held.set(sealed.index, held);
    const release = () => {
      held.due = true;
      this.#onChange();
    };
    if (sealed.media) setTimeout(release, delay);
  }

  /**
   * @param {Open} open
   * @param {number} [earliest] The first question that may still be opened again.
   * @returns {Shown | null} Null if its box has not come. Its media may still be on the way.
   */
  open(open, earliest) {
    const held = this.#reach(open.index, earliest);
    return held ? this.#withMedia(held, unsealQuestion(held.sealed.box, open), open) : null;
  }

  /**
   * @param {number} index
   * @param {Shown} prompt
   * @param {string | null} key Without one, its media stays sealed.
   */
  read(index, prompt, key) {
    const held = this.#reach(index);
    return held && key ? this.#withMedia(held, prompt, key) : prompt;
  }

  /** @param {number} index */
  #reach(index, earliest = index) {
    const held = this.#held.get(index);
    if (!held) return null;
    held.due = true;
    for (const earlier of this.#held.keys()) if (earlier < earliest) this.#held.delete(earlier);
    return held;
  }

  /** @type {(held: Held, question: Shown, key: Open | string) => Shown} */
  #withMedia(held, question, key) {
    for (const url of this.#urls.splice(0)) URL.revokeObjectURL(url);
    const [pictures, clip] = [held.pictures, held.clip].map((file) =>
      file?.bytes.then((bytes) => unsealMedia(bytes, key)),
    );
    /** @param {string} id */
    const url = async (id) => {
      const files = await (id === question.audio ? clip : pictures);
      const made = URL.createObjectURL(files?.get(id) ?? new Blob());
      this.#urls.push(made);
      return made;
    };
    return { ...question, url };
  }

  /**
   * Fetches the media of the question that shows and then of those to come, pictures before clips.
   * @param {{showing?: number, asking: boolean, sound: boolean}} screen A clip is not needed once
   *   its question is no longer being asked.
   * @returns {number[]} The questions that have media, and all of it that this screen needs.
   */
  fetch({ showing, asking, sound }) {
    const indexes = [...this.#held.keys()].sort((a, b) => a - b);
    const coming = indexes.filter((index) => index !== showing).slice(-AHEAD);
    /** @type {(held: Held | undefined, withClip: boolean) => QueuedFile[]} */
    const files = (held, withClip) =>
      [held?.pictures, withClip && held?.clip].flatMap((file) => file || []);
    const due = coming.map((index) => this.#held.get(index)).filter((held) => held?.due);
    this.#queue.want([
      ...files(this.#held.get(showing ?? -1), sound && asking),
      ...due.flatMap((held) => files(held, sound)),
    ]);
    return indexes.filter((index) => {
      const held = this.#held.get(index);
      return held?.sealed.media && files(held, sound).every((file) => file.done);
    });
  }

  stop() {
    this.#queue.want([]);
  }
}
