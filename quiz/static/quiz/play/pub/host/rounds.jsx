import { gettext } from "#rooms/ui/i18n.js";
import { roundTitle } from "../../words.js";

/** @import { Game } from "../../game.js" */

/** @type {(game: Game) => number[]} */
export const playedRounds = ({ state }) => Object.keys(state.desk?.played ?? {}).map(Number);

/** @type {(game: Game, round: number) => preact.VNode} */
export const roundOption = (game, round) => (
  <option key={round} value={round}>
    {roundTitle(game, round)}
  </option>
);

/**
 * One of the rounds that have been played, once there is a choice.
 * @param {{game: Game, round: number, choose: (round: number) => void}} props
 */
export function RoundChoice({ game, round, choose }) {
  const rounds = playedRounds(game);
  if (rounds.length < 2) return null;
  return (
    <label class="field">
      {gettext("Round")}
      <select value={round} onChange={(event) => choose(Number(event.currentTarget.value))}>
        {rounds.map((each) => roundOption(game, each))}
      </select>
    </label>
  );
}
