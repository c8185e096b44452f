import assert from "node:assert/strict";
import test from "node:test";

/** The page is in English. @param {string} language The device's. */
async function typistIn(language) {
  Object.defineProperty(globalThis, "navigator", { value: { language }, configurable: true });
  return (await import(`../../rooms/static/rooms/ui/typist.js?${language}`)).understand;
}

test("a German or French device is asked which billion it means, and favours its own", async () => {
  const asked = { readings: [2.125e12, 2.125e9], likeliest: 2.125e12, sure: false };
  for (const language of ["de-AT", "fr"]) {
    assert.deepEqual((await typistIn(language))("2,125 billion"), asked);
  }
  const english = await typistIn("en-GB");
  assert.deepEqual(english("8 billion"), { readings: [8e9], likeliest: 8e9, sure: true });
});

test("a decimal comma stays one before a word that only French has", async () => {
  assert.equal((await typistIn("fr-FR"))("2,125 billions").likeliest, 2.125e12);
});

test("a device that names no language reads numbers as the page does", async () => {
  for (const language of ["C", "en-US@posix"]) {
    const read = (await typistIn(language))("1,500");
    assert.deepEqual(read, { readings: [1500, 1.5], likeliest: 1500, sure: true });
  }
});
