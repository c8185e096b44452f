/** @import { Motion, Rules, Sides, Step } from "../protocol.js" */
/** @import { Watched } from "../engine/watched.js" */

import { flight } from "./flight.js";

/** A replay's wells at any moment: the steps up to it, applied to empty boards. */
export class Timeline {
  time = 0;
  /** The time of the last step that has loaded. */
  loaded = 0;

  /**
   * @param {Rules} rules
   * @param {Watched[]} wells
   */
  constructor(rules, wells) {
    this.tracks = new Map(wells.map((well) => [well.seat, new Track(rules, well)]));
  }

  /** @param {{steps: Step[], motion: Motion[]}} page the next */
  add({ steps, motion }) {
    for (const each of motion) this.tracks.get(each[1])?.addMotion(each);
    for (const step of steps) this.tracks.get(step[1])?.addStep(step);
    this.loaded = steps.at(-1)?.[2] ?? this.loaded;
  }

  /** @param {number} time */
  seek(time) {
    for (const track of this.tracks.values()) {
      if (time < this.time) track.rewind();
      track.advance(time);
    }
    this.time = time;
  }
}

/** One well's part of a replay. */
class Track {
  /** @type {{due: number, step: Step}[]} */
  #steps = [];
  /** @type {Sides[]} */
  #sides = [];
  /** @type {Map<number, string>} By the piece's number. Version 1 has none. */
  #paths = new Map();
  #applied = 0;
  #sidesApplied = 0;
  /** @type {ReturnType<typeof flight> | null} That of the piece in play. */
  #flight = null;

  /**
   * @param {Rules} rules
   * @param {Watched} well
   */
  constructor(rules, well) {
    this.rules = rules;
    this.well = well;
  }

  /** @param {Motion} motion */
  addMotion(motion) {
    if (motion[0] === "path") this.#paths.set(motion[3], motion[4]);
    else this.#sides.push(motion);
  }

  /** @param {Step} step */
  addStep(step) {
    const steps = this.#steps;
    if (step[0] === "lock" && this.#paths.has(step[3])) {
      // The server raises garbage when it hears of the piece, but the player had it from the spawn.
      let first = steps.length;
      while (steps[first - 1]?.step[0] === "raise" && steps[first - 1].due === step[2]) first -= 1;
      for (const raise of steps.slice(first)) raise.due = steps[first - 1]?.due ?? 0;
    }
    steps.push({ due: step[2], step });
  }

  rewind() {
    this.well.rewind();
    this.#applied = this.#sidesApplied = 0;
    this.#flight = null;
  }

  /** @param {number} time */
  advance(time) {
    const { well } = this;
    for (; this.#sides[this.#sidesApplied]?.[2] <= time; this.#sidesApplied += 1) {
      well.sides = this.#sides[this.#sidesApplied];
    }
    for (; this.#steps[this.#applied]?.due <= time; this.#applied += 1) {
      const { step } = this.#steps[this.#applied];
      well.apply(step);
      well.risenEarly =
        step[0] === "raise" && step[2] > time ? well.risenEarly + step[3].length : 0;
      this.#flight = null;
    }
    const next = this.#steps[this.#applied]?.step;
    const path = next?.[0] === "lock" && this.#paths.get(next[3]);
    if (typeof path !== "string" || next?.[0] !== "lock") return;
    const from = this.#steps[this.#applied - 1]?.due ?? 0;
    // A change in the hold means that the piece now held was the one that came first.
    const putAway = next[14] === well.hold ? "" : next[14];
    this.#flight ??= flight(this.rules, well.board, next[4], path, putAway);
    const piece = this.#flight((time - from) / (next[2] - from));
    if (piece !== well.piece) well.fall(piece);
  }
}
