import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut } from "../../quiz/static/quiz/play/board/talk/layout.js";

const SPACE = { width: 1800, height: 700 };
const words = (length) =>
  Array.from({ length }, (_, id) => ({
    id,
    count: Math.ceil(200 / (id + 1)),
    width: 2 + (id % 5),
  }));

test("a cloud of any size keeps every word inside its space and off the others", () => {
  for (const cloud of [words(0), words(1), words(60), [{ id: 1, count: 1, width: 40 }]]) {
    const places = layOut(cloud, SPACE, new Map());
    const boxes = cloud.map(({ id, width }) => {
      const { x, y, size } = places.get(id);
      return { x: x * SPACE.width, y: y * SPACE.height, w: (width * size) / 2, h: size / 2 };
    });
    for (const a of boxes) {
      assert.ok(Math.abs(a.x) + a.w <= SPACE.width / 2 && Math.abs(a.y) + a.h <= SPACE.height / 2);
      const hit = (b) => Math.abs(a.x - b.x) < a.w + b.w && Math.abs(a.y - b.y) < a.h + b.h;
      assert.deepEqual(boxes.filter(hit), [a]);
    }
  }
});

test("a new word leaves the others where they stood", () => {
  const before = layOut(words(40), SPACE, new Map());
  const after = layOut(words(41), SPACE, before);
  const moved = [...before].filter(
    ([id, { x, y }]) => after.get(id).x !== x || after.get(id).y !== y,
  );
  assert.deepEqual(moved, []);
});
