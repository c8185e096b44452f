/** Files on their way to the server. Like a save, one that does not arrive is sent again. */

import { Refused } from "#rooms/net/api.js";
import { Emitter } from "#rooms/net/emitter.js";
import { upload } from "./api.js";

/** @typedef {{name: string, refusal: Refused | null, attempt: AbortController}} Upload */
/** @typedef {{change: void}} UploadEvents */

const RETRY_MS = 3000;

/** @extends {Emitter<UploadEvents>} */
class Uploads extends Emitter {
  /** @type {Set<Upload>} One that was refused for good stays until the author has moved on. */
  all = new Set();

  get underWay() {
    return [...this.all].filter(({ refusal }) => !refusal || refusal.isPassing);
  }

  /**
   * @param {File} file
   * @param {(stored: {id: string, type: string}) => void} use
   */
  async add(file, use) {
    /** @type {Upload} */
    const entry = { name: file.name, refusal: null, attempt: new AbortController() };
    this.all = new Set([...this.underWay, entry]);
    this.emit("change");
    while (this.underWay.includes(entry)) {
      try {
        entry.attempt = new AbortController();
        use(await upload(file, entry.attempt));
        this.drop(entry);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        entry.refusal = error;
        this.emit("change");
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  /** @param {Upload} entry */
  drop(entry) {
    entry.attempt.abort();
    this.all.delete(entry);
    this.emit("change");
  }

  /** Resolves to true once all have arrived, or to false as soon as one has failed. */
  async finish() {
    this.all = new Set(this.underWay);
    const failed = () => [...this.all].some(({ refusal }) => refusal);
    while (this.all.size && !failed()) {
      const waiting = new AbortController();
      await new Promise((resolve) => this.on("change", resolve, { signal: waiting.signal }));
      waiting.abort();
    }
    return !failed();
  }
}

export const uploads = new Uploads();
