/** @import { Room } from "#rooms/net/room.js" */
/** @import { Entry } from "../protocol.js" */

/**
 * Fetches every closed question, page by page, and again after each reconnect.
 * @template [T=Entry]
 * @param {Room} room
 * @param {(entries: T[]) => void} draw
 * @param {AbortSignal} signal
 * @param {string} [reply] The event that brings the pages.
 * @returns {() => void} Fetches them again.
 */
export function history(room, draw, signal, reply = "REVIEW") {
  /** @type {T[]} */
  let known = [];
  const refresh = () => room.send("REVIEW", { offset: 0 });
  /** @param {{offset: number, total: number, entries: T[]}} page */
  function add({ offset, total, entries }) {
    known = [...known.slice(0, offset), ...entries];
    if (entries.length && known.length < total) room.send("REVIEW", { offset: known.length });
    else draw(known);
  }
  room.on("WELCOME", refresh, { signal });
  room.on(reply, add, { signal });
  refresh();
  return refresh;
}
