/** A download that brings nothing for this long is on a dead connection. */
const STALL_MS = 8000;
/** On a link that is merely crowded, asking again only adds to the crowd, so patience grows. */
const LONGEST_STALL_MS = 32_000;

/** One file, which keeps what has arrived from one try to the next. */
export class Download {
  /** @type {Uint8Array[]} */
  #pieces = [];
  #size = 0;
  /** The server's name for this version of the file. */
  #tag = "";
  #patience = STALL_MS;

  /** @param {string} url */
  constructor(url) {
    this.url = url;
  }

  /**
   * Fetches the rest, and gives the whole. Rejects if the connection fails or stalls.
   * @param {AbortController} stop
   */
  async resume(stop) {
    let watch = 0;
    const keepWatch = () => {
      clearTimeout(watch);
      watch = setTimeout(() => {
        this.#patience = Math.min(2 * this.#patience, LONGEST_STALL_MS);
        stop.abort();
      }, this.#patience);
    };
    try {
      keepWatch();
      const reader = await this.#request(stop.signal);
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        this.#pieces.push(read.value);
        this.#size += read.value.length;
        this.#patience = STALL_MS;
        keepWatch();
      }
      return this.#whole();
    } finally {
      clearTimeout(watch);
    }
  }

  /** @param {AbortSignal} signal */
  async #request(signal) {
    /** @type {Record<string, string>} */
    const headers =
      this.#size && this.#tag ? { Range: `bytes=${this.#size}-`, "If-Range": this.#tag } : {};
    // At low priority, so that it yields to whatever the page needs now.
    const response = await fetch(this.url, { headers, signal, priority: "low" });
    // 200 is the file from its start, and 416 says that ours is no part of it.
    if (response.status === 200 || response.status === 416) this.#forget();
    if (!response.ok || !response.body) throw new Error(`${this.url}: ${response.status}`);
    this.#tag = response.headers.get("ETag") ?? "";
    return response.body.getReader();
  }

  #whole() {
    const whole = new Uint8Array(this.#size);
    let at = 0;
    for (const piece of this.#pieces) {
      whole.set(piece, at);
      at += piece.length;
    }
    this.#forget();
    return whole;
  }

  #forget() {
    this.#pieces = [];
    this.#size = 0;
  }
}
