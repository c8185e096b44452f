/** @import { Room } from "#rooms/net/room.js" */
/** @import { Entry } from "./protocol.js" */

/**
 * Fetches every closed question, page by page, and again after each reconnect.
 * @param {Room} room
 * @param {(entries: Entry[]) => void} draw
 * @returns {{refresh: () => void, stop: () => void}}
 */
export function history(room, draw) {
  /** @type {Entry[]} */
  let known = [];
  const refresh = () => room.send("REVIEW", { offset: 0 });
  const stops = [
    room.on("WELCOME", refresh),
    room.on("REVIEW", ({ offset, total, entries }) => {
      known = [...known.slice(0, offset), ...entries];
      if (entries.length && known.length < total) room.send("REVIEW", { offset: known.length });
      else draw(known);
    }),
  ];
  refresh();
  return {
    refresh,
    stop() {
      for (const stop of stops) stop();
    },
  };
}
