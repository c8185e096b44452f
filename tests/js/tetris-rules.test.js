import assert from "node:assert/strict";
import { test } from "node:test";
import { Well } from "../../tetris/static/tetris/engine/well.js";
import { readJson, rules } from "./support/tetris.js";

const sorted = (points) => points.toSorted(([x1, y1], [x2, y2]) => x1 - x2 || y1 - y2);

test("every SRS case turns as the table says", () => {
  const cases = readJson("tests/tetris/cases/srs-cases.json");
  assert.equal(cases.length, 400);
  for (const each of cases) {
    const well = new Well(rules, { board: each.board.toReversed().join("") });
    const state = "0R2L".indexOf(each.from_state);
    const [[x, y]] = sorted(each.cells_before);
    const [[dx, dy]] = sorted(rules.pieces[each.piece].states[state]);
    well.piece = { name: each.piece, state, x: x - dx, y: y - dy };
    assert.deepEqual(sorted(well.points), sorted(each.cells_before));
    const kick = well.rotate({ cw: 1, ccw: 3 }[each.direction]);
    assert.deepEqual(sorted(well.points), sorted(each.cells_after ?? each.cells_before));
    assert.equal(kick, each.cells_after ? each.kick_index : null);
  }
});

const shared = readJson("tests/tetris/cases/well-cases.json");
const MOVES = { L: [-1, 0], R: [1, 0], G: [0, -1], D: [0, -1] };
const CHECKS = {
  fit: (well, { fits }) => assert.equal(well.fits(well.piece), fits),
  shift(well, { letter, after }) {
    assert.deepEqual(well.shift(...MOVES[letter]) ? [well.piece.x, well.piece.y] : null, after);
  },
  rotate(well, { letter, piece, after }) {
    const turned = well.rotate({ C: 1, F: 2, A: 3 }[letter]) !== null;
    assert.deepEqual(turned ? well.piece : null, after && { name: piece, ...after });
  },
  spawn(well, { piece, at }) {
    assert.deepEqual(well.spawn(piece) ? [well.piece.x, well.piece.y] : null, at);
  },
  hold(well, { after }) {
    well.spawn(well.queue.shift());
    well.hold();
    const queue = well.queue.join("");
    assert.deepEqual({ piece: well.piece.name, held: well.held, queue }, after);
  },
  lock(well, { cells, cleared, after }) {
    const lock = well.lock();
    assert.deepEqual([lock.cells, lock.cleared, String(well.board)], [cells, cleared, after]);
  },
  garbage({ board }, { holes, fitted, after }) {
    assert.deepEqual([board.raiseGarbage(holes), String(board)], [fitted, after]);
  },
};

for (const [kind, cases] of Object.entries(shared)) {
  for (const each of cases) {
    test(`${kind} agrees with the server: ${each.name}`, () => {
      const well = new Well(rules, { board: each.board, hold: each.held, queue: each.queue });
      well.piece = { name: each.piece, state: each.state, x: each.x, y: each.y };
      CHECKS[kind](well, each);
    });
  }
}
