import assert from "node:assert/strict";
import { test } from "node:test";
import { seated, wellState } from "./support/tetris.js";

/** A player who has dropped T, I, L (holding O) and J, a second apart. */
function played(well) {
  const table = seated(well);
  const locks = [];
  table.player.on("news", (news) => news.kind === "lock" && locks.push(news));
  for (const n of [0, 1, 2, 3]) {
    if (n === 2) table.tap("hold", 2500);
    table.tap("hard", 1000 * (n + 1));
  }
  const confirm = (n, cells = locks[n].cells) =>
    table.hear("STEP", { step: ["lock", 1, 0, n, locks[n].piece, cells, [], 0, 0, 0] });
  /** The server's well after the first piece. */
  const afterOne = (changes) =>
    wellState({ n: 1, board: locks[1].before, queue: "IOLJSZTIOLJSZ", ...changes });
  table.sent.length = 0;
  return { ...table, confirm, afterOne };
}

const RESTART = { epoch: 9, starts: 9000 };

test("the well stops by itself at the time limit", () => {
  const { tap, placed, player } = seated({ ends: 1000 });
  for (const at of [999, 1000]) tap("hard", at);
  assert.deepEqual([placed().map(({ time }) => time), player.waiting], [[999], true]);
});

test("a cut is answered and play goes on, while a final deadline stops it", () => {
  const { hear, sent, game } = seated();
  hear("DEADLINE", { time: 500, final: false });
  assert.deepEqual([sent, game.stopped], [[["PLAYED", { time: 500 }]], false]);
  hear("DEADLINE", { time: 900, final: true });
  assert.equal(game.stopped, true);
});

test("at the end the player is told of pieces placed in time that did not count", () => {
  const { confirm, hear, uncounted } = played();
  confirm(0);
  hear("DEADLINE", { time: 3500, final: true });
  hear("STEP", { step: ["out", 1, 3500, "ended"] });
  assert.deepEqual(uncounted, [2]);
});

test("so is one who comes back after the end, and only once", () => {
  const { player, afterOne, uncounted } = played();
  for (const _ of [1, 2]) player.resume(afterOne({ out: "ended", ends: 5000 }));
  assert.deepEqual(uncounted, [3]);
});

test("a piece that the server dropped is not taken for ours", () => {
  const { confirm, hear, uncounted } = played();
  confirm(0);
  confirm(1, [100, 101, 102, 103]);
  hear("WELL", wellState({ epoch: 8, n: 2 }));
  assert.deepEqual(uncounted, [3]);
});

test("after a restart, confirmed pieces that it lost are sent again with the rest", () => {
  const { confirm, player, game, afterOne, placed, uncounted } = played();
  for (const n of [0, 1]) confirm(n);
  const board = String(game.well.board);
  player.resume(afterOne(RESTART));
  assert.deepEqual(
    placed().map(({ epoch, n, hold }) => [epoch, n, hold]),
    [
      [9, 1, false],
      [9, 2, true],
      [9, 3, false],
    ],
  );
  const { well, n } = game;
  assert.deepEqual([String(well.board), well.held, well.queue[0], n], [board, "O", "S", 4]);
  assert.deepEqual(uncounted, []);
});

for (const [name, changes, kept] of [
  ["deals other pieces", { queue: "IOLZSJTIOLJSZ" }, 2],
  ["has raised garbage", { board: "GGGGGGGGG", garbage: 1 }, 0],
]) {
  test(`a restarted server that ${name} keeps what still fits, and the player is told`, () => {
    const { player, game, afterOne, placed, uncounted } = played();
    player.resume(afterOne({ ...RESTART, ...changes }));
    assert.deepEqual([placed().length, game.n, uncounted], [kept, 1 + kept, [3 - kept]]);
  });
}

test("a well that topped out while the server was down is given back", () => {
  const { game, player, uncounted } = seated({ gravity: 0, queue: "O".repeat(14) });
  game.advance(8000);
  player.resume(wellState(RESTART));
  assert.deepEqual([game.n, game.stopped, uncounted], [0, false, [11]]);
});
