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

/** @returns {typeof DEFAULTS} */
export function stored() {
  const chosen = { ...structuredClone(DEFAULTS), ...load(KEY, {}) };
  // With neither, a phone could not play.
  return { ...chosen, buttons: chosen.buttons || !chosen.gestures };
}

export const preferences = stored();

/**
 * Change what is stored, not this tab's copy, which another tab may have overtaken.
 * @param {Partial<typeof DEFAULTS>} changes
 */
export function prefer(changes) {
  save(KEY, { ...stored(), ...changes });
  refresh();
}

function refresh() {
  Object.assign(preferences, stored());
  dispatchEvent(new Event("preferenceschange"));
}

addEventListener("storage", ({ key }) => key?.endsWith(KEY) && refresh());
