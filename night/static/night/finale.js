/** The end of the night: third, second and first, and then the podium that stays. */

import { ceremony } from "#rooms/ui/ceremony.js";
import { h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { podium } from "#rooms/ui/podium.js";
import { whileShown } from "#rooms/ui/while-shown.js";
import { nightPoints } from "./standings.js";

/** @import { Room } from "#rooms/net/room.js" */
/** @import { Board, Leader } from "./protocol.js" */

const TICK_MS = 100;

/** @param {{score: number}} row */
const score = (row) => nightPoints(row.score);

/** @type {(room: Room, board: Board, done: () => void) => HTMLElement} */
export function namePlaces(room, { leaders, tied, podium_ends }, done) {
  const shared = room.view !== "play";
  const { element, draw } = ceremony(leaders, { tied, score, loud: shared, large: shared });
  const left = () => podium_ends - room.clock.now();
  draw(left());
  return whileShown(element, (signal) => {
    const ticking = setInterval(() => (left() > 0 ? draw(left()) : done()), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticking));
  });
}

/** @type {(room: Room, board: Board, you: Leader | null, celebrated: boolean) => HTMLElement} */
export function finale(room, { leaders, tied }, you, celebrated) {
  const winners = leaders.filter((leader) => leader.rank === 1);
  const name = `\u2068${winners[0]?.name}\u2069`;
  const rows = leaders.map((leader) => ({ ...leader, gain: 0 }));
  const title = winners.length === 1 ? gettext("%(name)s wins the night!", { name }) : undefined;
  const options = { title, you, tied, score, celebrated, wonByScoring: true };
  return h("div", { class: "grand contents" }, podium(room, rows, options));
}
