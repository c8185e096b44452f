/** @import { Room } from "#rooms/net/room.js" */
/** @import { Entry } from "../protocol.js" */

/**
 * Fetches every closed question, page by page, and again after each reconnect.
 * @param {Room} room
 * @param {(entries: Entry[]) => void} draw
 * @param {AbortSignal} signal
 * @returns {() => void} Fetches them again.
 */
export function history(room, draw, signal) {
  /** @type {Entry[]} */
  let known = [];
  const refresh = () => room.send("REVIEW", { offset: 0 });
  /** @param {{offset: number, total: number, entries: Entry[]}} page */
  function add({ offset, total, entries }) {
    known = [...known.slice(0, offset), ...entries];
    if (entries.length && known.length < total) room.send("REVIEW", { offset: known.length });
    else draw(known);
  }
  room.on("WELCOME", refresh, { signal });
  room.on("REVIEW", add, { signal });
  refresh();
  return refresh;
}
