/** The leaderboard and the podium, for players or for teams. */

import { h, reducedMotion } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { leaderboard } from "#rooms/ui/leaderboard.js";
import { afterGame, podium } from "#rooms/ui/podium.js";
import { teamTint } from "./rules.js";
import { arrow, points, teamName } from "./words.js";

/** @import { Child } from "#rooms/ui/dom.js" */
/** @import { Game } from "./game.js" */
/** @import { Standing } from "#rooms/ui/leaderboard.js" */
/** @import { Standings } from "../protocol.js" */

const COUNT_UP_STEPS = 12;
const COUNT_UP_STEP_MS = 60;
const HOT_STREAK = 3;
/** Where teams compete, they get most of the room. */
const PLAYERS_BESIDE_TEAMS = 3;

/** @type {Standings["teams"]} As this page last showed them: the server does not say how they moved. */
let shownTeams = [];

/** @param {Standings["teams"]} teams Each gets the colour and shape that it had in the lobby. */
export const inColours = (teams) => teams.map((row) => ({ ...row, tint: teamTint(row.team) }));

/**
 * Nothing until somebody has scored, as everyone would be first.
 * @param {Game} game
 * @param {Standings | null} standings
 * @param {{most: number, moveAfter?: number | false}} options With `moveAfter`, rows stand for so
 *   many milliseconds where they stood before, and then move.
 */
export function leaders(game, standings, { most, moveAfter = false }) {
  const { room, state } = game;
  const { teams = [], players = [] } = standings ?? {};
  if (![...teams, ...players].some(({ score }) => score > 0)) return null;
  const ownTeam = teamName(game, state.me?.team);
  const rows = players.slice(0, teams.length ? PLAYERS_BESIDE_TEAMS : most).map((row) => ({
    ...row,
    gain: state.phase === "finished" ? 0 : row.gained,
    note: [row.streak >= HOT_STREAK && `🔥${row.streak}`, arrow(row.moved)]
      .filter(Boolean)
      .join(" "),
  }));
  const list = leaderboard(rows, { you: room.seat });
  const teamRows = inColours(teams.slice(0, most));
  const teamList = leaderboard(teamRows, { label: gettext("Teams"), you: ownTeam });
  if (moveAfter && !reducedMotion()) {
    /** @param {Standings["players"][number]} row */
    const earlier = ({ score, gained, rank, moved }) => ({
      score: score - gained,
      rank: rank + moved,
    });
    overtake(list, rows, earlier, moveAfter);
    /** @param {Standings["teams"][number]} row */
    const shown = (row) => shownTeams.find(({ team }) => team === row.team) ?? row;
    overtake(teamList, teamRows, shown, moveAfter);
  }
  shownTeams = teams;
  return h(
    "div",
    { class: `leaders stack ${teams.length ? "of-teams" : ""}` },
    teams.length > 0 && [h("h2", null, gettext("Teams")), teamList.element],
    h("h2", null, teams.length ? gettext("Top players") : gettext("Leaderboard")),
    list.element,
  );
}

/**
 * How far a player, or their team, is behind the next. Only those on the leaderboard are named.
 * @param {Game} game
 * @param {Standings | null} standings
 * @param {boolean} [brief] Under a line that already speaks of the team.
 */
export function chase({ state: { me } }, standings, brief) {
  if (!me || !standings) return null;
  const team = standings.teams.find(({ team }) => team === me.team);
  const { score } = team ?? me;
  const rows = /** @type {Standing[]} */ (team ? standings.teams : standings.players);
  const next = rows.findLast((row) => row.score > score);
  const gap = team ? next && next.score - score : me.behind;
  if (!gap) return null;
  const values = { points: points(gap), name: `\u2068${next?.name}\u2069` };
  let text = gettext("%(points)s behind the next player", values);
  if (team && !brief) text = gettext("Your team is %(points)s behind %(name)s", values);
  else if (next?.score === score + gap) text = gettext("%(points)s behind %(name)s", values);
  return h("p", { class: "chase" }, text);
}

/**
 * The scores count up, and then the rows change places.
 * @param {ReturnType<typeof leaderboard>} list
 * @param {Standing[]} rows
 * @param {(row: any) => {score: number, rank: number}} past
 * @param {number} delay
 */
function overtake(list, rows, past, delay) {
  const before = rows.map((row) => ({ row, ...past(row) })).sort((a, b) => a.rank - b.rank);
  /** @param {number} step */
  function count(step) {
    if (step > COUNT_UP_STEPS) return list.update(rows);
    const partWay = before.map(({ row, score, rank }) => {
      const won = Math.round(((row.score - score) * step) / COUNT_UP_STEPS);
      return { ...row, rank, score: score + won, gain: step && row.gain, note: "" };
    });
    list.update(partWay);
    setTimeout(count, step ? COUNT_UP_STEP_MS : delay, step + 1);
  }
  count(0);
}

/**
 * The podium; or, in a game that shows no standings, a goodbye.
 * @param {Game} game
 * @param {Standings | null} standings
 * @param {Child} [actions]
 */
export function finale({ room, state: { me, settings, scored, sheet } }, standings, actions) {
  if (!standings) {
    const thanks = h("h1", null, scored ? gettext("Thanks for playing!") : gettext("Thank you!"));
    return h("section", { class: "finale stack" }, thanks, afterGame(room, actions));
  }
  const { teams, players, tied } = standings;
  const common = { actions, wonByScoring: true, celebrated: settings.show && !sheet };
  if (teams.length) {
    const you = teams.find(({ team }) => team === me?.team);
    return podium(room, inColours(teams), { ...common, you, ofTeams: true });
  }
  const you = me?.rank && room.profile ? { ...room.profile, score: me.score, rank: me.rank } : null;
  return podium(room, players, { ...common, you, tied });
}
