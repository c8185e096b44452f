/** @import { Batch, Events, Locked, Placement, Rules } from "../protocol.js" */
/** @import { LevelUp, Step, WellState } from "../protocol.js" */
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
 *   | {kind: "attacked", by: number}} News
 */

import { Emitter } from "#rooms/net/emitter.js";
import { Simulation } from "./simulation.js";

/** The server takes ten FALLING messages a second. */
const FALLING_PACE = 100;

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
  /** @type {Placement[]} */
  #unconfirmed = [];
  #lost = false;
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
      simulation.stop();
      return;
    }
    const same = state.epoch === simulation.epoch && state.heat === this.state?.heat;
    const missed = this.#unconfirmed.filter(({ n }) => n >= state.n);
    if (!same || state.out !== null || state.n + missed.length !== simulation.n) {
      this.#load(state);
      return;
    }
    const { well } = simulation;
    const taken = state.hold === "" && well.held !== "" ? 1 : 0;
    well.queue = [...state.queue.slice(missed.length + taken + (well.piece ? 1 : 0))];
    this.state = state;
    this.#unconfirmed = missed;
    Object.assign(simulation, { gravity: state.gravity, limit: state.limit });
    for (const batch of state.batches) simulation.receive(batch);
    for (const placement of missed) this.connection.send("PLACE", placement);
    if (this.#lost) this.resign();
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

  resign() {
    this.#lost = true;
    this.simulation.stop();
    this.connection.send("USER_GAME_OVER", { epoch: this.simulation.epoch });
  }

  /** @param {WellState["strategy"]} strategy */
  target(strategy) {
    if (this.state) this.state.strategy = strategy;
    this.connection.send("TARGET", { strategy });
  }

  /** @param {WellState} state */
  #load(state) {
    const now = this.now();
    const offset = now - this.connection.clock.now();
    const starts = state.starts + offset;
    if (state.heat !== this.state?.heat || starts > now) {
      this.attack = 0;
      this.since = { n: state.n, time: Math.max(starts, now) };
    }
    this.state = state;
    this.#unconfirmed = [];
    this.#lost = false;
    this.simulation.load({ ...state, starts, due: state.due + offset }, now);
    this.emit("news", { kind: "well" });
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
      const [, , , n, , , , score, lines, attack] = step;
      Object.assign(state, { score, lines });
      this.attack += attack;
      this.#unconfirmed = this.#unconfirmed.filter((placement) => placement.n > n);
      this.emit("news", { kind: "scored", step });
    } else if (step[0] === "out") {
      state.out = step[3];
      this.simulation.stop();
      this.emit("news", { kind: "out" });
    }
  }

  /** @param {Happening} happening */
  #happened(happening) {
    if (happening.kind === "lock") {
      this.#unconfirmed.push(happening.placement);
      this.connection.send("PLACE", happening.placement);
    } else if (happening.kind === "lost") {
      this.resign();
    }
    this.emit("news", happening);
  }
}
