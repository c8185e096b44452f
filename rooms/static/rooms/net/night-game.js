/** The game that a night last sent this page to, so that one that refuses it is not tried for ever. */

import { load, save } from "../ui/storage.js";

/** @typedef {{night: string, game: string, failed: boolean}} NightGame */

const KEY = "night-game";
const last = () => load(KEY, /** @type {NightGame | null} */ (null));

/**
 * @param {string} night
 * @param {string} game
 * @returns {boolean} False if this game has already refused us.
 */
export function tryNightGame(night, game) {
  if (last()?.game === game && last()?.failed) return false;
  save(KEY, { night, game, failed: false });
  return true;
}

/**
 * @param {string} game
 * @returns {string | null} The night that sent us to this game, if one did.
 */
export function giveUpNightGame(game) {
  const sent = last();
  if (sent?.game !== game) return null;
  save(KEY, { ...sent, failed: true });
  return sent.night;
}
