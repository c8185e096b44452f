/** Third, second, first. Every screen goes by the room's clock, so none gives a place away. */

import { announce } from "./announce.js";
import { confetti } from "./confetti.js";
import { h } from "./dom.js";
import { formatList, gettext } from "./i18n.js";
import { steps, verdict } from "./podium.js";
import { signature } from "./signature.js";
import { drumRoll, play } from "./sound.js";

/** @import { Standing } from "./leaderboard.js" */

/** For each place: how many milliseconds are left when it is named, and the words that lead up. */
const PLACES = [
  { rank: 3, at: 8700, lead: gettext("In third place…") },
  { rank: 2, at: 6500, lead: gettext("In second place…") },
  { rank: 1, at: 3600, lead: gettext("And the winner is…") },
];
/** The words stay this long over the place that they named. */
const APPLAUSE_MS = 1100;

/**
 * Call `draw` with the milliseconds that are left, ten times a second.
 * @param {Standing[]} rows Best first.
 * @param {{loud: boolean, large: boolean, tied: number, score?: (row: Standing) => string}} options
 */
export function ceremony(rows, { loud, large, tied, score }) {
  const taken = (/** @type {number} */ rank) => rows.filter((row) => row.rank === rank);
  const places = PLACES.filter(({ rank }) => taken(rank).length);
  const stand = steps(rows, { tied, score });
  const title = h("h1");
  const look = { class: `curtain ceremony ${large ? "large" : ""}` };
  const element = h("section", look, signature(), title, stand);
  const unnamed = new Set(places);
  /** @type {(typeof PLACES)[number] | undefined} */
  let awaited;

  /** @param {(typeof PLACES)[number]} place */
  function name({ rank }) {
    stand.querySelector(`[data-rank="${rank}"]`)?.classList.add("named");
    const names = taken(rank).map((row) => row.name);
    announce(rank === 1 ? verdict(taken(1)) : formatList(names));
    if (loud) play(rank === 1 ? "fanfare" : "right");
    if (rank !== 1) return;
    title.textContent = verdict(taken(1));
    element.classList.add("won");
    confetti();
  }

  /** @param {number} left */
  function draw(left) {
    const next = places.find(({ at }) => left > at - APPLAUSE_MS);
    if (next && next !== awaited) {
      awaited = next;
      title.textContent = next.lead;
      announce(next.lead);
      if (loud) drumRoll(left - next.at);
    }
    for (const place of unnamed) if (left <= place.at && unnamed.delete(place)) name(place);
  }

  return { element, draw };
}
