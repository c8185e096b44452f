/** @import { Point } from "../protocol.js" */
/** @import { Board } from "../engine/board.js" */
/** @import { Effect } from "./effects.js" */

/**
 * @typedef {object} Scene
 * @property {Board} board
 * @property {boolean} out
 * @property {{name: string, points: Point[], ghost?: number, locking?: number} | null} piece
 *   `ghost` is the rows that it can fall, and `locking` how much of the lock delay has passed.
 */

import { h } from "#rooms/ui/dom.js";
import { EMPTY, GARBAGE } from "../engine/board.js";
import { preferences } from "../preferences.js";
import { Surface } from "./surface.js";

/** Pieces spawn in the two rows above the well. */
export const HEADROOM = 2;
/** A stack within this many rows of the top is in danger. */
const DANGER = 4;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether things may move for show. */
export function lively() {
  return preferences.effects && !stillness.matches;
}

/** A well on the page. It is drawn only on frames where it has changed. */
export class WellView {
  /** @type {{effect: Effect, from: number}[]} */
  #effects = [];

  /**
   * @param {{width: number, visible: number}} size
   * @param {AbortSignal} signal
   */
  constructor({ width, visible }, signal) {
    this.visible = visible;
    this.surface = new Surface(width, visible + HEADROOM, signal);
    const vars = { "--columns": width, "--rows": visible };
    this.element = h("div", { class: "well", vars }, this.surface.canvas);
  }

  /** @param {Effect} effect */
  add(effect) {
    if (lively()) this.#effects.push({ effect, from: performance.now() });
  }

  /**
   * @param {number} time
   * @param {unknown[]} version differs whenever the scene does
   * @param {() => Scene} look
   */
  draw(time, version, look) {
    const { surface } = this;
    this.#effects = this.#effects.filter(({ effect, from }) => time - from < effect.lasts);
    if (!surface.begin(this.#effects.length && time, ...version)) return;
    const { board, piece, out } = look();
    const { top, width, cells } = board;
    for (let index = 0; index < Math.min(top, surface.rows) * width; index += 1) {
      const cell = cells[index];
      if (cell !== EMPTY) surface.block(out ? GARBAGE : cell, index % width, (index / width) | 0);
    }
    if (piece) {
      const { name, points, ghost = 0, locking = 0 } = piece;
      if (ghost) for (const [x, y] of points) surface.ghost(name, x, y - ghost);
      for (const [x, y] of points) surface.block(name, x, y, 1 - 0.45 * locking);
    }
    for (const { effect, from } of this.#effects) {
      effect.draw(surface, Math.max(0, time - from) / effect.lasts);
    }
    this.element.classList.toggle("high", !out && top > this.visible - DANGER);
  }
}
