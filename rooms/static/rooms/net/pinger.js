/** Enough exchanges that one of them meets an empty queue. */
const FULL_BURST = 8;
/** The full burst comes this share of a rest after a start, when a rush to get in has passed. */
const FULL_BURST_AFTER = 0.2;
/** The second ping of a pair lets the server time the round trip itself. */
const PAIR = 2;
const PATIENCE_MS = 5000;
/** After a wake the socket is probably dead, and a guest is looking at the screen. */
const SUSPICIOUS_PATIENCE_MS = 1200;

/** Keeps the clock in step, and notices a socket that has gone silent. */
export class Pinger {
  #left = 0;
  #fresh = true;
  /** @type {number | null} */
  #sent = null;
  #next = 0;
  #deadline = 0;

  /**
   * @param {import("./clock.js").Clock} clock
   * @param {(ping: object) => void} send
   * @param {() => void} silent
   */
  constructor(clock, send, silent) {
    this.clock = clock;
    this.send = send;
    this.silent = silent;
  }

  /** @param {boolean} [suspicious] */
  start(suspicious = false) {
    this.#fresh = true;
    this.#burst(PAIR, suspicious ? SUSPICIOUS_PATIENCE_MS : PATIENCE_MS);
  }

  stop() {
    clearTimeout(this.#next);
    this.heard();
    this.#sent = null;
  }

  /** Anything that comes over the socket shows that it is alive. */
  heard() {
    clearTimeout(this.#deadline);
  }

  /** @param {{sent: number, now: number, rest: number}} pong */
  pong({ sent, now, rest }) {
    if (sent !== this.#sent) return;
    this.clock.sample(sent, now);
    this.#sent = null;
    if (this.#left > 0) return this.#ping(now);
    clearTimeout(this.#next);
    const [count, share] = this.#fresh ? [FULL_BURST, FULL_BURST_AFTER] : [PAIR, 1];
    this.#fresh = false;
    const wait = rest * share * (0.75 + Math.random() / 2);
    this.#next = setTimeout(() => this.#burst(count, PATIENCE_MS), wait);
  }

  /**
   * @param {number} count
   * @param {number} patience
   */
  #burst(count, patience) {
    this.stop();
    this.#left = count;
    this.#deadline = setTimeout(this.silent, patience);
    // If a pong goes missing partway, the next burst finds out why.
    this.#next = setTimeout(() => this.#burst(PAIR, PATIENCE_MS), PATIENCE_MS + 100);
    this.#ping(null);
  }

  /** @param {number | null} echo */
  #ping(echo) {
    const { error } = this.clock;
    this.#left -= 1;
    this.#sent = performance.now();
    this.send({ sent: this.#sent, echo, error: Number.isFinite(error) ? error : null });
  }
}
