/** @import { Step } from "../protocol.js" */
/** @import { Watched } from "./watched.js" */

/** A replay's wells at any moment: the steps up to it, applied to empty boards. */
export class Timeline {
  /** @type {Step[]} In order of time. More may be appended as they load. */
  steps = [];
  time = 0;
  #applied = 0;

  /** @param {Watched[]} wells */
  constructor(wells) {
    this.wells = new Map(wells.map((well) => [well.seat, well]));
  }

  /** @param {number} time */
  seek(time) {
    if (time < this.time) {
      for (const well of this.wells.values()) well.rewind();
      this.#applied = 0;
    }
    this.time = time;
    for (; this.steps[this.#applied]?.[2] <= time; this.#applied += 1) {
      const step = this.steps[this.#applied];
      this.wells.get(step[1])?.apply(step);
    }
  }
}
