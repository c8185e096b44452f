/** Longer than a frame at 30 Hz: the page has stalled, and input may still be queued. */
const STALL = 50;
/** With no frame for this long, nobody is looking. */
const ASLEEP = 250;

/** Decides how far the game may run on each frame, and whether effects are worth showing. */
export class Pacer {
  #last = -Infinity;
  #waited = false;
  #caughtUp = -Infinity;

  /** @param {(time: number) => void} advance */
  constructor(advance) {
    this.advance = advance;
  }

  /**
   * The first frame after a stall only draws. A key released during the stall then gets its
   * turn before the time passes in which it would have repeated.
   * @param {number} time
   */
  frame(time) {
    this.#waited = time - this.#last > STALL && !this.#waited;
    this.#last = time;
    if (this.#waited) return;
    this.advance(time);
    this.#caughtUp = time;
  }

  /**
   * Keep the game running from a timer while a hidden tab gets no frames.
   * @param {number} time
   * @param {boolean} hidden
   */
  tick(time, hidden) {
    if (hidden) this.advance(time);
  }

  /**
   * False while hidden and while catching up, when effects would come in a burst.
   * @param {number} time
   */
  awake(time) {
    return time - this.#caughtUp < ASLEEP;
  }
}
