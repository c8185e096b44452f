/** Every team, from last to first. The host names the top places one by one. */

import { announce } from "#rooms/ui/announce.js";
import { h, reducedMotion, setVars } from "#rooms/ui/dom.js";
import { formatScore, gettext, ngettext, ordinal } from "#rooms/ui/i18n.js";
import { leaderboard } from "#rooms/ui/leaderboard.js";
import { play, tone } from "#rooms/ui/sound.js";
import { whileShown } from "#rooms/ui/while-shown.js";
import { arrow } from "../words.js";
import { sheetOf } from "./state.js";

/** @import { Game } from "../game.js" */
/** @import { Summary } from "../../protocol.js" */

/** Time to read out a name and a score, and less in a full house, so that the roll stays short. */
const ROW_MS = 1500;
const ROLL_MS = 20_000;
/** The most teams for one column, for two, and so on. A projector has room for 15 rows or so. */
const COLUMNS = [8, 24, 42, 64, 90, Infinity];
const ROWS_BESIDE_PODIUM = 20;
/** Beyond this many teams, a row has only its rank, name and score. */
const ROOMY = 24;

/** The round whose standings have rolled in. They do not again after a break or a tie-break. */
let rolled = -1;

/**
 * @param {Game} game
 * @param {Summary} summary
 * @param {boolean} loud
 * @returns {Required<import("../scenes.js").Scene> | null} Null if there are no standings to show.
 */
export function ladder(game, { standings, round, final }, loud) {
  if (!standings?.players.length) return null;
  const teams = standings.players;
  const roomy = teams.length <= ROOMY && !final;
  const rows = teams.map((team) => {
    const playedOff = teams.some(({ score, rank }) => score === team.score && rank !== team.rank);
    const notes = [
      playedOff && teams.length <= ROOMY && gettext("Tie-break"),
      roomy && game.state.jokers?.seats.includes(team.seat) && gettext("Joker"),
      roomy && arrow(team.moved),
    ];
    return { ...team, gain: roomy ? team.gained : 0, note: notes.filter(Boolean).join(" ") };
  });
  const list = leaderboard(rows, { you: game.room.seat, label: gettext("Standings") }).element;
  const columns = final
    ? Math.ceil(teams.length / ROWS_BESIDE_PODIUM)
    : COLUMNS.findIndex((most) => teams.length <= most) + 1;
  list.classList.add("ladder", teams.length <= ROOMY ? "roomy" : "dense");
  setVars(list, { "--columns": columns, "--rows": Math.ceil(teams.length / columns) });
  const unlisted = game.room.roster.count - teams.length;
  const more = unlisted > 0 && ngettext("and %(count)s more", "and %(count)s more", unlisted);
  const element = h("div", { class: "stack all-teams" }, list, more && h("p", null, more));

  const rolling = !final && round !== rolled && !reducedMotion();
  rolled = round;
  let { veiled } = sheetOf(game);
  // The teams before this one in the list have yet to roll in.
  let reached = rolling ? teams.length : 0;

  function draw() {
    for (const [nth, item] of [...list.children].entries()) {
      item.classList.toggle("veiled", nth < reached || teams[nth].rank <= veiled);
    }
  }

  function rollOn() {
    if (!reached || teams[--reached].rank <= veiled) return;
    if (loud) tone({ note: 84 - Math.round((24 * reached) / teams.length), length: 90 });
    draw();
    follow(teams[reached]);
  }

  /** @param {(typeof teams)[number]} team The host reads it out, from a phone that holds few rows. */
  function follow(team) {
    if (game.room.view === "host")
      list.children[teams.indexOf(team)].scrollIntoView({ block: "nearest" });
  }

  function update() {
    const now = sheetOf(game).veiled;
    const named = teams.filter(({ rank }) => now < rank && rank <= veiled);
    if (now !== veiled) [veiled, reached] = [now, 0];
    for (const { rank, name, score } of named)
      announce(`${ordinal(rank)}: ${name}, ${formatScore(score)}`);
    if (named.length && loud) play(veiled ? "right" : "fanfare");
    draw();
    if (named.length) follow(named[0]);
  }

  whileShown(element, (signal) => {
    const roll = setInterval(rollOn, Math.min(ROW_MS, ROLL_MS / teams.length));
    signal.addEventListener("abort", () => clearInterval(roll));
  });
  draw();
  return { element, update };
}
