/** A page's trips from a night to its games, so that one that fails is not tried for ever. */

import { load, save } from "../ui/storage.js";

/** @typedef {{night: string, game: string, failed: boolean}} Trip */

const last = () => load("trip", /** @type {Trip | null} */ (null));

/**
 * @param {string} night
 * @param {string} game
 * @returns {boolean} False if this game has already turned us back.
 */
export function setOut(night, game) {
  if (last()?.game === game && last()?.failed) return false;
  save("trip", { night, game, failed: false });
  return true;
}

/**
 * @param {string} game
 * @returns {string | null} The night that sent us to this game, if one did.
 */
export function turnBack(game) {
  const trip = last();
  if (trip?.game !== game) return null;
  save("trip", { ...trip, failed: true });
  return trip.night;
}
