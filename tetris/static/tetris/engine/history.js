/** @import { Locked, Placement, WellState } from "../protocol.js" */

/**
 * A piece as it was played here, with the board before and after it.
 * @typedef {object} Entry
 * @property {Placement & {time: number}} placement
 * @property {string} piece
 * @property {number[]} cells
 * @property {string} before
 * @property {string} after
 */

/** More than a crash can lose and an outage can add: a second of play, and all that was dealt. */
const KEPT = 64;

/** The latest pieces placed: to send again, or to say how many did not count. */
export class History {
  /**
   * @param {number} counted the number of the first piece that the server has not confirmed
   * @param {Entry[]} entries
   */
  constructor(counted = 0, entries = []) {
    this.counted = counted;
    this.entries = entries;
  }

  /** @param {Entry} entry */
  add(entry) {
    this.entries = [...this.entries.slice(1 - KEPT), entry];
  }

  /** @param {number} n */
  from(n) {
    return this.entries.filter(({ placement }) => placement.n >= n);
  }

  /**
   * A step with other cells is a piece that the server dropped, in place of ours.
   * @param {Locked} step
   */
  confirm([, , , n, , cells]) {
    const [entry] = this.from(this.counted);
    const replaced = entry && !cells.every((cell) => entry.cells.includes(cell));
    if (n === this.counted && !replaced) this.counted += 1;
  }

  /**
   * Play on from a restarted server's well, for as long as its board and pieces are ours.
   * @param {WellState} state
   * @param {number} time on the restarted room's clock
   */
  replay(state, time) {
    let well = state;
    /** @type {Entry[]} */
    const kept = [];
    for (const entry of this.from(state.n)) {
      const { placement } = entry;
      const { epoch, garbage, n, board } = well;
      const { piece, ...rest } = draw(well, placement.hold);
      if (placement.n !== n || entry.before !== board || entry.piece !== piece) break;
      well = { ...well, ...rest, n: n + 1, board: entry.after };
      kept.push({ ...entry, placement: { ...placement, epoch, garbage, time } });
    }
    return { well, kept };
  }
}

/**
 * The piece to play, and the hold and the queue after it.
 * @param {WellState} well
 * @param {boolean} swap
 */
function draw({ hold, queue }, swap) {
  if (!swap) return { piece: queue[0], hold, queue: queue.slice(1) };
  return { piece: hold || queue[1], hold: queue[0], queue: queue.slice(hold ? 1 : 2) };
}
