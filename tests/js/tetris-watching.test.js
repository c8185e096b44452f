import assert from "node:assert/strict";
import { test } from "node:test";
import { applyScores } from "../../tetris/static/tetris/engine/scores.js";
import { Watched } from "../../tetris/static/tetris/engine/watched.js";
import { Timeline } from "../../tetris/static/tetris/replay/timeline.js";
import { Director } from "../../tetris/static/tetris/watch/director.js";
import { partsOf } from "../../tetris/static/tetris/watch/names.js";
import { rules } from "./support/tetris.js";

const STEPS = [
  ["raise", 1, 100, [0, 9]],
  ["raise", 2, 150, [5]],
  ["lock", 1, 200, 0, "I", [10, 20, 30, 40], [1], 100, 1, 0, "", 0, false, false, ""],
  ["out", 1, 300, "cut"],
];

function replay(steps, motion = []) {
  const well = new Watched(rules, { seat: 1, name: "Li" });
  const timeline = new Timeline(rules, [well]);
  timeline.add({ steps, motion });
  return (time) => timeline.seek(time) ?? well;
}

test("a LOCK is applied as the step that it is short for", () => {
  const well = new Watched(rules, { seat: 1, name: "Li", board: ".GGGGGGGGG", lines: 4 });
  const steps = [];
  well.on("step", (step) => steps.push(step));
  well.lock([1, 7, "I", [0, 10, 20, 30], [0], 900, "T", 2, "mini", 3, true, false]);
  well.lock([1, 8, "O", [1, 2, 11, 12], [], 936, "T"]);
  assert.deepEqual(steps, [
    ["lock", 1, 0, 7, "I", [0, 10, 20, 30], [0], 900, 5, 2, "mini", 3, true, false, "T"],
    ["lock", 1, 0, 8, "O", [1, 2, 11, 12], [], 936, 5, 0, "", 0, false, false, "T"],
  ]);
  assert.equal(String(well.board), "IOO.......IOO.......I");
});

test("scores reorder the standings, keep what is known of a member, and name a newcomer", () => {
  const li = { seat: 1, name: "Li", picture: "li", rank: 1, score: 90, lines: 1, state: "out" };
  const standings = { members: [li, { ...li, seat: 2, rank: 2 }], players: 200, alive: 199 };
  const risen = [7, 300, 2, "Bo", ""];
  applyScores(standings, { scores: [risen, [1, 90, 1]], alive: 198 });
  const bo = { seat: 7, name: "Bo", picture: "", rank: 1, score: 300, lines: 2, state: "playing" };
  const members = [bo, { ...li, rank: 2 }];
  assert.deepEqual(standings, { members, players: 200, alive: 198, teams: [] });
});

test("a replay of version 1 shows the same boards at a time, whichever way it was reached", () => {
  const seek = replay(STEPS);
  const at = (time) => [
    String(seek(time).board),
    seek(time).score,
    seek(time).out,
    seek(time).piece,
  ];
  const cleared = "GGGGGGGGG.I.........I.........I";
  assert.deepEqual(at(300), [cleared, 100, "cut", null]);
  assert.deepEqual(at(199), ["GGGGGGGGG..GGGGGGGGG", 0, null, null]);
  assert.deepEqual(at(200), [cleared, 100, null, null]);
  assert.deepEqual(at(0), ["", 0, null, null]);
});

test("a replayed piece is held, turns and slides, over the garbage that its player had", () => {
  const lock = ["lock", 1, 1000, 0, "I", [10, 20, 30, 40], [1], 0, 1, 0, "", 0, false, false, "T"];
  const seek = replay(
    [["raise", 1, 1000, [0, 9]], lock],
    [
      ["sides", 1, 0, "TIOSZJL", 0, 2, 1, 100],
      ["path", 1, 1000, 0, "ALLLLH"],
    ],
  );
  const poses = new Set();
  for (let time = 0; time < 1000; time += 10) {
    const { name, state, x } = seek(time).piece;
    poses.add(`${name}${state}@${x}`);
  }
  assert.deepEqual([...poses], ["T0@3", "I0@3", "I3@3", "I3@2", "I3@1", "I3@0", "I3@-1"]);
  assert.deepEqual([seek(0).board.top, seek(0).risenEarly, seek(0).hold], [2, 2, ""]);
  assert.deepEqual([seek(1000).piece, seek(1000).hold, seek(1000).lines], [null, "T", 1]);
});

test("a game's result stays up until the next one's countdown", () => {
  const director = new Director();
  const [first, second] = [{ starts: 0 }, { starts: 16_000 }];
  assert.equal(director.pick(first, 5000), first);
  first.result = { match: { state: "playing" } };
  const shown = [10_000, 12_999, 13_000].map((now) => director.pick(second, now));
  assert.deepEqual(shown, [first, first, second]);
});

test("after a match comes the bracket, unless another match is about to begin", () => {
  for (const [starts, expected] of [
    [2000, [null, null, "next"]],
    [17_000, [null, "next", "next"]],
  ]) {
    const director = new Director();
    const last = { starts: 0 };
    director.pick(last, 5000);
    last.result = { match: { state: "done" } };
    const next = { starts, name: "next" };
    director.pick(next, 10_000);
    const shown = [13_000, 14_000, 20_000].map((now) => director.pick(next, now)?.name ?? null);
    assert.deepEqual(shown, expected);
  }
});

test("a name is split where it parts from those like it", () => {
  const names = ["Class 7B Ana 10", "Class 7B Ana 11", "Class 7B Ben 10", "Li", "Alexander"];
  assert.deepEqual(partsOf(names[0], names), ["Class 7B ", "Ana ", "10"]);
  assert.deepEqual(partsOf("Alexandra", names), ["Alexand", "ra"]);
  assert.deepEqual(partsOf("Wolfeschlegel", names), ["Wolfeschlegel"]);
  assert.deepEqual(partsOf("Hungry🐱🐱 cats", ["Hungry🐱🐶 cats"]), ["Hungry🐱", "🐱 cats"]);
});
