import { Emitter } from "./emitter.js";
import { checkSite } from "./site.js";

/** @typedef {{event: string, data: any, id?: number}} Envelope */

/** From this close code up, the server does not want us back. */
const FINAL_CODES = 4100;
const LONGEST_SPREAD_MS = 2000;
const PROBE_EVERY_MS = 600;
/** Long, because a thousand phones may be connecting at once. */
const OPEN_TIMEOUT_MS = 15000;

/** @typedef {{open: void, event: Envelope, lost: {blocked: boolean}, closed: number}} SocketEvents */

/**
 * A WebSocket that comes back by itself.
 *
 * `blocked` means that the site answers but its socket will not open. "closed" gives a final code.
 * @extends {Emitter<SocketEvents>}
 */
export class Socket extends Emitter {
  /** @type {WebSocket | null} */
  #socket = null;
  #wanted = false;
  #failures = 0;
  /** Sockets that have opened since the last one that led anywhere. */
  #fruitless = 0;
  #timer = 0;

  /** @param {string} path */
  constructor(path) {
    super();
    this.url = new URL(path, location.href.replace(/^http/, "ws"));
    this.url.searchParams.set("language", document.documentElement.lang);
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  connect() {
    this.#wanted = true;
    if (this.#socket) return;
    clearTimeout(this.#timer);
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    this.#timer = setTimeout(() => this.restart(), OPEN_TIMEOUT_MS);
    this.#failures += 1;
    socket.onopen = () => {
      clearTimeout(this.#timer);
      this.#failures = 0;
      this.#fruitless += 1;
      this.emit("open");
    };
    socket.onmessage = ({ data }) => {
      for (const envelope of [JSON.parse(data)].flat()) this.emit("event", envelope);
    };
    socket.onclose = ({ code }) => {
      if (code < FINAL_CODES) return this.restart();
      this.close();
      this.emit("closed", code);
    };
  }

  /** @param {Envelope} envelope */
  send(envelope) {
    if (this.isOpen) this.#socket?.send(JSON.stringify(envelope));
    return this.isOpen;
  }

  /** Give up on this socket, which may be dead without saying so, and open another. */
  restart() {
    if (!this.#wanted) return;
    this.#discard();
    this.emit("lost", { blocked: this.#failures >= 3 });
    // The spread keeps a whole room from returning in the same instant.
    const spread = Math.min(250 * 2 ** this.#fruitless, LONGEST_SPREAD_MS);
    this.#timer = setTimeout(() => this.#probe(), 50 + Math.random() * spread);
  }

  /** This socket has got into its room, so the next loss is met without delay. */
  settle() {
    this.#fruitless = 0;
  }

  close() {
    this.#wanted = false;
    this.#discard();
  }

  #discard() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /**
   * Browsers open sockets one at a time and delay them after failures, so the wait for the
   * network is done with small overlapping requests.
   */
  async #probe() {
    this.#timer = setTimeout(() => this.#probe(), PROBE_EVERY_MS);
    if ((await checkSite()) && this.#wanted) this.connect();
  }
}
