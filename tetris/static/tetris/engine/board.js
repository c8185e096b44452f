/** @import { Point } from "../protocol.js" */

export const EMPTY = ".";
export const GARBAGE = "G";

/** The settled cells of a well, bottom row first. */
export class Board {
  /**
   * @param {{width: number, height: number}} size
   * @param {string} text a board as the server writes it
   */
  constructor({ width, height }, text = "") {
    this.width = width;
    this.height = height;
    this.cells = [...text.padEnd(width * height, EMPTY)];
  }

  /** @param {Point[]} points */
  fits(points) {
    return points.every(
      ([x, y]) => x >= 0 && x < this.width && this.cells[y * this.width + x] === EMPTY,
    );
  }

  /**
   * @param {string} piece
   * @param {number[]} cells
   * @returns {number[]} the rows that are now full, ascending
   */
  lock(piece, cells) {
    for (const cell of cells) this.cells[cell] = piece;
    const rows = new Set(cells.map((cell) => Math.floor(cell / this.width)));
    return [...rows].filter((y) => !this.row(y).includes(EMPTY)).sort((a, b) => a - b);
  }

  /** @param {number[]} rows ascending */
  clear(rows) {
    for (const y of [...rows].reverse()) {
      this.cells.splice(y * this.width, this.width);
      this.cells.push(...EMPTY.repeat(this.width));
    }
  }

  /**
   * @param {number[]} holes the empty column of each new row
   * @returns {boolean} whether every cell is still inside the well
   */
  raiseGarbage(holes) {
    for (const hole of holes) {
      this.cells.unshift(...GARBAGE.repeat(hole), EMPTY, ...GARBAGE.repeat(this.width - hole - 1));
    }
    return this.cells.splice(this.width * this.height).every((cell) => cell === EMPTY);
  }

  /** @param {number} y */
  row(y) {
    return this.cells.slice(y * this.width, (y + 1) * this.width);
  }

  /** How many rows the stack reaches. */
  get top() {
    return Math.floor(this.cells.findLastIndex((cell) => cell !== EMPTY) / this.width) + 1;
  }

  toString() {
    return this.cells.join("").replace(/\.+$/, "");
  }
}
