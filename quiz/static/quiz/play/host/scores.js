/** Everyone's points whatever the room is shown, and what the host can change for one player. */

import { confirm, dialog, prompt } from "#rooms/ui/dialog.js";
import { button, fill, h } from "#rooms/ui/dom.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";
import { addPlayerAction } from "#rooms/ui/people.js";
import { whileShown } from "#rooms/ui/while-shown.js";
import { teamName } from "../words.js";
import { command } from "./moves.js";

/** @import { Game } from "../game.js" */
/** @typedef {{seat: number, name: string}} Player */

/** More than anyone reads; the search finds the rest. */
const MOST_ROWS = 100;
const LONGEST_FACTOR = 5;

/** @param {import("../../protocol.js").ScoreRow} [row] A player with no points yet has none. */
function terms(row) {
  const [, score = 0, rank = null, adjustment = 0, factor = 1, team = null] = row ?? [];
  return { score, rank, adjustment, factor, team };
}

/** @type {(game: Game, seat: number) => ReturnType<typeof terms>} */
const termsOf = ({ state }, seat) => terms(state.scores?.players.find((row) => row[0] === seat));

/** @param {Game} game */
function actions(game) {
  const playing = () => game.state.phase !== "finished";
  const teamed = () => playing() && Boolean(game.state.teams);
  return [
    { label: gettext("Adjust points"), symbol: "plus", ask: adjust, when: () => true },
    { label: gettext("Extra time"), symbol: "clock", ask: extraTime, when: playing },
    { label: gettext("Change team"), symbol: "people", ask: changeTeam, when: teamed },
  ].map((action) => ({
    ...action,
    run: (/** @type {Player} */ player) => action.ask(game, player),
  }));
}

/** @param {Game} game */
export function offerPlayerActions(game) {
  for (const action of actions(game)) addPlayerAction(action);
}

/** @type {(game: Game, player: Player) => Promise<void>} */
async function adjust(game, { seat, name }) {
  const typed = await prompt({
    title: gettext("Adjust points for %(name)s", { name }),
    label: gettext("Points to add (negative to take away)"),
    input: { type: "number", step: 1 },
  });
  if (typed === null) return;
  command(game, "ADJUST", { seat, points: termsOf(game, seat).adjustment + Number(typed) });
}

/** @type {(game: Game, player: Player) => Promise<void>} */
async function extraTime(game, { seat, name }) {
  const typed = await prompt({
    title: gettext("Extra time for %(name)s", { name }),
    text: gettext("Other players cannot see this."),
    label: gettext("Multiple of each time limit (1.5 is half as long again)"),
    value: termsOf(game, seat).factor,
    input: { type: "number", min: 1, max: LONGEST_FACTOR, step: "any" },
  });
  if (typed !== null) command(game, "EXTRA_TIME", { seat, factor: Number(typed) });
}

/** @type {(game: Game, player: Player) => Promise<void>} */
async function changeTeam(game, { seat, name }) {
  const current = termsOf(game, seat).team;
  const options = game.state.teams?.map(({ team, name }) =>
    h("option", { value: team, selected: team === current }, name),
  );
  const select = h("select", { autofocus: true }, options);
  const title = gettext("Change team for %(name)s", { name });
  if (await confirm({ title }, h("label", { class: "field" }, gettext("Team"), select))) {
    command(game, "SET_TEAM", { seat, team: Number(select.value) });
  }
}

/** @param {Game} game */
export function openScores(game) {
  const search = h("input", { type: "search", dir: "auto", oninput: draw });
  const rows = h("tbody");
  const rest = h("p", { class: "muted" });
  const columns = [gettext("Rank"), gettext("Name"), gettext("Points"), gettext("Change")];
  const head = h(
    "thead",
    null,
    h(
      "tr",
      null,
      columns.map((name) => h("th", { scope: "col" }, name)),
    ),
  );
  const element = dialog(
    gettext("Scores"),
    [
      h("label", { class: "field" }, gettext("Find a player"), search),
      h("div", { class: "scroll" }, h("table", { class: "table scores" }, head, rows)),
      rest,
    ],
    { wide: true },
  );
  /** @type {Map<number, ReturnType<typeof scoreRow>>} Kept, so that focus survives a redraw. */
  const made = new Map();

  function draw() {
    const scored = new Map(game.state.scores?.players.map((row) => [row[0], row]));
    const wanted = search.value.trim().toLocaleLowerCase();
    const players = [...game.room.roster.values()]
      .filter(({ name }) => name.toLocaleLowerCase().includes(wanted))
      .map((player) => ({ ...player, ...terms(scored.get(player.seat)) }))
      .sort((a, b) => b.score - a.score);
    const focused = document.activeElement;
    const shown = players.slice(0, MOST_ROWS).map((player) => {
      const row = made.get(player.seat) ?? scoreRow(game, player);
      made.set(player.seat, row);
      return row(player);
    });
    fill(rows, shown);
    if (focused instanceof HTMLElement && rows.contains(focused)) focused.focus();
    const more = players.length - shown.length;
    rest.textContent = more ? gettext("and %(count)s more", { count: formatNumber(more) }) : "";
  }

  whileShown(element, (signal) => {
    game.on("change", draw, { signal });
    game.room.on("ROSTER", draw, { signal });
  });
  draw();
}

/**
 * @param {Game} game
 * @param {Player} player
 * @returns {(player: Player & ReturnType<typeof terms>) => HTMLElement} Draws the row.
 */
function scoreRow(game, player) {
  const [rankCell, nameCell, scoreCell] = [
    h("td"),
    h("th", { scope: "row" }),
    h("td", { class: "numeric" }),
  ];
  const buttons = actions(game)
    .filter(({ when }) => when())
    .map(({ label, symbol, run }) =>
      button(label, () => run(player), { kind: "quiet", icon: symbol, iconOnly: true }),
    );
  const row = h("tr", null, rankCell, nameCell, scoreCell, h("td", null, buttons));
  return ({ name, rank, score, adjustment, factor, team }) => {
    const notes = [
      teamName(game, team),
      adjustment !== 0 && `${adjustment > 0 ? "+" : ""}${formatNumber(adjustment)}`,
      factor !== 1 && gettext("Time × %(factor)s", { factor: formatNumber(factor) }),
    ];
    fill(rankCell, rank);
    fill(
      nameCell,
      h("bdi", null, name),
      notes.map((note) => note && h("bdi", { class: "badge" }, note)),
    );
    fill(scoreCell, formatNumber(score));
    return row;
  };
}
