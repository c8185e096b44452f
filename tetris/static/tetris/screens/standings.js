/** The live standings, and the feed of knock-outs. */

/** @import { State } from "../state.js" */

import { fill, h } from "../../rooms/ui/dom.js";
import { gettext } from "../../rooms/ui/i18n.js";
import { leaderboard } from "../../rooms/ui/leaderboard.js";
import { knockOut } from "../format.js";

/**
 * @param {State} state
 * @param {number} most rows
 * @param {AbortSignal} signal
 */
export function standings(state, most, signal) {
  const label = gettext("Standings");
  const board = leaderboard([], { you: state.room.seat, compact: true, label });
  state.follow(() => {
    const { members = [], alive = 0, cut = null } = state.game.standings ?? {};
    const rows = members.slice(0, most).map(({ seat, name, picture, rank, score, state }) => {
      const doomed = cut && state === "playing" && rank > alive - cut.count;
      const note = state === "out" ? gettext("Out") : doomed ? gettext("Drop zone") : undefined;
      return { seat, name, picture, rank, score, note, out: state === "out" };
    });
    board.update(rows);
  }, signal);
  return board.element;
}

/**
 * @param {State} state
 * @param {AbortSignal} signal
 */
export function feed(state, signal) {
  const element = h("ul", { class: "feed plain", "aria-label": gettext("Knock-outs") });
  /** @type {unknown} */
  let drawn;
  state.follow(() => {
    if (drawn === state.game.feed) return;
    drawn = state.game.feed;
    const lines = state.game.feed.map((entry) => h("li", { class: "truncate" }, knockOut(entry)));
    fill(element, lines.reverse());
  }, signal);
  return element;
}
