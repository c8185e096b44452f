/** The way into the host's panel of players. The panel itself loads only when it is opened. */

import { hasDialog } from "./dialog.js";

/** @import { Room } from "../net/room.js" */

/**
 * @typedef {{seat: number, name: string, picture: string, bot: boolean}} Player
 * @typedef {object} PlayerAction
 * @property {string} label
 * @property {boolean} [danger]
 * @property {(player: Player) => unknown} run
 * @property {(player: Player) => boolean} [when] Without it, the action is always offered.
 */

/** @type {PlayerAction[]} */
const gameActions = [];

/**
 * Adds one of the game's own actions, such as extra time, to every player's menu.
 * @param {PlayerAction} action
 */
export function addPlayerAction(action) {
  gameActions.push(action);
}

/** @param {Room} room */
export async function openPeople(room) {
  const { openPanel } = await import("./panel/panel.jsx");
  if (!hasDialog()) openPanel({ room, gameActions });
}
