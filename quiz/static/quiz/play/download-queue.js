import { Download } from "./download.js";

/** Between tries at a download. It is spread at random, so a room does not retry all at once. */
const RETRY_MS = 1500;

/** A file that the queue may be asked for. It never fails: nobody could act on a failure. */
export class QueuedFile {
  done = false;
  /** It has just failed, and lets the others by for a moment. */
  resting = false;
  /** @type {(bytes: Uint8Array) => void} */
  arrived = () => {};

  /** @param {string} url */
  constructor(url) {
    this.download = new Download(url);
    /** @type {Promise<Uint8Array>} */
    this.bytes = new Promise((resolve) => {
      this.arrived = resolve;
    });
  }
}

/** Fetches one file at a time, so that the most urgent has all that this phone gets of the Wi-Fi. */
export class DownloadQueue {
  /** @type {QueuedFile[]} */
  #wanted = [];
  /** @type {{file: QueuedFile, stop: AbortController} | null} */
  #running = null;
  #onArrival;

  /** @param {() => void} onArrival */
  constructor(onArrival) {
    this.#onArrival = onArrival;
  }

  /** @param {QueuedFile[]} files The most urgent first. One that must give way resumes later. */
  want(files) {
    this.#wanted = files;
    this.#advance();
  }

  #mostUrgent() {
    return this.#wanted.find((file) => !file.done && !file.resting);
  }

  #advance() {
    const file = this.#mostUrgent();
    if (!this.#running) {
      if (file) this.#fetch(file);
    } else if (this.#running.file !== file) this.#running.stop.abort();
  }

  /** @param {QueuedFile} file */
  async #fetch(file) {
    this.#running = { file, stop: new AbortController() };
    try {
      file.arrived(await file.download.resume(this.#running.stop));
      file.done = true;
    } catch {
      if (file === this.#mostUrgent()) this.#rest(file);
    }
    this.#running = null;
    this.#advance();
    if (file.done) this.#onArrival();
  }

  /** @param {QueuedFile} file */
  #rest(file) {
    file.resting = true;
    const wake = () => {
      file.resting = false;
      this.#advance();
    };
    setTimeout(wake, RETRY_MS * (0.5 + Math.random()));
  }
}
