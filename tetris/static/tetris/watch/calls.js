/** @import { State } from "../state.js" */

import { formatClock, gettext } from "#rooms/ui/i18n.js";

/**
 * Why nobody is playing yet, while a match on show waits for its players to say they are ready.
 * @param {State} state
 */
export function readyCall({ game: { bracket }, room }) {
  const deadlines = bracket?.matches.flatMap(({ ready_by }) => ready_by ?? []) ?? [];
  if (!deadlines.length) return "";
  const seconds = Math.max(0, Math.ceil((Math.min(...deadlines) - room.clock.now()) / 1000));
  const time = formatClock(seconds * 1000);
  return gettext("Waiting for the players to press “I’m ready” · %(time)s", { time });
}
