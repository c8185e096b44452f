/** @import { Point, Rules } from "../protocol.js" */
/** @typedef {{name: string, state: number, x: number, y: number}} Piece */
/** @typedef {{piece: string, cells: number[], cleared: number[], above: boolean}} Lock */

import { Board } from "./board.js";

/**
 * @param {Rules} rules
 * @param {Piece} piece
 * @returns {Point[]}
 */
export function pointsOf(rules, { name, state, x, y }) {
  return rules.pieces[name].states[state].map(([dx, dy]) => [x + dx, y + dy]);
}

/** The half of the rules that the server has too. It knows nothing of time or score. */
export class Well {
  /** @type {Piece | null} */
  piece = null;
  /** Whether this piece came by holding, which is allowed once. */
  swapped = false;

  /**
   * @param {Rules} rules
   * @param {{board?: string, hold?: string, queue?: string}} state
   */
  constructor(rules, { board = "", hold = "", queue = "" } = {}) {
    this.rules = rules;
    this.board = new Board(rules, board);
    this.held = hold;
    this.queue = [...queue];
  }

  /** @param {Piece} piece */
  fits(piece) {
    return this.board.fits(pointsOf(this.rules, piece));
  }

  /**
   * @param {string} name
   * @returns {boolean} false if the piece overlaps, which loses the game
   */
  spawn(name) {
    const [x, y] = this.rules.pieces[name].spawn;
    const piece = { name, state: 0, x, y };
    this.piece = this.fits(piece) ? piece : null;
    this.shift(0, -1);
    return this.piece !== null;
  }

  /**
   * @param {number} dx
   * @param {number} dy
   * @returns {Piece | null} the piece moved that far, if it fits there
   */
  shifted(dx, dy) {
    const moved = this.piece && { ...this.piece, x: this.piece.x + dx, y: this.piece.y + dy };
    return moved && this.fits(moved) ? moved : null;
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  shift(dx, dy) {
    const moved = this.shifted(dx, dy);
    if (moved) this.piece = moved;
    return moved !== null;
  }

  /**
   * @param {number} quarters clockwise: 1, 2 or 3
   * @returns {number | null} the kick that fitted, from 0
   */
  rotate(quarters) {
    const { piece, rules } = this;
    if (!piece) return null;
    const state = (piece.state + quarters) % 4;
    const kicks = rules.kicks[rules.pieces[piece.name].kicks][`${piece.state}${state}`];
    for (const [kick, [dx, dy]] of kicks.entries()) {
      const turned = { name: piece.name, state, x: piece.x + dx, y: piece.y + dy };
      if (this.fits(turned)) {
        this.piece = turned;
        return kick;
      }
    }
    return null;
  }

  /** Swap with the hold. Afterwards `piece` is null if the newcomer overlaps. */
  hold() {
    if (!this.piece || this.swapped) return false;
    const next = this.held || this.queue.shift();
    if (!next) return false;
    this.held = this.piece.name;
    this.swapped = true;
    this.spawn(next);
    return true;
  }

  /** How many rows the piece can fall. */
  get room() {
    let rows = 0;
    while (this.shifted(0, -rows - 1)) rows += 1;
    return rows;
  }

  /** The cells of the falling piece. */
  get points() {
    return this.piece ? pointsOf(this.rules, this.piece) : [];
  }

  /** @returns {Lock} */
  lock() {
    const { points, rules, board } = this;
    const piece = this.piece?.name ?? "";
    const cells = points.map(([x, y]) => y * rules.width + x);
    const cleared = board.lock(piece, cells);
    board.clear(cleared);
    this.piece = null;
    this.swapped = false;
    return { piece, cells, cleared, above: points.every(([, y]) => y >= rules.visible) };
  }
}
