/** Reading where a pub quiz stands. */

/** @import { Shown } from "../../types/type.js" */
/** @import { Game } from "../game.js" */
/** @import { Sheet } from "../../protocol.js" */

/** @type {(game: Game) => Sheet} */
export const sheetOf = ({ state }) => /** @type {Sheet} */ (state.sheet);

/**
 * @param {Game} game
 * @param {number} turn
 * @returns {Shown | null} Null while its box is on the way.
 */
export function turnTo(game, turn) {
  const asked = sheetOf(game).asked.find((each) => each.turn === turn);
  return asked ? game.turnTo({ ...asked, at: 0 }) : null;
}

/** @type {(game: Game, seats: number[]) => string[]} Of those whom this screen knows. */
export const namesOf = ({ room }, seats) =>
  seats.flatMap((seat) => room.roster.get(seat)?.name ?? []);

/** @type {(game: Game) => boolean} */
export const isLastRound = (game) => sheetOf(game).round === game.state.rounds.length - 1;
