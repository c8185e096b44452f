import assert from "node:assert/strict";
import { test } from "node:test";
import {
  everyFrame,
  everySpareFrame,
  giveWay,
  soon,
} from "../../tetris/static/tetris/draw/frames.js";

const requests = [];
globalThis.requestAnimationFrame = (callback) => requests.push(callback);

/** A page with a well and rivals. `frame` paints once, and returns what was drawn. */
function page(t) {
  const drawn = [];
  const drawing = (name) => () => drawn.push(name);
  const closed = new AbortController();
  everyFrame(drawing("well"), closed.signal);
  everySpareFrame(drawing("rivals"), closed.signal);
  t.after(() => closed.abort());
  function frame() {
    for (const callback of requests.splice(0)) callback();
    return drawn.splice(0).join(" ");
  }
  return { drawing, frame, closed };
}

test("a move has its frame to itself, but never two frames running", (t) => {
  const { frame, drawing } = page(t);
  soon(drawing("scores"));
  const frames = [1, 2, 3, 4].map(() => giveWay() ?? frame());
  assert.deepEqual(frames, ["well", "well rivals scores", "well", "well rivals"]);
});

test("chores take a frame each, once, and frames stop when nothing is left to draw", (t) => {
  const { frame, drawing, closed } = page(t);
  const scores = drawing("scores");
  for (const chore of [scores, drawing("names"), scores]) soon(chore);
  assert.equal(frame(), "well rivals scores");
  closed.abort();
  assert.deepEqual([frame(), frame()], ["names", ""]);
  assert.equal(requests.length, 0);
});
