import assert from "node:assert/strict";
import { test } from "node:test";
import {
  bind,
  chosenKey,
  commandFor,
  DEFAULT_BINDINGS,
} from "../../tetris/static/tetris/input/bindings.js";
import { Gamepads } from "../../tetris/static/tetris/input/gamepad.js";
import { Gesture } from "../../tetris/static/tetris/input/gesture.js";
import { heldKeys } from "../../tetris/static/tetris/input/held.js";

/** The actions of a stroke through points of [x, y, at]. */
function stroke(...points) {
  const actions = [];
  const [first, ...rest] = points.map(([x, y, at]) => ({ x, y, at }));
  const gesture = new Gesture(first, "clockwise", (action) => actions.push(action));
  for (const touch of rest) gesture.move(touch);
  gesture.end(rest.at(-1));
  return actions.join(" ");
}

test("a tap turns, even with a little wobble", () => {
  assert.equal(stroke([0, 0, 0], [0.3, 0.2, 80]), "clockwise");
});

test("a drag moves a column for each cell, there and back, and does not turn", () => {
  assert.equal(stroke([0, 0, 0], [2.2, 0.4, 200], [0, 0.5, 400]), "right right left left");
});

test("a slow drag down lowers the piece without dropping it", () => {
  assert.equal(stroke([0, 0, 0], [0, 1.2, 150], [0, 2.4, 300], [0, 3, 450]), "step step step");
});

test("a crooked flick down drops in the same column", () => {
  assert.match(stroke([0, 0, 0], [0.8, 2, 30], [1.6, 4, 60]), /^(step )+hard$/);
});

test("a flick may follow a drag in one stroke", () => {
  assert.match(stroke([0, 0, 0], [1, 0, 200], [1, 0, 400], [1, 4, 460]), /^right (step )+hard$/);
});

test("a flick up holds", () => {
  assert.equal(stroke([0, 0, 0], [0, -3, 60]), "hold");
});

test("pad buttons and sticks press once, at the pad's time, and unplugging releases them", () => {
  const edges = [];
  const note = (edge) => (code, at) => edges.push(`${edge} ${code} ${at}`);
  const gamepads = new Gamepads({ down: note("down"), up: note("up") });
  const pad = (timestamp, pressed, lean) => ({ timestamp, buttons: [{ pressed }], axes: [lean] });
  gamepads.poll([], 0);
  gamepads.poll([null, pad(5, true, 0.2)], 16);
  gamepads.poll([null, pad(20, true, -0.9)], 32);
  gamepads.poll([null, pad(40, false, -0.9)], 48);
  gamepads.poll([null, null], 64);
  assert.deepEqual(edges, ["down Pad0 5", "down Axis0- 20", "up Pad0 40", "up Axis0- 0"]);
});

test("a pad button that is already down is not pressed again by a new screen", () => {
  const gamepads = new Gamepads({ down: assert.fail, up: assert.fail });
  const pad = { timestamp: 1, buttons: [{ pressed: true }], axes: [] };
  assert.doesNotThrow(() => [16, 32].map((time) => gamepads.poll([pad], time)));
});

test("a key belongs to one command at a time", () => {
  const bindings = structuredClone(DEFAULT_BINDINGS);
  bind(bindings, "KeyA", "left");
  assert.deepEqual([commandFor(bindings, "KeyA"), bindings.half], ["left", ["Pad3"]]);
  bind(bindings, "KeyA", null);
  assert.equal(commandFor(bindings, "KeyA"), undefined);
});

test("a pad direction that is already down is reported as held, once", () => {
  const held = [];
  const gamepads = new Gamepads({ down: assert.fail, held: (code) => held.push(code) });
  for (const time of [16, 32]) gamepads.poll([{ timestamp: 1, buttons: [], axes: [-1] }], time);
  assert.deepEqual(held, ["Axis0-"]);
});

test("a hint names the key that the player chose last", () => {
  const bindings = structuredClone(DEFAULT_BINDINGS);
  const named = (code, command) => bind(bindings, code, command) ?? chosenKey(bindings, "hold");
  assert.deepEqual(
    [named("KeyC", null), named("KeyV", "hold"), named("KeyC", "hold"), named("KeyV", null)],
    ["ShiftLeft", "KeyV", "KeyC", "KeyC"],
  );
});

test("a key that went down elsewhere presses no button, by repeating or by coming up", () => {
  const listeners = {};
  const held = heldKeys({ addEventListener: (type, listener) => (listeners[type] = listener) });
  function presses(type, target, repeat = false) {
    let prevented = false;
    const preventDefault = () => (prevented = true);
    listeners[type]({ type, code: "Space", target, repeat, preventDefault });
    return !prevented;
  }
  presses("keydown", "well");
  assert.deepEqual([...held.keys()], ["Space"]);
  assert.deepEqual([presses("keydown", "again", true), presses("keyup", "again")], [false, false]);
  assert.deepEqual([presses("keydown", "again"), presses("keyup", "again")], [true, true]);
});
