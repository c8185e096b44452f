/** @import { NamedScore, Score, Scores, Standings } from "../protocol.js" */

/**
 * Bring the standings up to date.
 * @param {Standings} standings
 * @param {Scores} news
 */
export function applyScores(standings, { scores, alive, teams = [] }) {
  const listed = new Map(standings.members.map((member) => [member.seat, member]));
  /** @type {(row: Score | NamedScore, index: number) => object} */
  const member = ([seat, score, lines, name, picture], index) => {
    const known = listed.get(seat) ?? { seat, name, picture, state: "playing" };
    return { ...known, rank: index + 1, score, lines };
  };
  Object.assign(standings, { members: scores.map(member), alive, teams });
}
