/** @import { Room } from "#rooms/net/room.js" */
/** @import { Found } from "../protocol.js" */

import { pickPlayer } from "./picker.js";

/**
 * Ask for one of a room's players. The server searches, since a large roster is not sent.
 * @param {Room} room
 * @param {string} title
 */
export function findPlayer(room, title) {
  /** @type {(name: string) => Promise<Found[]>} */
  const search = (name) =>
    new Promise((resolve) => {
      const answered = new AbortController();
      /** @param {{name: string, players: Found[]}} found */
      const hear = (found) => {
        if (found.name !== name) return;
        answered.abort();
        resolve(found.players);
      };
      room.on("FOUND_PLAYERS", hear, { signal: answered.signal });
      room.send("FIND_PLAYERS", { name });
    });
  return pickPlayer(title, search);
}
