import assert from "node:assert/strict";
import { test } from "node:test";
import { seated, wellState } from "./support/tetris.js";

const lockStep = (seat, n, score) => ({ step: ["lock", seat, 0, n, "T", [], [], score, 0, 0] });

test("a resting piece locks after 500 ms, and moves restart that 15 times only", () => {
  const { game, tap, placed } = seated({ gravity: 0 });
  for (let move = 1; move <= 16; move += 1) tap(move % 2 ? "left" : "right", move * 400);
  game.advance(15 * 400 + 499);
  assert.equal(placed().length, 0);
  game.advance(15 * 400 + 500);
  assert.equal(placed()[0].path, "G".repeat(19) + "LR".repeat(8));
});

test("a new lowest row restores the restarts", () => {
  const { game, tap, placed } = seated({ gravity: 0, queue: "OO", board: "....GG" });
  for (let move = 1; move <= 15; move += 1) tap("clockwise", move * 100);
  tap("left", 1600);
  tap("left", 1700);
  tap("left", 2100);
  game.advance(2599);
  assert.equal(placed().length, 0);
  game.advance(2600);
  assert.equal(placed().length, 1);
});

test("a piece is dropped when it is due, or when its path is as long as the server takes", () => {
  const late = seated({ due: 1500, limit: 700 });
  late.game.advance(2200);
  assert.deepEqual(
    late.placed().map(({ path }) => path),
    ["GH", "H"],
  );
  const restless = seated();
  for (let turn = 0; turn < 255; turn += 1) restless.tap("clockwise", 1);
  assert.equal(restless.placed()[0].path, `${"C".repeat(255)}H`);
});

test("hold works once a piece, and the path starts again", () => {
  const { tap, placed, game } = seated();
  for (const action of ["left", "hold", "hold", "right", "hard", "hold"]) tap(action, 1);
  assert.deepEqual(placed(), [{ epoch: 7, n: 0, hold: true, garbage: 0, path: "RH", time: 1 }]);
  assert.deepEqual([game.well.piece.name, game.well.held], ["T", "O"]);
});

test("a player who runs out of pieces waits for the deal", () => {
  const { tap, game, hear } = seated({ queue: "T" });
  tap("hard", 1);
  game.advance(5000);
  assert.equal(game.well.piece, null);
  hear("DEAL", { pieces: "ZS" });
  game.advance(5001);
  assert.deepEqual(game.well.piece, { name: "Z", state: 0, x: 3, y: 18 });
});

test("garbage rises at once under an untouched piece, and otherwise before the next", () => {
  const { tap, game, hear, placed, player } = seated();
  game.advance(2500);
  hear("GARBAGE", { batch: 1, holes: [0], waiting: 3 });
  assert.equal(String(game.well.board), ".GGGGGGGGG");
  tap("left", 2600);
  hear("GARBAGE", { batch: 2, holes: [9, 9], waiting: 1 });
  assert.deepEqual([game.well.board.top, player.rising, player.state.waiting], [1, 2, 1]);
  tap("hard", 2700);
  tap("hard", 2800);
  assert.deepEqual(
    placed().map(({ garbage, path }) => [garbage, path]),
    [
      [1, "LH"],
      [2, "H"],
    ],
  );
});

test("topping out is reported once, after the last placement", () => {
  const { tap, sent } = seated({ queue: "O".repeat(14) });
  for (let drop = 0; drop < 14; drop += 1) tap("hard", drop);
  assert.equal(sent.length, 12);
  assert.deepEqual(sent.at(-1), ["USER_GAME_OVER", { epoch: 7, time: 10 }]);
});

test("the score is the server's, from the player's own steps only", () => {
  const { hear, player } = seated();
  hear("STEP", lockStep(1, 0, 38));
  hear("STEP", lockStep(2, 0, 9000));
  assert.equal(player.state.score, 38);
});

test("a WELL overrules everything but the keys that are down", () => {
  const { game, tap, hear, placed } = seated({}, { arr: 0 });
  tap("hard", 1);
  game.press("left", 2);
  hear("WELL", wellState({ epoch: 8, n: 5, queue: "LJ", board: "G" }));
  tap("hard", 300);
  const { epoch, n, path } = placed().at(-1);
  assert.deepEqual([epoch, n, path], [8, 5, "LLLH"]);
});

test("after a reconnect, lost placements are sent again and play goes on undisturbed", () => {
  const { tap, player, game, placed, hear } = seated();
  for (const action of ["hard", "hard", "hold", "hard", "left"]) tap(action, 1);
  hear("STEP", lockStep(1, 0, 38));
  const [board, { piece }] = [String(game.well.board), game.well];
  const batches = [{ batch: 1, holes: [2] }];
  player.resume(wellState({ n: 1, queue: "IOLJSZTIOLJSZZSJLOIT", batches }));
  assert.deepEqual(
    placed().map(({ n }) => n),
    [0, 1, 2, 1, 2],
  );
  assert.deepEqual([String(game.well.board), game.well.piece], [board, piece]);
  assert.deepEqual([game.well.queue.join(""), player.rising], ["SZTIOLJSZZSJLOIT", 1]);
});

test("after a reconnect to another epoch, the server's well is taken", () => {
  const { tap, player, game, placed } = seated();
  tap("hard", 1);
  player.resume(wellState({ epoch: 9, board: "GG" }));
  assert.deepEqual([placed().length, String(game.well.board), game.n], [1, "GG", 0]);
});

test("a featured player reports the falling piece when it moves, ten times a second at most", () => {
  const { player, hear, sent } = seated({ gravity: 60 });
  player.advance(10);
  assert.deepEqual(sent, []);
  hear("FEATURED", { on: true });
  for (let time = 20; time < 1020; time += 10) player.advance(time);
  assert.equal(sent.length, 10);
  assert.deepEqual(sent[0], ["FALLING", { piece: "T", state: 0, x: 3, y: 18 }]);
});
