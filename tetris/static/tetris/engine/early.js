/** @import { Action } from "./simulation.js" */

/** A press this shortly before a piece appears was meant for it. */
export const EARLY = 200;

/** Presses made with no piece in the well, as in a countdown. A hard drop is never kept. */
export class EarlyPresses {
  /** @type {{action: Action, until: number, held: boolean}[]} */
  #presses = [];

  /**
   * @param {Action} action
   * @param {number} now
   */
  press(action, now) {
    if (action === "hard") return;
    this.#presses = [...this.#fresh(now), { action, until: now + EARLY, held: true }];
  }

  /** @param {Action} action */
  release(action) {
    for (const press of this.#presses) if (press.action === action) press.held = false;
  }

  /**
   * Hand over those that are recent or still held, in order.
   * @param {number} now
   */
  take(now) {
    const actions = this.#fresh(now).map(({ action }) => action);
    this.#presses = [];
    return actions;
  }

  /** @param {number} now */
  #fresh(now) {
    return this.#presses.filter(({ until, held }) => held || now <= until);
  }
}
