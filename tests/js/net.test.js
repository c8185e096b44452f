import assert from "node:assert/strict";
import test from "node:test";
import { Clock } from "../../rooms/static/rooms/net/clock.js";
import { Roster } from "../../rooms/static/rooms/net/roster.js";

/** A device whose room is `ahead` of it. `exchange` takes the delays up and down. */
function device(ahead) {
  const state = { local: 1000, ahead };
  const clock = new Clock(() => state.local);
  const exchange = (up, down) => {
    const sent = state.local;
    state.local += up + down;
    clock.sample(sent, sent + up + state.ahead);
  };
  return { state, clock, exchange, off: () => Math.abs(clock.now() - state.local - state.ahead) };
}

test("the clock keeps the exchange with the shortest round trip", () => {
  const { clock, exchange, off } = device(50_000);
  exchange(80, 5);
  exchange(0.6, 0.4);
  exchange(3, 200);
  assert.ok(off() < 0.11);
  assert.ok(off() <= clock.error && clock.error < 1);
});

test("a device that has slept drops its old sample, however good", () => {
  const { state, exchange, off } = device(0);
  exchange(0.5, 0.5);
  state.ahead += 30_000;
  exchange(20, 20);
  assert.equal(off(), 0);
});

test("the roster follows differences, and a whole list replaces it", () => {
  const roster = new Roster();
  const [ada, bo] = [1, 2].map((seat) => ({ seat, name: `${seat}` }));
  roster.apply({ count: 2, joined: [ada, bo], changed: [], left: [] });
  roster.apply({ count: 1, joined: [], changed: [{ ...bo, name: "Bo" }], left: [1] });
  assert.deepEqual([...roster.values()], [{ seat: 2, name: "Bo" }]);
  roster.apply({ count: 1, joined: [], changed: [], left: [], players: [ada] });
  assert.deepEqual([...roster.values()], [ada]);
});
