/** The leaderboard's own moment, between two questions. */

import { announce } from "#rooms/ui/announce.js";
import { h } from "#rooms/ui/dom.js";
import { gettext, ordinal } from "#rooms/ui/i18n.js";
import { play } from "#rooms/ui/sound.js";
import { chase, leaders } from "../standings.js";
import { arrow, sentences } from "../words.js";

/** Long enough to find oneself before the rows move. */
export const MOVE_AFTER_MS = 700;

/**
 * @param {import("../game.js").Game} game
 * @param {import("../../protocol.js").Standings | null} standings
 * @param {boolean} fresh
 * @param {boolean} loud
 * @returns {import("../scenes.js").Scene}
 */
export function standingsScene(game, standings, fresh, loud) {
  const team = standings?.teams.find(({ team }) => team === game.state.me?.team);
  const { rank } = team ?? game;
  const values = { place: ordinal(rank ?? 0) };
  const place =
    rank &&
    (team ? gettext("Your team is %(place)s", values) : gettext("You are %(place)s", values));
  const moved = team ? 0 : (game.state.me?.moved ?? 0);
  const gap = chase(game, standings, true);
  const own = { class: "own-place card tinted", "data-option": rank === 1 ? 2 : 1 };
  const element = h(
    "section",
    { class: "results standings stack" },
    place && h("div", own, h("h1", null, place, " ", arrow(moved)), gap),
    leaders(game, standings, { most: game.room.seat ? 5 : 6, moveAfter: fresh && MOVE_AFTER_MS }),
  );
  const first = standings?.teams[0] ?? standings?.players[0];
  const lead = first && gettext("In the lead: %(name)s", { name: first.name });
  if (fresh && loud) play("reveal", MOVE_AFTER_MS);
  announce(sentences(lead, place, gap?.textContent));
  return { element };
}
