import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { readings, wholeNumber } from "../../rooms/static/rooms/ui/numerals.js";

const cases = JSON.parse(readFileSync(new URL("../rooms/numerals.json", import.meta.url), "utf8"));

test("the cases that the server shares", () => {
  for (const [text, values] of Object.entries(cases))
    assert.deepEqual(readings(text), values, text);
});

test("where only a whole number will do, a mark before three digits means thousands", () => {
  const texts = ["12.000", "1,500", "20,0", "3,5", "many"];
  assert.deepEqual(texts.map(wholeNumber), [12000, 1500, 20, undefined, undefined]);
});
