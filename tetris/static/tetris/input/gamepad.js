/** @import { Keys } from "./keyboard.js" */

/** How far a stick must lean. Half way is past the drift of a worn one. */
const LEAN = 0.5;

/** Turns the state of gamepads, which can only be polled, into presses and releases. */
export class Gamepads {
  /** @type {Set<string> | null} What is down at the first poll was pressed for something else. */
  #down = null;

  /** @param {Pick<Keys, "down" | "up"> & Partial<Pick<Keys, "held">>} keys */
  constructor(keys) {
    this.keys = keys;
  }

  /**
   * @param {(Gamepad | null)[]} pads
   * @param {number} now
   */
  poll(pads, now) {
    /** @type {Map<string, number>} */
    const pressed = new Map();
    for (const pad of pads) {
      if (!pad) continue;
      const at = Math.min(pad.timestamp, now);
      for (const [index, button] of pad.buttons.entries()) {
        if (button.pressed) pressed.set(`Pad${index}`, at);
      }
      for (const [index, lean] of pad.axes.entries()) {
        if (Math.abs(lean) > LEAN) pressed.set(`Axis${index}${lean < 0 ? "-" : "+"}`, at);
      }
    }
    // Chrome 92's list of gamepads is no array.
    const changed = Math.min(now, Math.max(0, ...Array.from(pads, (pad) => pad?.timestamp ?? 0)));
    if (!this.#down) for (const code of pressed.keys()) this.keys.held?.(code, now);
    const before = this.#down ?? new Set(pressed.keys());
    this.#down = new Set(pressed.keys());
    for (const code of before) if (!pressed.has(code)) this.keys.up(code, changed);
    for (const [code, at] of pressed) if (!before.has(code)) this.keys.down(code, at);
  }
}
