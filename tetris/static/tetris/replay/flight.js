/** @import { Board } from "../engine/board.js" */
/** @import { Piece } from "../engine/well.js" */
/** @import { Rules } from "../protocol.js" */

import { Well } from "../engine/well.js";

/** @type {Record<string, (well: Well) => unknown>} */
const MOVES = {
  L: (well) => well.shift(-1, 0),
  R: (well) => well.shift(1, 0),
  G: (well) => well.shift(0, -1),
  D: (well) => well.shift(0, -1),
  C: (well) => well.rotate(1),
  F: (well) => well.rotate(2),
  A: (well) => well.rotate(3),
};
/** A key that is held repeats about this much faster than a new one is pressed. */
const REPEAT = 0.25;

/**
 * Where a piece was on its way. A path has the moves but not their times, so they share the
 * piece's time between them.
 * @param {Rules} rules
 * @param {Board} board as it was when the piece spawned
 * @param {string} name
 * @param {string} path
 * @param {string} putAway the piece that was held to get this one, if any
 * @returns {(progress: number) => Piece | null} from 0 at its spawn to 1 at its lock
 */
export function flight(rules, board, name, path, putAway) {
  const well = Object.assign(new Well(rules), { board });
  /** @type {{from: number, piece: Piece | null}[]} */
  const poses = [];
  let length = 0;
  /** @param {number} wait */
  function pose(wait) {
    length += poses.length ? wait : 0;
    poses.push({ from: length, piece: well.piece });
  }

  for (const piece of putAway + name) {
    well.spawn(piece);
    pose(1);
  }
  for (const [index, letter] of [...path.replace("H", "")].entries()) {
    MOVES[letter](well);
    pose(letter !== "G" && letter === path[index - 1] ? REPEAT : 1);
  }
  return (progress) => poses.findLast(({ from }) => from <= progress * (length + 1))?.piece ?? null;
}
