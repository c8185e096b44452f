/** What the host can change for one player. */

import { confirm } from "#rooms/ui/dialog.js";
import { h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { promptNumber } from "#rooms/ui/number-prompt.js";
import { command } from "./moves.js";

/** @import { Game } from "../game.js" */
/** @typedef {{seat: number, name: string}} Player */

const LONGEST_FACTOR = 5;

/** @param {import("../../protocol.js").ScoreRow} [row] A player with no points yet has none. */
export function scoreOf(row) {
  const [, score = 0, rank = null, adjustment = 0, factor = 1, team = null] = row ?? [];
  return { score, rank, adjustment, factor, team };
}

/** @type {(game: Game, seat: number) => ReturnType<typeof scoreOf>} */
const scoreAt = ({ state }, seat) => scoreOf(state.scores?.players.find((row) => row[0] === seat));

/** @param {Game} game */
export function playerActions(game) {
  const playing = () => game.state.phase !== "finished";
  const timed = () => playing() && !game.state.sheet;
  const teamed = () => playing() && Boolean(game.state.teams);
  return [
    { label: gettext("Adjust points"), icon: "plus", ask: adjust, when: () => true },
    { label: gettext("Extra time"), icon: "clock", ask: extraTime, when: timed },
    { label: gettext("Change team"), icon: "people", ask: changeTeam, when: teamed },
  ].map((action) => ({
    ...action,
    run: (/** @type {Player} */ player) => action.ask(game, player),
  }));
}

/** @type {(game: Game, player: Player) => Promise<void>} */
async function adjust(game, { seat, name }) {
  const { sheet } = game.state;
  const typed = await promptNumber({
    title: gettext("Adjust points for %(name)s", { name }),
    label: gettext("Points to add (negative to take away)"),
    rules: sheet ? { halves: true } : { whole: true },
  });
  if (typed === null) return;
  const points = scoreAt(game, seat).adjustment + typed * (sheet?.point ?? 1);
  command(game, "ADJUST", { seat, points });
}

/** @type {(game: Game, player: Player) => Promise<void>} */
function extraTime(game, player) {
  return askExtraTime(game, player, scoreAt(game, player.seat).factor);
}

/** @type {(game: Pick<Game, "room">, player: {seat: number, name: string}, factor: number) => Promise<void>} */
export async function askExtraTime(game, { seat, name }, factor) {
  const typed = await promptNumber({
    title: gettext("Extra time for %(name)s", { name }),
    text: gettext("Other players cannot see this."),
    label: gettext("Multiple of each time limit (1.5 is half as long again)"),
    rules: { value: factor, min: 1, max: LONGEST_FACTOR },
  });
  if (typed !== null) command(game, "EXTRA_TIME", { seat, factor: typed });
}

/** @type {(game: Game, player: Player) => Promise<void>} */
async function changeTeam(game, { seat, name }) {
  const current = scoreAt(game, seat).team;
  const options = game.state.teams?.map(({ team, name }) =>
    h("option", { value: team, selected: team === current }, name),
  );
  const select = h("select", { autofocus: true }, options);
  const title = gettext("Change team for %(name)s", { name });
  const wholeGame = h("input", { type: "checkbox", checked: game.state.phase === "lobby" });
  const fields = [
    h("label", { class: "field" }, gettext("Team"), select),
    !wholeGame.checked &&
      h("label", { class: "check" }, wholeGame, gettext("Move their points so far, too")),
  ];
  if (await confirm({ title }, fields)) {
    command(game, "SET_TEAM", { seat, team: Number(select.value), from_now: !wholeGame.checked });
  }
}
