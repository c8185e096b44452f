/** The leaderboard and the podium, for players or for teams. */

import { h, reducedMotion } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { leaderboard } from "#rooms/ui/leaderboard.js";
import { afterGame, podium } from "#rooms/ui/podium.js";
import { arrow, teamName } from "./words.js";

/** @import { Child } from "#rooms/ui/dom.js" */
/** @import { Game } from "./game.js" */
/** @import { Standings } from "../protocol.js" */

/** Long enough to take in the right answer before the ranks move. */
const MOVE_AFTER_MS = 2400;
const HOT_STREAK = 3;
/** Where teams compete, they get most of the room. */
const PLAYERS_BESIDE_TEAMS = 3;

/**
 * Nothing until somebody has scored, as everyone would be first.
 * @param {Game} game
 * @param {Standings | null} standings
 * @param {{most: number, overtaking?: boolean}} options With `overtaking`, rows start where they
 *   stood before the question, and then move.
 */
export function leaders(game, standings, { most, overtaking = false }) {
  const { room, state } = game;
  const { teams = [], players = [] } = standings ?? {};
  if (![...teams, ...players].some(({ score }) => score > 0)) return null;
  const ownTeam = teamName(game, state.me?.team);
  const rows = players.slice(0, teams.length ? PLAYERS_BESIDE_TEAMS : most).map((row) => ({
    ...row,
    gain: state.phase === "reveal" ? row.gained : 0,
    note: [row.streak >= HOT_STREAK && `🔥${row.streak}`, arrow(row.moved)]
      .filter(Boolean)
      .join(" "),
  }));
  const list = leaderboard(rows, { you: room.seat });
  if (overtaking && !reducedMotion()) {
    const before = rows.map((row) => {
      const [score, rank] = [row.score - row.gained, row.rank + row.moved];
      return { ...row, score, rank, gain: 0, note: "" };
    });
    list.update(before.sort((a, b) => a.rank - b.rank || a.seat - b.seat));
    setTimeout(() => list.update(rows), MOVE_AFTER_MS);
  }
  return h(
    "div",
    { class: "leaders stack" },
    teams.length > 0 && [
      h("h2", null, gettext("Teams")),
      leaderboard(teams.slice(0, most), { label: gettext("Teams"), you: ownTeam }).element,
    ],
    h("h2", null, teams.length ? gettext("Top players") : gettext("Leaderboard")),
    list.element,
  );
}

/**
 * The podium; or, in a game that shows no standings, a goodbye.
 * @param {Game} game
 * @param {Standings | null} standings
 * @param {Child} [actions]
 */
export function finale({ room, state: { me } }, standings, actions) {
  if (!standings) {
    const thanks = h("h1", null, gettext("Thanks for playing!"));
    return h("section", { class: "finale stack" }, thanks, afterGame(room, actions));
  }
  const { teams, players, tied } = standings;
  if (teams.length) {
    const you = teams.find(({ team }) => team === me?.team);
    return podium(room, teams, { you, actions, ofTeams: true, wonByScoring: true });
  }
  const you = me?.rank && room.profile ? { ...room.profile, score: me.score, rank: me.rank } : null;
  return podium(room, players, { you, actions, tied, wonByScoring: true });
}
