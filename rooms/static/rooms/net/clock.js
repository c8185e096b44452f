/** Crystals disagree by up to about this much, so a sample grows less certain with age. */
const DRIFT = 20e-6;

/** The room's clock, as well as this device can know it. Times are in milliseconds. */
export class Clock {
  #offset = 0;
  #bound = Number.POSITIVE_INFINITY;
  #sampled = 0;
  #local;

  /** @param {() => number} local A steady local clock. */
  constructor(local) {
    this.#local = local;
  }

  now() {
    return this.fromLocal(this.#local());
  }

  /** @param {number} time A local time, such as an event's `timeStamp`. */
  fromLocal(time) {
    return time + this.#offset;
  }

  /** How far `now()` can be from the room's clock. */
  get error() {
    return this.#bound + (this.#local() - this.#sampled) * DRIFT;
  }

  /**
   * Start again from a time that was true a moment ago.
   * @param {number} roomTime
   */
  reset(roomTime) {
    this.#offset = roomTime - this.#local();
    this.#bound = Number.POSITIVE_INFINITY;
  }

  /**
   * One exchange: sent at a local time, answered at a room time, and back now.
   * @param {number} sent
   * @param {number} roomTime
   */
  sample(sent, roomTime) {
    const received = this.#local();
    const bound = (received - sent) / 2;
    const offset = roomTime - (sent + bound);
    // Two honest ranges overlap. If these do not, the device has slept and the old one is void.
    const contradicts = Math.abs(offset - this.#offset) > bound + this.error + 2;
    if (bound < this.error || contradicts) {
      this.#offset = offset;
      this.#bound = bound;
      this.#sampled = received;
    }
  }
}
