/** @import { Batch, Placement, Rules, WellState } from "../protocol.js" */
/** @import { Handling } from "./repeat.js" */
/** @import { Lock } from "./well.js" */

/**
 * `step` is one row of soft drop, for a finger that drags the piece.
 * @typedef {"left" | "right" | "soft" | "step" | "hard" | "clockwise" | "anticlockwise" | "half"
 *   | "hold"} Action
 *
 * @typedef {{kind: "shift" | "turn" | "hold" | "lost"} | {kind: "raise", rows: number}
 *   | {kind: "lock", placement: Omit<Placement, "time">, dropped: number, before: string}
 *   & Lock} Happening
 */

import { EarlyPresses } from "./early.js";
import { Repeat } from "./repeat.js";
import { Well } from "./well.js";

/** A hard drop this soon after a piece locked by itself, or was overruled, was meant for that piece. */
export const SLIP = 100;

/** @type {Partial<Record<Action, number>>} */
const DIRECTIONS = { left: -1, right: 1 };
/** @type {Partial<Record<Action, [quarters: number, letter: string]>>} */
const TURNS = { clockwise: [1, "C"], half: [2, "F"], anticlockwise: [3, "A"] };

/**
 * One player's well in time: gravity, key repeat, lock delay and garbage.
 *
 * There are no ticks. Every timer fires at its exact time and every input applies at its own
 * timestamp, so the game does not depend on how often `advance` is called.
 */
export class Simulation {
  now = 0;
  stopped = true;
  gravity = 0;
  limit = 0;
  starts = 0;
  ends = Infinity;
  /** @type {WellState["run"]} In Quiz Tetris, when pieces stop and start again. */
  run = null;
  /** No new piece appears while something covers the well. */
  covered = false;
  epoch = -1;
  n = 0;
  /** @type {Batch[]} */
  batches = [];
  /** @type {number | null} */
  lockAt = null;
  #early = new EarlyPresses();
  #garbage = 0;
  #path = "";
  #soft = false;
  #fellAt = 0;
  #due = 0;
  /** @type {number | null} */
  #firstDue = null;
  #lowest = 0;
  #resets = 0;
  #settledAt = -Infinity;

  /**
   * @param {Rules} rules
   * @param {Handling} handling
   * @param {(happening: Happening) => void} tell
   */
  constructor(rules, handling, tell) {
    this.rules = rules;
    this.handling = handling;
    this.tell = tell;
    this.well = new Well(rules);
    this.repeat = new Repeat(handling);
  }

  /**
   * Take the server's state. Keys that are down stay down.
   * @param {WellState} state with its times on the clock that `advance` is given
   * @param {number} now
   */
  load(state, now) {
    if (this.well.piece) this.#settledAt = now;
    this.well = new Well(this.rules, state);
    this.now = now;
    this.stopped = state.out !== null;
    this.gravity = state.gravity;
    this.limit = state.limit;
    this.starts = state.starts;
    this.ends = state.ends ?? Infinity;
    this.run = state.run;
    this.epoch = state.epoch;
    this.n = state.n;
    this.batches = [...state.batches];
    this.#garbage = state.garbage;
    this.#firstDue = state.due;
  }

  /** Whether the well waits for a question. */
  get waits() {
    return this.n >= (this.run?.until ?? Infinity);
  }

  stop() {
    this.stopped = true;
    this.well.piece = null;
  }

  /**
   * Raise a batch under an untouched piece, or else before the next one.
   * @param {Batch} batch
   */
  receive(batch) {
    if (batch.batch <= (this.batches.at(-1)?.batch ?? this.#garbage)) return;
    this.batches.push(batch);
    const { piece, swapped } = this.well;
    if (piece && !swapped && /^G*$/.test(this.#path)) this.#enter(piece.name);
  }

  /**
   * @param {Action} action
   * @param {number} at
   */
  press(action, at) {
    this.advance(at);
    const direction = DIRECTIONS[action];
    if (direction) this.repeat.press(direction, this.now);
    if (action === "soft") this.#soft = true;
    if (this.well.piece) this.#act(action);
    else this.#early.press(action, this.now);
    this.advance(at);
  }

  /**
   * @param {Action} action
   * @param {number} at
   */
  release(action, at) {
    this.advance(at);
    const direction = DIRECTIONS[action];
    if (direction) this.repeat.release(direction, this.now);
    if (action === "soft") this.#soft = false;
    this.#early.release(action);
  }

  /**
   * Fire every timer up to `until`, in order.
   * @param {number} until
   */
  advance(until) {
    const end = Math.max(until, this.now);
    for (let timer = this.#nextTimer(); timer && timer.at <= end; timer = this.#nextTimer()) {
      this.now = timer.at;
      timer.fire();
    }
    this.now = end;
  }

  /** The earliest timer. On a tie falling comes first, so a sliding piece drops into gaps. */
  #nextTimer() {
    const { well } = this;
    if (this.stopped) return null;
    /** @type {[at: number, fire: () => void][]} */
    const timers = [[this.ends, () => this.stop()]];
    if (well.piece) {
      const key = this.repeat.current;
      const interval = this.#soft ? Math.min(this.gravity, this.handling.softDrop) : this.gravity;
      if (well.shifted(0, -1)) {
        timers.push([this.#fellAt + interval, () => this.#fall(this.#soft ? "D" : "G")]);
      } else {
        timers.push([this.lockAt ?? this.now, () => this.#settle(false)]);
      }
      if (key && well.shifted(key.direction, 0)) {
        timers.push([key.next, () => this.#shift(key.direction)]);
      }
      timers.push([this.#due, () => this.#settle(true)]);
    } else if (well.queue.length && !this.waits && !this.covered) {
      timers.push([Math.max(this.starts, this.run?.resumes ?? -Infinity), () => this.#nextPiece()]);
    }
    return timers
      .map(([at, fire]) => ({ at: Math.max(at, this.now), fire }))
      .sort((a, b) => a.at - b.at)[0];
  }

  /** @param {Action} action */
  #act(action) {
    const direction = DIRECTIONS[action];
    const turn = TURNS[action];
    if (direction) this.#shift(direction);
    else if (turn) this.#turn(...turn);
    else if (action === "hold") this.#hold();
    else if (action !== "hard") this.#fall("D");
    else if (this.now - this.#settledAt >= SLIP) this.#lock(true);
  }

  #nextPiece() {
    this.#due = this.#firstDue ?? this.now + this.limit;
    this.#firstDue = null;
    this.#enter(/** @type {string} */ (this.well.queue.shift()));
    for (const action of this.#early.take(this.now)) if (this.well.piece) this.#act(action);
  }

  /** @param {string} name */
  #enter(name) {
    let inside = true;
    for (const { batch, holes } of this.batches.splice(0)) {
      inside = this.well.board.raiseGarbage(holes) && inside;
      this.#garbage = batch;
      this.tell({ kind: "raise", rows: holes.length });
    }
    if (inside && this.well.spawn(name)) this.#begin();
    else this.#lose();
  }

  #hold() {
    if (!this.well.hold()) return;
    this.tell({ kind: "hold" });
    if (this.well.piece) this.#begin();
    else this.#lose();
  }

  #begin() {
    this.#path = "";
    this.#fellAt = this.now;
    this.#lowest = Infinity;
    this.#moved("");
  }

  /** @param {number} direction */
  #shift(direction) {
    if (!this.#steer(() => this.well.shift(direction, 0))) return;
    this.repeat.rest(this.now);
    this.tell({ kind: "shift" });
    this.#moved(direction < 0 ? "L" : "R");
  }

  /**
   * @param {number} quarters
   * @param {string} letter
   */
  #turn(quarters, letter) {
    if (!this.#steer(() => this.well.rotate(quarters) !== null)) return;
    this.tell({ kind: "turn" });
    this.#moved(letter);
  }

  /**
   * Try a shift or a turn, which restarts a running lock delay while restarts are left.
   * @param {() => boolean} move
   */
  #steer(move) {
    const resting = !this.well.shifted(0, -1);
    if (!move()) return false;
    if (resting) this.#fellAt = this.now;
    if (this.lockAt !== null && this.#resets < this.rules.lockResets) {
      this.#resets += 1;
      this.lockAt = null;
    }
    return true;
  }

  /** @param {"G" | "D"} letter */
  #fall(letter) {
    if (!this.well.shift(0, -1)) return;
    this.#fellAt = this.now;
    this.#moved(letter);
  }

  /** @param {string} letter */
  #moved(letter) {
    this.#path += letter;
    const bottom = Math.min(...this.well.points.map(([, y]) => y));
    if (bottom < this.#lowest) {
      this.#lowest = bottom;
      this.#resets = 0;
      this.lockAt = null;
    }
    if (!this.well.shifted(0, -1)) this.lockAt ??= this.now + this.rules.lockDelay;
    if (this.#path.length >= this.rules.longestPath - 1) this.#settle(true);
  }

  /**
   * Lock a piece that the player did not drop.
   * @param {boolean} hard
   */
  #settle(hard) {
    this.#settledAt = this.now;
    this.#lock(hard);
  }

  /** @param {boolean} hard */
  #lock(hard) {
    const { well, epoch, n } = this;
    const path = hard ? `${this.#path}H` : this.#path;
    const placement = { epoch, n, hold: well.swapped, garbage: this.#garbage, path };
    const dropped = well.room;
    well.shift(0, -dropped);
    const before = String(well.board);
    const lock = well.lock();
    this.n += 1;
    this.tell({ kind: "lock", placement, dropped, before, ...lock });
    if (lock.above) this.#lose();
  }

  #lose() {
    this.stop();
    this.tell({ kind: "lost" });
  }
}
