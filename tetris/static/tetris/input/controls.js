/** @import { Action } from "../engine/simulation.js" */
/** @typedef {(action: Action, at: number) => void} Edge */

/** No hand drops two pieces this close together: it would be twice the server's rate cap. */
export const DOUBLE_DROP = 50;
/** A worn switch closes again this soon after it opens, however long it was held. */
export const CHATTER = 25;

/** What is held, across keys, pads and fingers. An action ends when its last source lets go. */
export class Controls {
  /** @type {Map<string, Action>} */
  #held = new Map();
  #droppedAt = -Infinity;
  #released = { source: "", at: -Infinity };

  /** @param {{press: Edge, release: Edge}} target */
  constructor(target) {
    this.target = target;
  }

  /**
   * @param {string} source
   * @param {Action} action
   * @param {number} at
   */
  down(source, action, at) {
    if (this.#held.has(source)) return;
    this.#held.set(source, action);
    if (action === "hard") {
      const chatters = source === this.#released.source && at - this.#released.at < CHATTER;
      if (chatters || at - this.#droppedAt < DOUBLE_DROP) return;
      this.#droppedAt = at;
    }
    this.target.press(action, at);
  }

  /**
   * @param {string} source
   * @param {number} at
   */
  up(source, at) {
    const action = this.#held.get(source);
    this.#held.delete(source);
    if (action === "hard") this.#released = { source, at };
    if (action && ![...this.#held.values()].includes(action)) this.target.release(action, at);
  }

  /**
   * @param {Action} action
   * @param {number} at
   */
  tap(action, at) {
    this.down("tap", action, at);
    this.up("tap", at);
  }

  /** @param {number} at */
  releaseAll(at) {
    for (const source of [...this.#held.keys()]) this.up(source, at);
  }
}
