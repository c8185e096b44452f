import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { face } from "../../rooms/static/rooms/ui/faces.js";
import { formatClock, gettext, ngettext, ordinal } from "../../rooms/static/rooms/ui/i18n.js";
import { forget, load, save } from "../../rooms/static/rooms/ui/storage.js";

const css = readFileSync(
  new URL("../../rooms/static/rooms/css/tokens.css", import.meta.url),
  "utf8",
);

function colours(text) {
  return Object.fromEntries([...text.matchAll(/--([\w-]+): #(\w{6});/g)].map((m) => m.slice(1)));
}

function luminance(hex) {
  const [r, g, b] = [...Buffer.from(hex, "hex")]
    .map((byte) => byte / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

// axe cannot judge text that stands on the page's patterned background, so the tokens are.
for (const [theme, tokens] of [
  ["light", colours(css.split('[data-theme="dark"]')[0])],
  ["dark", colours(css)],
]) {
  test(`the ${theme} theme's colours meet WCAG AA in every documented pairing`, () => {
    const surfaces = ["bg", "surface", "surface-2"];
    for (const [fronts, backs, least] of [
      [["text", "muted", "accent", "good", "bad"], surfaces, 4.5],
      [["line"], surfaces, 3],
      [["ink"], ["coral", "sky", "sun", "mint", "lilac", "pink", "paper"], 4.5],
    ]) {
      for (const pair of fronts.flatMap((front) => backs.map((back) => [front, back]))) {
        const levels = pair.map((name) => luminance(tokens[name]) + 0.05);
        assert.ok(Math.max(...levels) / Math.min(...levels) >= least, pair.join(" on "));
      }
    }
  });
}

test("each of the six options has a colour and a shape of its own", () => {
  for (const token of [/--tint:([^;]+);/g, /--shape:([^;]+);/g]) {
    assert.equal(new Set([...css.matchAll(token)].map((match) => match[1])).size, 6);
  }
});

test("similar names get different faces, and a name is never in its drawing", () => {
  const faces = Array.from({ length: 100 }, (_, number) => face(`Player ${number}`));
  assert.ok(new Set(faces).size >= 98);
  assert.equal(face("Player 0"), faces[0]);
  assert.doesNotMatch(face("<script>"), /script|undefined/);
});

test("a value that looks like a place in the text stays as it is", () => {
  assert.equal(gettext("%(a)s and %(b)s", { a: "%(b)s $&", b: 0 }), "%(b)s $& and 0");
  assert.equal(ngettext("%(count)s player", "%(count)s players", 5000), "5,000 players");
});

test("ranks and times read as people say them", () => {
  assert.equal([1, 2, 3, 4, 11, 22, 113].map(ordinal).join(), "1st,2nd,3rd,4th,11th,22nd,113th");
  assert.equal([-5, 1, 59_001, 125_000].map(formatClock).join(), "0:00,0:01,1:00,2:05");
});

test("without storage, a value lasts as long as the page", () => {
  Object.defineProperty(globalThis, "localStorage", { value: null });
  assert.equal(save("name", "Li"), false);
  assert.equal(load("name", ""), "Li");
  forget("name");
  assert.equal(load("name", "nobody"), "nobody");
});
