/** @typedef {{das: number, arr: number, softDrop: number}} Handling all in milliseconds */

/** Sideways key repeat. The direction pressed last wins; the other keeps its charge. */
export class Repeat {
  /** @type {{direction: number, next: number}[]} */
  #held = [];

  /** @param {Handling} handling */
  constructor(handling) {
    this.handling = handling;
  }

  /** The direction that repeats, and the earliest time at which it does. */
  get current() {
    return this.#held.at(-1);
  }

  /**
   * @param {number} direction
   * @param {number} now
   */
  press(direction, now) {
    this.release(direction, now);
    this.#held.push({ direction, next: now + this.handling.das });
  }

  /**
   * @param {number} direction
   * @param {number} now
   */
  release(direction, now) {
    const wasCurrent = this.current?.direction === direction;
    this.#held = this.#held.filter((key) => key.direction !== direction);
    if (wasCurrent) this.rest(now);
  }

  /**
   * Leave one repeat interval before the next move.
   * @param {number} now
   */
  rest(now) {
    const key = this.current;
    if (key) key.next = Math.max(key.next, now + this.handling.arr);
  }
}
