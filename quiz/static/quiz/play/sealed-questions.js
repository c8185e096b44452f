import { unsealMedia, unsealQuestion } from "./seal.js";

/** @import { Open, Sealed } from "../protocol.js" */
/** @import { Shown } from "../types/type.js" */
/** @typedef {Sealed & {bytes?: Promise<Uint8Array>}} Held */

/** Between tries at a download. It is spread at random, so a room does not retry all at once. */
const RETRY_MS = 1500;
/** A download that brings nothing for this long is on a dead connection. */
const STALL_MS = 8000;

/** Sealed questions and their media, from their arrival until a later question opens. */
export class SealedQuestions {
  /** @type {Map<number, Held>} */
  #held = new Map();
  /** @type {string[]} */
  #urls = [];

  /**
   * @param {Sealed} sealed
   * @param {number} delay Milliseconds before its media is fetched, unless it opens sooner.
   */
  keep(sealed, delay) {
    const known = this.#held.get(sealed.index);
    if (known?.box === sealed.box && known.media === sealed.media) return;
    const held = { ...sealed };
    this.#held.set(sealed.index, held);
    if (sealed.media) setTimeout(() => this.#bytes(held), delay);
  }

  /**
   * @param {Open} open
   * @returns {Shown | null} Null if its box has not come. Its media may still be on the way.
   */
  open(open) {
    const held = this.#held.get(open.index);
    if (!held) return null;
    for (const index of this.#held.keys()) if (index < open.index) this.#held.delete(index);
    for (const url of this.#urls.splice(0)) URL.revokeObjectURL(url);
    const files = held.media ? this.#bytes(held).then((bytes) => unsealMedia(bytes, open)) : null;
    /** @param {string} id */
    const url = async (id) => {
      const made = URL.createObjectURL((await files)?.get(id) ?? new Blob());
      this.#urls.push(made);
      return made;
    };
    return { ...unsealQuestion(held.box, open), url };
  }

  /**
   * Tries for as long as the question is held, and never fails: nobody could act on a failure.
   * @param {Held} held
   */
  #bytes(held) {
    held.bytes ??= new Promise((resolve) => {
      const retry = () => setTimeout(attempt, RETRY_MS * (0.5 + Math.random()));
      const attempt = () => {
        if (held.media && this.#held.get(held.index) === held)
          download(held.media).then(resolve, retry);
      };
      attempt();
    });
    return held.bytes;
  }
}

/** @param {string} url */
async function download(url) {
  const stalled = new AbortController();
  let watch = setTimeout(() => stalled.abort(), STALL_MS);
  const progress = new TransformStream({
    transform(chunk, stream) {
      clearTimeout(watch);
      watch = setTimeout(() => stalled.abort(), STALL_MS);
      stream.enqueue(chunk);
    },
  });
  try {
    // At low priority, so that it yields to whatever the page needs now.
    const response = await fetch(url, { signal: stalled.signal, priority: "low" });
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    return new Uint8Array(await new Response(response.body?.pipeThrough(progress)).arrayBuffer());
  } finally {
    clearTimeout(watch);
  }
}
