/** The podium's ten seconds, by the game's countdown. */

import { ceremony } from "#rooms/ui/ceremony.js";
import { inColours } from "../standings.js";
import { follow } from "./countdown.js";

/** @import { Standing } from "#rooms/ui/leaderboard.js" */

/**
 * @param {import("../game.js").Game} game
 * @param {import("../../protocol.js").Standings} standings
 * @param {boolean} loud
 * @returns {import("../scenes.js").Scene}
 */
export function podiumScene(game, { teams, players, tied }, loud) {
  const rows = /** @type {Standing[]} */ (teams.length ? inColours(teams) : players);
  const options = { loud, large: game.room.view !== "play", tied: teams.length ? 0 : tied };
  const { element, draw } = ceremony(rows, options);
  follow(game, element, draw);
  return { element };
}
