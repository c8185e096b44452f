/** Everyone's points, whatever the room is shown. */

import { useSignal } from "@preact/signals";
import { Button } from "#rooms/components/controls.jsx";
import { openDialog } from "#rooms/components/embed.jsx";
import { Search } from "#rooms/components/fields.jsx";
import { useRedraw } from "#rooms/components/hooks.js";
import { formatNumber, formatScore, gettext, isolate, ngettext, pgettext } from "#rooms/ui/i18n.js";
import { teamName } from "../words.js";
import { playerActions, scoreOf } from "./player-actions.js";

/** @import { Game } from "../game.js" */

/** More than anyone reads; the search finds the rest. */
const MOST_ROWS = 100;

/** @param {Game} game */
export function openScores(game) {
  openDialog(gettext("Scores"), () => <Scores game={game} />, { wide: true });
}

/** @param {{game: Game}} props */
function Scores({ game }) {
  useRedraw(game, "change");
  const search = useSignal("");
  const scored = new Map(game.state.scores?.players.map((row) => [row[0], row]));
  const players = game.room.roster
    .search(search.value)
    .map((player) => ({ ...player, ...scoreOf(scored.get(player.seat)) }))
    .sort((a, b) => b.score - a.score);
  const more = players.length - MOST_ROWS;
  return (
    <>
      <Search label={gettext("Find a player")} text={search} />
      <div class="scroll">
        <table class="table scores">
          <thead>
            <tr>
              <th scope="col">{gettext("Rank")}</th>
              <th scope="col">{gettext("Name")}</th>
              <th scope="col">{gettext("Points")}</th>
              <th scope="col">{pgettext("column for adjusting a score", "Change")}</th>
            </tr>
          </thead>
          <tbody>
            {players.slice(0, MOST_ROWS).map((player) => (
              <Row key={player.seat} game={game} player={player} />
            ))}
          </tbody>
        </table>
      </div>
      {more > 0 && (
        <p class="muted">{ngettext("and %(count)s more", "and %(count)s more", more)}</p>
      )}
    </>
  );
}

/** @param {{game: Game, player: {seat: number, name: string} & ReturnType<typeof scoreOf>}} props */
function Row({ game, player }) {
  const { name, rank, score, adjustment, factor, team } = player;
  const notes = [
    teamName(game, team),
    adjustment !== 0 && isolate(`${adjustment > 0 ? "+" : ""}${formatScore(adjustment)}`),
    factor !== 1 && gettext("Time × %(factor)s", { factor: formatNumber(factor) }),
  ];
  return (
    <tr>
      <td>{rank}</td>
      <th scope="row">
        <bdi>{name}</bdi>
        {notes.map((note) => note && <bdi class="badge">{note}</bdi>)}
      </th>
      <td class="numeric">{formatScore(score)}</td>
      <td>
        {playerActions(game).map(
          ({ label, icon, run, when }) =>
            when() && (
              <Button label={label} icon={icon} kind="quiet" iconOnly onClick={() => run(player)} />
            ),
        )}
      </td>
    </tr>
  );
}
