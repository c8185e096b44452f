/** @import { Action } from "../engine/simulation.js" */
/** @typedef {{x: number, y: number, at: number}} Touch in cells, y downwards */

/** A finger that strays less than this many cells has tapped. */
const TAP = 0.6;
/** Cells a millisecond: a flick is about three times as fast as a careful drag. */
const FLICK = 0.03;
/** A flick is judged on the end of the stroke, so that one may follow a drag. */
const RECENT = 100;
/** Cells that a flick must cover. */
const REACH = 1.5;

/**
 * One stroke of a finger. Drag to move or to lower the piece, flick down to drop it, flick up to
 * hold, and tap to turn.
 */
export class Gesture {
  #moved = false;

  /**
   * @param {Touch} start
   * @param {Action} turn what a tap here means
   * @param {(action: Action, at: number) => void} act
   */
  constructor(start, turn, act) {
    this.turn = turn;
    this.act = act;
    this.start = start;
    this.anchor = { ...start };
    this.trail = [start];
  }

  /** @param {Touch} touch */
  move(touch) {
    const { anchor, start } = this;
    const { dx, dy } = this.#follow(touch);
    this.#moved ||= Math.hypot(touch.x - start.x, touch.y - start.y) > TAP;
    // Only the main direction counts, so a crooked flick cannot slip into the next column.
    if (Math.abs(dy) > Math.abs(dx)) {
      anchor.x = touch.x;
      anchor.y = Math.min(anchor.y, touch.y);
      for (; touch.y - anchor.y >= 1; anchor.y += 1) this.act("step", touch.at);
    } else {
      anchor.y = touch.y;
      for (; touch.x - anchor.x >= 1; anchor.x += 1) this.act("right", touch.at);
      for (; anchor.x - touch.x >= 1; anchor.x -= 1) this.act("left", touch.at);
    }
  }

  /** @param {Touch} touch */
  end(touch) {
    const { dx, dy, time } = this.#follow(touch);
    const flicked = Math.abs(dy) > Math.max(REACH, Math.abs(dx), FLICK * time);
    if (flicked) this.act(dy > 0 ? "hard" : "hold", touch.at);
    else if (!this.#moved) this.act(this.turn, touch.at);
  }

  /**
   * How far the finger has gone lately.
   * @param {Touch} touch
   */
  #follow(touch) {
    const { trail } = this;
    while (trail.length > 1 && touch.at - trail[0].at > RECENT) trail.shift();
    const [from] = trail;
    trail.push(touch);
    return { dx: touch.x - from.x, dy: touch.y - from.y, time: touch.at - from.at };
  }
}
