/** @import { Action } from "../engine/simulation.js" */
/** @typedef {Exclude<Action, "step"> | "target" | "restart"} Command */
/** @typedef {Record<Command, string[]>} Bindings */

/**
 * Keys are `KeyboardEvent.code`, a position whatever the layout. `Pad0` is a button and `Axis0-`
 * a stick direction of the standard gamepad.
 * @type {Bindings}
 */
export const DEFAULT_BINDINGS = {
  left: ["ArrowLeft", "Numpad4", "Pad14", "Axis0-"],
  right: ["ArrowRight", "Numpad6", "Pad15", "Axis0+"],
  soft: ["ArrowDown", "Numpad2", "Pad13", "Axis1+"],
  hard: ["Space", "Numpad8", "Pad12"],
  clockwise: ["ArrowUp", "KeyX", "Pad1"],
  anticlockwise: ["KeyZ", "Pad0"],
  half: ["KeyA", "Pad3"],
  hold: ["KeyC", "ShiftLeft", "Pad4", "Pad5"],
  target: ["KeyT", "Pad2"],
  restart: ["KeyR", "Pad8"],
};

/**
 * @param {Bindings} bindings
 * @param {string} code
 */
export function commandFor(bindings, code) {
  const commands = /** @type {Command[]} */ (Object.keys(bindings));
  return commands.find((command) => bindings[command].includes(code));
}

/**
 * The key to name for a command: the last that the player added, or else the first.
 * @param {Bindings} bindings
 * @param {Command} command
 * @returns {string | undefined}
 */
export function chosenKey(bindings, command) {
  const codes = bindings[command];
  const places = codes.map((code) => DEFAULT_BINDINGS[command].indexOf(code));
  // An added key goes last, so it is either no default, or a default out of its order.
  const inOrder = (/** @type {number} */ place, /** @type {number} */ index) =>
    place > (places[index - 1] ?? -1);
  return places.every(inOrder) ? codes[0] : codes.at(-1);
}

/**
 * Give `code` to one command, or to none, taking it from any other.
 * @param {Bindings} bindings
 * @param {string} code
 * @param {Command | null} command
 */
export function bind(bindings, code, command) {
  const previous = commandFor(bindings, code);
  if (previous) bindings[previous] = bindings[previous].filter((other) => other !== code);
  if (command) bindings[command] = [...bindings[command], code];
}
