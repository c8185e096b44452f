/** @import { Batch, Events, Locked, Rules } from "../protocol.js" */
/** @import { Deadline, LevelUp, Step, WellState } from "../protocol.js" */
/** @import { Room } from "#rooms/net/room.js" */
/** @import { Handling } from "./repeat.js" */
/** @import { Happening } from "./simulation.js" */

/**
 * What a well needs from a socket: a room's or the practice one.
 * @typedef {Pick<Emitter<Events>, "on"> & Pick<Room, "send"> & {clock: {now(): number}}} Connection
 */

/**
 * `scored` is the server's verdict on a lock, which arrives a round trip after it.
 * @typedef {Happening | {kind: "well" | "level" | "out"} | {kind: "scored", step: Locked}
 *   | {kind: "attacked", by: number} | {kind: "uncounted", pieces: number}
 *   | {kind: "lowered", rows: number}} News
 */

import { Emitter } from "#rooms/net/emitter.js";
import { History } from "./history.js";
import { Simulation } from "./simulation.js";

/** The server takes ten FALLING messages a second. */
const FALLING_PACE = 100;

/** @type {(time: number) => number} */
const whole = (time) => Math.max(0, Math.floor(time));

/** @typedef {{news: News}} PlayerEvents */

/**
 * Your own well: played here at once, and kept in step with the server's verdicts.
 * @extends {Emitter<PlayerEvents>}
 */
export class Player extends Emitter {
  /** @type {WellState | null} The latest WELL, kept up to date with what only the server knows. */
  state = null;
  featured = false;
  attack = 0;
  /** Where the live rates are counted from: the start, or else a reload or a restart. */
  since = { n: 0, time: 0 };
  #history = new History();
  /** @type {{topped_out?: true} | null} What the server was told when this well stopped. */
  #lost = null;
  #shown = { at: -Infinity, piece: /** @type {object | null} */ (null) };

  /**
   * @param {Rules} rules
   * @param {Handling} handling
   * @param {Connection} connection
   * @param {() => number} now the clock of input events and frames
   */
  constructor(rules, handling, connection, now) {
    super();
    this.connection = connection;
    this.now = now;
    this.simulation = new Simulation(rules, handling, (happening) => this.#happened(happening));
    connection.on("WELL", (state) => this.#load(state));
    connection.on("STEP", ({ step }) => this.#step(step));
    connection.on("DEAL", ({ pieces }) => this.simulation.well.queue.push(...pieces));
    connection.on("LEVEL", (speed) => this.#level(speed));
    connection.on("DEADLINE", (deadline) => this.#deadline(deadline));
    connection.on("FEATURED", ({ on }) => {
      this.featured = on;
    });
    connection.on("METER", ({ waiting, by }) => {
      if (this.state) this.state.waiting = waiting;
      if (by !== null) this.emit("news", { kind: "attacked", by });
    });
    connection.on("GARBAGE", (/** @type {Batch & {waiting: number}} */ batch) => {
      if (this.state) this.state.waiting = batch.waiting;
      this.simulation.receive(batch);
    });
  }

  get playing() {
    return this.state?.out === null;
  }

  /** Whether the well stands still until the server is heard from. */
  get waiting() {
    const { stopped, waits, well } = this.simulation;
    return this.playing && (stopped || waits || !(well.piece || well.queue.length));
  }

  /** Rows that are committed and will rise under the next piece. */
  get rising() {
    return this.simulation.batches.reduce((rows, { holes }) => rows + holes.length, 0);
  }

  /**
   * Take a snapshot. After a reconnect, what was played meanwhile is sent again, not lost.
   * @param {WellState | null} state
   */
  resume(state) {
    const { simulation } = this;
    if (!state) {
      this.state = null;
      this.#history = new History();
      simulation.stop();
      return;
    }
    const same = state.epoch === simulation.epoch && state.heat === this.state?.heat;
    const missed = this.#history.from(state.n);
    if (!same || state.out !== null || state.n + missed.length !== simulation.n) {
      this.#load(state);
      return;
    }
    const { well } = simulation;
    const taken = state.hold === "" && well.held !== "" ? 1 : 0;
    well.queue = [...state.queue.slice(missed.length + taken + (well.piece ? 1 : 0))];
    this.state = state;
    this.#history.counted = state.n;
    const { gravity, limit, ends } = state;
    Object.assign(simulation, { gravity, limit, ends: (ends ?? Infinity) + this.#offset });
    for (const batch of state.batches) simulation.receive(batch);
    for (const { placement } of missed) this.connection.send("PLACE", placement);
    if (this.#lost) this.resign(this.#lost);
    this.#report(simulation.now - this.#offset);
  }

  /** @param {number} time */
  advance(time) {
    this.simulation.advance(time);
    const { piece } = this.simulation.well;
    const shown = this.#shown;
    if (!this.featured || !piece || piece === shown.piece || time - shown.at < FALLING_PACE) return;
    this.#shown = { at: time, piece };
    this.connection.send("FALLING", {
      piece: piece.name,
      state: piece.state,
      x: piece.x,
      y: piece.y,
    });
  }

  /** @param {{topped_out?: true}} [why] In Quiz Tetris, topping out is not giving up. */
  resign(why = {}) {
    this.#lost = why;
    this.simulation.stop();
    const { epoch, now } = this.simulation;
    this.connection.send("USER_GAME_OVER", { epoch, time: whole(now - this.#offset), ...why });
  }

  /** @param {WellState["strategy"]} strategy */
  target(strategy) {
    if (this.state) this.state.strategy = strategy;
    this.connection.send("TARGET", { strategy });
  }

  /** Add this to a time on the room's clock for the same time on the simulation's. */
  get #offset() {
    return this.now() - this.connection.clock.now();
  }

  /** @param {WellState} sent */
  #load(sent) {
    const [now, offset, history] = [this.now(), this.#offset, this.#history];
    const sameHeat = sent.heat === this.state?.heat;
    const restarted = sameHeat && sent.starts !== this.state?.starts;
    // Whoever topped out while the server was down had probably stopped playing to wait for it.
    const { well: state, kept } =
      restarted && !sent.out && !this.#lost
        ? history.replay(sent, whole(now - offset))
        : { well: sent, kept: [] };
    const overruled = !restarted && sent.epoch !== this.simulation.epoch;
    this.#forget(overruled ? history.counted : state.n, sameHeat && sent.out ? sent.ends : null);

    const starts = state.starts + offset;
    if (!sameHeat || starts > now) {
      this.attack = 0;
      this.since = { n: state.n, time: Math.max(starts, now) };
    }
    this.state = state;
    this.#history = new History(sent.n, kept);
    this.#lost = null;
    const ends = state.ends && state.ends + offset;
    const run = state.run && { ...state.run, resumes: state.run.resumes + offset };
    this.simulation.load({ ...state, starts, ends, run, due: state.due + offset }, now);
    for (const { placement } of kept) this.connection.send("PLACE", placement);
    if (!state.out) this.#report(now - offset);
    this.emit("news", { kind: "well" });
  }

  /**
   * Tell the player of their pieces from `n` on, which are void, unless play was over by then.
   * @param {number} n
   * @param {number | null} ends
   */
  #forget(n, ends) {
    const lost = this.#history.from(n).filter(({ placement }) => !ends || placement.time < ends);
    this.#history = new History();
    if (lost.length) this.emit("news", { kind: "uncounted", pieces: lost.length });
  }

  /** @param {Deadline} deadline */
  #deadline({ time, final }) {
    this.simulation.advance(this.now());
    if (final && this.state) {
      this.state.ends = time;
      this.simulation.stop();
    }
    this.#report(time);
  }

  /**
   * Say that all placed before `time` has been sent. The server then waits for us at deadlines.
   * @param {number} time
   */
  #report(time) {
    this.connection.send("PLAYED", { time: whole(time) });
  }

  /** @param {LevelUp} speed */
  #level({ level, gravity, limit }) {
    Object.assign(this.simulation, { gravity, limit });
    if (this.state) this.state.level = level;
    this.emit("news", { kind: "level" });
  }

  /** @param {Step} step */
  #step(step) {
    const { state } = this;
    if (state?.seat !== step[1]) return;
    if (step[0] === "lock") {
      const [, , , , , , , score, lines, attack] = step;
      Object.assign(state, { score, lines });
      this.attack += attack;
      this.#history.confirm(step);
      this.emit("news", { kind: "scored", step });
    } else if (step[0] === "answer") {
      this.emit("news", { kind: "lowered", rows: step[6] });
    } else if (step[0] === "out") {
      state.out = step[3];
      this.simulation.stop();
      this.emit("news", { kind: "out" });
      this.#forget(this.#history.counted, state.ends);
    }
  }

  /** @param {Happening} happening */
  #happened(happening) {
    if (happening.kind === "lock") {
      const { piece, cells, before } = happening;
      const { now, well } = this.simulation;
      const placement = { ...happening.placement, time: whole(now - this.#offset) };
      this.#history.add({ placement, piece, cells, before, after: String(well.board) });
      this.connection.send("PLACE", placement);
    } else if (happening.kind === "lost") {
      this.resign(this.state?.run ? { topped_out: true } : {});
    }
    this.emit("news", happening);
  }
}
