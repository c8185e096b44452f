import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { unsealMedia, unsealQuestion } from "../../quiz/static/quiz/play/seal.js";

const { box, media, ...key } = JSON.parse(
  readFileSync(new URL("support/sealed.json", import.meta.url), "utf8"),
);

test("a question that Python sealed opens with its key, and holds no answer", () => {
  assert.deepEqual(unsealQuestion(box, key), {
    type: "choice",
    text: "Österreich?",
    seconds: 20,
    points: 1000,
    image: null,
    audio: null,
    options: [{ text: "فيينا" }, { text: "Graz 🎉" }],
  });
});

test("media comes out as its files, without the padding", async () => {
  const files = unsealMedia(Buffer.from(media, "base64"), key);
  assert.deepEqual([...files.keys()], ["clip", "map"]);
  assert.deepEqual([...new Uint8Array(await files.get("clip").arrayBuffer())], [0, 1, 2, 0]);
  assert.equal(await files.get("map").text(), "a map");
  assert.equal(files.get("map").type, "image/png");
});

test("none of the hundred codes opens a question without its secret", () => {
  const secret = Buffer.alloc(16).toString("base64");
  for (let digits = 0; digits < 100; digits++) {
    const code = String(digits).padStart(2, "0");
    assert.throws(() => unsealQuestion(box, { code, secret }), /tag/);
    if (code !== key.code) assert.throws(() => unsealQuestion(box, { ...key, code }), /tag/);
  }
});

test("a damaged box is refused", () => {
  const bytes = Buffer.from(box, "base64");
  bytes[40] ^= 1;
  assert.throws(() => unsealQuestion(bytes.toString("base64"), key), /tag/);
});
