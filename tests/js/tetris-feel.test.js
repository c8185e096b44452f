import assert from "node:assert/strict";
import { test } from "node:test";
import { EARLY } from "../../tetris/static/tetris/engine/early.js";
import { Pacer } from "../../tetris/static/tetris/engine/pacer.js";
import { SLIP } from "../../tetris/static/tetris/engine/simulation.js";
import { commandFor, DEFAULT_BINDINGS } from "../../tetris/static/tetris/input/bindings.js";
import { CHATTER, Controls, DOUBLE_DROP } from "../../tetris/static/tetris/input/controls.js";
import { listenToKeyboard } from "../../tetris/static/tetris/input/keyboard.js";
import { seated, seeded, wellState } from "./support/tetris.js";

/** A player behind a window that the test types into. */
function atKeyboard(well, handling) {
  const table = seated(well, handling);
  const controls = new Controls(table.game);
  const window = new EventTarget();
  const keys = {
    bound: (code) => Boolean(commandFor(DEFAULT_BINDINGS, code)),
    down: (code, at) => controls.down(code, commandFor(DEFAULT_BINDINGS, code), at),
    up: (code, at) => controls.up(code, at),
    releaseAll: (at) => controls.releaseAll(at),
  };
  listenToKeyboard(window, keys, new AbortController().signal);
  function fire(type, at, fields = {}) {
    const event = Object.defineProperty(new Event(type), "timeStamp", { value: at });
    window.dispatchEvent(Object.assign(event, fields));
  }
  return {
    ...table,
    fire,
    pacer: new Pacer((time) => table.player.advance(time)),
    down: (code, at) => fire("keydown", at, { code }),
    up: (code, at) => fire("keyup", at, { code }),
    column: () => table.game.well.piece.x,
  };
}

for (const leaving of ["blur", "visibilitychange"]) {
  test(`a key released after ${leaving} is not held on return`, () => {
    const { down, fire, game, column } = atKeyboard();
    down("ArrowRight", 10);
    down("ArrowDown", 10);
    fire(leaving, 20);
    const { y } = game.well.piece;
    game.advance(900);
    assert.deepEqual([column(), game.well.piece.y], [4, y]);
    down("ArrowRight", 950);
    assert.equal(column(), 5);
  });
}

test("holding right and tapping left carries on to the right", () => {
  const { down, up, game, column } = atKeyboard({}, { arr: 50 });
  down("ArrowRight", 0);
  down("ArrowLeft", 140);
  up("ArrowLeft", 180);
  assert.equal(column(), 4);
  game.advance(230);
  assert.equal(column(), 5);
  game.advance(400);
  assert.equal(column(), 7);
});

for (const delivered of ["before", "after"]) {
  test(`a 200 ms stall in a 40 ms tap moves one cell, the release coming ${delivered} the frame`, () => {
    const { down, up, pacer, column } = atKeyboard();
    for (const time of [0, 16]) pacer.frame(time);
    down("ArrowLeft", 20);
    if (delivered === "before") up("ArrowLeft", 60);
    pacer.frame(220);
    if (delivered === "after") up("ArrowLeft", 60);
    pacer.frame(236);
    assert.equal(column(), 2);
  });
}

test("a drop and a move within one frame apply in the order pressed", () => {
  const paths = [
    ["Space", "ArrowLeft"],
    ["ArrowLeft", "Space"],
  ].map(([first, second]) => {
    const { down, placed, column } = atKeyboard();
    down(first, 101);
    down(second, 103);
    return [placed()[0].path, column()];
  });
  assert.deepEqual(paths, [
    ["H", 2],
    ["LH", 3],
  ]);
});

test("the same inputs give the same game at 30, 60, 144 and 240 Hz", () => {
  const codes = ["ArrowLeft", "ArrowRight", "ArrowDown", "KeyX", "KeyZ", "KeyA", "KeyC", "Space"];
  for (let seed = 1; seed <= 12; seed += 1) {
    const random = seeded(seed * 7919);
    let clock = 0;
    const inputs = Array.from({ length: 400 }, () => {
      clock += random(9000) / 100;
      return [random(2) ? "keydown" : "keyup", clock, { code: codes[random(codes.length)] }];
    });
    const well = { gravity: [1000, 93.9, 7.06, 0][seed % 4], queue: "TIOLJSZ".repeat(20) };
    const handling = { arr: [0, 10, 33][seed % 3], softDrop: seed % 2 ? 0 : 30 };
    const games = [30, 60, 144, 240].map((hertz) => {
      const { fire, pacer, placed, game } = atKeyboard(well, handling);
      const waiting = [...inputs];
      for (let frame = 0; waiting.length; frame += 1) {
        const time = (frame * 1000) / hertz;
        while (waiting[0]?.[1] <= time) fire(...waiting.shift());
        pacer.frame(time);
      }
      game.advance(clock + 100);
      return { placed: placed(), board: String(game.well.board), piece: game.well.piece };
    });
    assert.ok(games[0].placed.length > 5);
    for (const game of games) assert.deepEqual(game, games[0]);
  }
});

test("a hidden tab plays on, and neither that nor catching up shows effects", () => {
  const { player, pacer, placed } = atKeyboard({ gravity: 10 });
  let now = 0;
  let shown = 0;
  player.on("news", ({ kind }) => {
    if (kind === "lock" && pacer.awake(now)) shown += 1;
  });
  for (now of [0, 16]) pacer.frame(now);
  for (now of [1000, 2000]) pacer.tick(now, true);
  assert.equal(placed().length, 2);
  for (now of [4000, 4016]) pacer.frame(now);
  assert.deepEqual([placed().length, shown], [6, 0]);
  for (; placed().length < 7; now += 16) pacer.frame(now);
  assert.equal(shown, 1);
});

test("a page that only ever manages ten frames a second still plays", () => {
  const { pacer, placed } = atKeyboard({ gravity: 0 });
  for (let time = 0; time <= 700; time += 100) pacer.frame(time);
  assert.equal(placed().length, 1);
});

test("the first repeat fires at DAS and the next ones every ARR", () => {
  const { down, game, column } = atKeyboard();
  down("ArrowRight", 0);
  const columns = [132, 133, 142, 143, 153].map((time) => game.advance(time) ?? column());
  assert.deepEqual(columns, [4, 5, 5, 6, 7]);
});

test("ARR 0 goes to the wall at DAS, and takes the next piece there too", () => {
  const { down, game, column } = atKeyboard({}, { arr: 0 });
  down("ArrowLeft", 0);
  game.advance(133);
  assert.equal(column(), 0);
  down("Space", 200);
  assert.deepEqual([game.well.piece.name, column()], ["I", 0]);
});

test("a key held through the countdown is charged at the start", () => {
  const { down, game, column } = atKeyboard({ starts: 3000 }, { arr: 0 });
  down("ArrowLeft", 1000);
  assert.equal(game.well.piece, null);
  game.advance(3000);
  assert.equal(column(), 0);
});

test("instant soft drop reaches the floor and does not lock", () => {
  const { down, game, placed } = atKeyboard({}, { softDrop: 0 });
  down("ArrowDown", 5);
  assert.deepEqual([game.well.room, placed()], [0, []]);
  game.advance(505);
  assert.equal(placed()[0].path, "D".repeat(19));
});

test("the system's own key repeat, and shortcuts, do nothing", () => {
  const { fire, column } = atKeyboard();
  fire("keydown", 1, { code: "ArrowLeft", repeat: true });
  fire("keydown", 2, { code: "ArrowLeft", ctrlKey: true });
  fire("keydown", 3, { code: "ArrowLeft", metaKey: true });
  assert.equal(column(), 3);
});

test("a direction on two keys stays held until both are up", () => {
  const { down, up, game, column } = atKeyboard();
  down("ArrowLeft", 0);
  down("Numpad4", 10);
  up("ArrowLeft", 20);
  game.advance(200);
  assert.equal(column(), 0);
});

test("a hard drop just after a piece locked by itself spares the next piece", () => {
  const { tap, placed } = seated({ gravity: 0 });
  tap("hard", 500 + SLIP - 1);
  assert.equal(placed().length, 1);
  tap("hard", 500 + SLIP);
  assert.equal(placed().length, 2);
});

test("a hard drop just after the server overruled a piece spares the next", () => {
  const { game, tap, hear, placed } = seated();
  game.advance(1000);
  hear("WELL", wellState({ epoch: 8 }));
  tap("hard", 1000 + SLIP - 1);
  assert.deepEqual(placed(), []);
});

/** Each stroke is a source, and when it goes down and up. */
const DROPS = {
  "a bounce as the key closes": [1, ["Space", 0, 5], ["Space", 15, 90]],
  "a bounce as the key opens": [1, ["Space", 0, 300], ["Space", 299 + CHATTER, 340]],
  "a long rattle": [1, ["Pad12", 0, 16], ["Pad12", 33, 50], ["Pad12", 66, 83]],
  "two bindings struck together": [1, ["Space", 0, 5], ["Numpad8", DOUBLE_DROP - 1, 90]],
  "a flick and a button": [1, ["tap", 0, 0], ["button-hard", 15, 60]],
  "two keys in a roll": [2, ["Space", 0, 70], ["Numpad8", 75, 140]],
  "a double tap at 15 a second": [2, ["Space", 0, 35], ["Space", 66, 100]],
};
for (const [name, [pieces, ...strokes]] of Object.entries(DROPS)) {
  test(`${name} drops ${pieces}`, () => {
    const { game, placed } = seated();
    const controls = new Controls(game);
    for (const [source, down, up] of strokes) {
      controls.down(source, "hard", down);
      controls.up(source, up);
    }
    assert.equal(placed().length, pieces);
  });
}

test("taps just before zero move and turn the first piece, and never drop it", () => {
  const { tap, game, placed } = seated({ starts: 3000 });
  tap("right", 2999 - EARLY);
  for (const action of ["left", "clockwise", "hard"]) tap(action, 3000 - EARLY);
  game.advance(3000);
  assert.deepEqual([game.well.piece.x, game.well.piece.state, placed()], [2, 1, []]);
});

test("a key held at zero moves once, and repeats when its DAS is up", () => {
  const { down, game, column } = atKeyboard({ starts: 3000 }, { das: 400, arr: 0 });
  down("ArrowLeft", 2700);
  const columns = [3000, 3099, 3100].map((time) => game.advance(time) ?? column());
  assert.deepEqual(columns, [2, 2, 0]);
});
