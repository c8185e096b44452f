/** How this device plays. Everything reads the one object, so a change applies at once. */

import { load, save } from "#rooms/ui/storage.js";
import { DEFAULT_BINDINGS } from "./input/bindings.js";

const KEY = "tetris-preferences-1";

export const DEFAULTS = {
  das: 133,
  arr: 10,
  softDrop: 30,
  bindings: DEFAULT_BINDINGS,
  buttons: true,
  gestures: true,
  ghost: true,
  effects: true,
  colourBlind: false,
};

/** @type {typeof DEFAULTS} */
export const preferences = { ...structuredClone(DEFAULTS), ...load(KEY, {}) };

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  save(KEY, Object.assign(preferences, changes));
  dispatchEvent(new Event("preferenceschange"));
}
