/** Homework as every view holds it. */

import { formatMoment } from "#rooms/ui/i18n.js";

/** @import { Events, Homework } from "../../protocol.js" */
/** @typedef {import("#rooms/net/room.js").Room<Events>} Room */

/**
 * Keeps `state` up to date, and calls `changed` after each change.
 * @param {Room} room
 * @param {Homework} state
 * @param {() => void} changed
 */
export function follow(room, state, changed) {
  /** @param {Partial<Homework>} news */
  function take(news) {
    Object.assign(state, news);
    changed();
  }
  room.on("WELCOME", (welcome) => take(welcome.state));
  room.on("HOMEWORK", take);
  room.on("WORK", (work) => take({ work }));
  room.on("HEADCOUNT", (headcount) => take({ headcount }));
  // Whatever came while this code was loading has been missed.
  room.send("LOOK");
}

/**
 * The server's time of day, since a device's own may be wrong.
 * @type {(room: Room, state: Homework) => number}
 */
export const wallNow = (room, state) => room.clock.now() + state.offset;

/** @param {number} moment It is written in the reader's own zone. */
export const dayAndTime = (moment) =>
  formatMoment(moment, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
