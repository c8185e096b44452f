/** @import { BoardView, Lock, LockWithBonus, Sides, Step } from "../protocol.js" */
/** @import { Piece } from "./well.js" */

import { Emitter } from "#rooms/net/emitter.js";
import { Board } from "./board.js";

/** @typedef {{step: Step}} WatchedEvents */

/**
 * Someone else's well, live or in a replay. Steps say what changed, so it needs no rules.
 * @extends {Emitter<WatchedEvents>}
 */
export class Watched extends Emitter {
  /** @type {Piece | null} */
  piece = null;
  /** @type {Sides | null} Only in a duel. */
  sides = null;
  /** In a replay: rows that `sides` still counts as about to rise. */
  risenEarly = 0;
  /** @type {number | null} */
  outAt = null;
  /** Rises with every change, so that a view knows when to draw. */
  version = 0;
  /** When the last right answer was, by the page's clock. */
  cheeredAt = -Infinity;

  /**
   * @param {{width: number, height: number}} size
   * @param {Pick<BoardView, "seat" | "name"> & Partial<BoardView>} state
   */
  constructor(size, { seat, name, board = "", score = 0, lines = 0, out = null, ...more }) {
    super();
    this.seat = seat;
    this.name = name;
    this.picture = more.picture;
    this.team = more.team;
    this.handicap = more.handicap;
    this.hold = more.hold ?? "";
    this.pieces = more.pieces ?? 0;
    this.attack = more.attack ?? 0;
    this.board = new Board(size, board);
    this.score = score;
    this.lines = lines;
    this.out = out;
    this.asked = more.asked ?? false;
  }

  /** Whether the well stopped before its heat did. */
  get beaten() {
    return this.out !== null && this.out !== "ended";
  }

  /** @param {Step} step */
  apply(step) {
    if (step[0] === "lock") {
      const [, , , n, piece, cells, cleared, score, lines, attack] = step;
      this.board.lock(piece, cells);
      this.board.clear(cleared);
      this.hold = step[14];
      Object.assign(this, { score, lines, pieces: n + 1, attack: this.attack + attack });
    } else if (step[0] === "raise") {
      this.board.raiseGarbage(step[3]);
    } else if (step[0] === "ask") {
      this.asked = true;
    } else if (step[0] === "answer") {
      const [, , , right, score, , lowered] = step;
      this.board.clear([...Array(lowered).keys()]);
      Object.assign(this, { score, asked: false });
      if (right) this.cheeredAt = performance.now();
    } else {
      [, , this.outAt, this.out] = step;
    }
    this.fall(null);
    this.emit("step", step);
  }

  /**
   * Apply a LOCK as the step that it is short for. Only replays need that step's time.
   * @param {Lock | LockWithBonus} lock
   */
  lock([seat, n, piece, cells, cleared, score, hold, ...bonus]) {
    const [attack = 0, spin = "", combo = 0, backToBack = false, perfect = false] = bonus;
    const lines = this.lines + cleared.length;
    const placed = /** @type {const} */ ([seat, 0, n, piece, cells, cleared, score, lines]);
    this.apply(["lock", ...placed, attack, spin, combo, backToBack, perfect, hold]);
  }

  /** @param {Piece | null} piece */
  fall(piece) {
    this.piece = piece;
    this.version += 1;
  }

  /** Back to the empty board that every heat starts with. */
  rewind() {
    Object.assign(this, { hold: "", sides: null, risenEarly: 0, outAt: null });
    this.board = new Board(this.board);
    Object.assign(this, { score: 0, lines: 0, pieces: 0, attack: 0, out: null, asked: false });
    this.fall(null);
  }
}
