/** Third, second, first. Every screen goes by the room's clock, so none gives a place away. */

import { announce } from "#rooms/ui/announce.js";
import { confetti } from "#rooms/ui/confetti.js";
import { h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { steps, verdict } from "#rooms/ui/podium.js";
import { drumRoll, play } from "#rooms/ui/sound.js";
import { follow } from "./countdown.js";

/** @import { Standing } from "#rooms/ui/leaderboard.js" */

/** For each place: how many milliseconds are left when it is named, and the words that lead up. */
const PLACES = [
  { rank: 3, at: 8700, lead: gettext("In third place…") },
  { rank: 2, at: 6500, lead: gettext("In second place…") },
  { rank: 1, at: 3600, lead: gettext("And the winner is…") },
];
/** The words stay this long over the place that they named. */
const APPLAUSE_MS = 1100;

/**
 * @param {import("../game.js").Game} game
 * @param {import("../../protocol.js").Standings} standings
 * @param {boolean} loud
 * @returns {import("../scenes.js").Scene}
 */
export function podiumScene(game, { teams, players, tied }, loud) {
  const rows = /** @type {Standing[]} */ (teams.length ? teams : players);
  const taken = (/** @type {number} */ rank) => rows.filter((row) => row.rank === rank);
  const places = PLACES.filter(({ rank }) => taken(rank).length);
  const stand = steps(rows, { tied: teams.length ? 0 : tied });
  const title = h("h1", { dir: "auto" });
  const element = h("section", { class: "curtain ceremony" }, title, stand);
  const unnamed = new Set(places);
  /** @type {(typeof PLACES)[number] | undefined} */
  let awaited;

  /** @param {(typeof PLACES)[number]} place */
  function name({ rank }) {
    stand.querySelector(`[data-rank="${rank}"]`)?.classList.add("named");
    const names = taken(rank).map((row) => row.name);
    announce(rank === 1 ? verdict(taken(1)) : names.join(", "));
    if (loud) play(rank === 1 ? "fanfare" : "right");
    if (rank !== 1) return;
    title.textContent = verdict(taken(1));
    element.classList.add("won");
    confetti();
  }

  follow(game, element, (left) => {
    const next = places.find(({ at }) => left > at - APPLAUSE_MS);
    if (next && next !== awaited) {
      awaited = next;
      title.textContent = next.lead;
      announce(next.lead);
      if (loud) drumRoll(left - next.at);
    }
    for (const place of unnamed) if (left <= place.at && unnamed.delete(place)) name(place);
  });
  return { element };
}
