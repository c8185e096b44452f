/** @import { CloseUp, HeatOver } from "../protocol.js" */
/** @typedef {CloseUp & {result?: HeatOver}} Shot */

/** The last boards stay up this long: with the countdown, the break between a match's games. */
export const RESULT = 3000;
export const COUNTDOWN = 3000;
/** After a match, the bracket stays up this long, unless another is about to begin. */
const INTERVAL = 7000;

/** Which duel is on show. The server moves on at once, and people need to see how it ended. */
export class Director {
  /** @type {Shot | null} */
  #shown = null;
  /** @type {number | null} */
  #endedAt = null;
  #interval = { from: 0, until: 0 };

  /**
   * @param {Shot | null} latest
   * @param {number} now on the room's clock
   * @returns {Shot | null} null between duels
   */
  pick(latest, now) {
    const result = this.#shown?.result;
    if (result) {
      this.#endedAt ??= now;
      if (now < this.#endedAt + RESULT) return this.#shown;
      const until = result.match?.state === "done" ? now + INTERVAL : 0;
      this.#interval = { from: this.#endedAt, until };
      this.#endedAt = null;
    }
    const live = latest && !latest.result ? latest : null;
    const { from, until } = this.#interval;
    const beginning = live && live.starts > from && now >= live.starts - COUNTDOWN;
    this.#shown = now >= until || beginning ? live : null;
    return this.#shown;
  }

  /** The viewer has chosen something else, and should not be kept waiting. */
  cut() {
    this.#shown = this.#endedAt = null;
    this.#interval.until = 0;
  }
}
