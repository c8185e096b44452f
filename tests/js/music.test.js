import assert from "node:assert/strict";
import test from "node:test";
import { music } from "../../rooms/static/rooms/ui/music.js";
import { wake } from "../../rooms/static/rooms/ui/sound.js";

test("the music gets faster, fuller and higher as it heats up", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  let notes = [];
  const ramp = () => {};
  class Node {
    gain = {
      setValueAtTime: ramp,
      linearRampToValueAtTime: ramp,
      exponentialRampToValueAtTime: ramp,
    };
    detune = { setValueAtTime: (cents) => notes.push(cents), linearRampToValueAtTime: ramp };
    state = "running";
    connect = (next) => next;
    start() {}
    stop() {}
  }
  Object.assign(globalThis, { AudioContext: Node, GainNode: Node, OscillatorNode: Node });
  globalThis.document = { hidden: false };
  wake();
  const [calm, tense] = [0, 1].map((heat) => {
    notes = [];
    const stop = music("thinking", { isConnected: true }, () => heat);
    for (let ms = 0; ms < 10_000; ms += 10) t.mock.timers.tick(10);
    stop();
    return notes;
  });
  assert.ok(tense.length > 2 * calm.length);
  assert.ok(Math.max(...tense) > Math.max(...calm));
});
