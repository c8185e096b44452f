import assert from "node:assert/strict";
import { test } from "node:test";
import { Glossary } from "#rooms/net/glossary.js";
import { ngettext } from "#rooms/ui/i18n.js";

test("only the fields that were named are reworded, at any depth", () => {
  const glossary = new Glossary();
  glossary.learn({ name: { "Guest 0": "Gast 0" }, steps: { Read: "Lies" } });
  glossary.learn({ name: { "Easy bot": "Leichter Bot" } });
  const names = ["Guest 105", "Easy bot", "Read", "constructor", "Ann 2"];
  const data = { players: names.map((name) => ({ name, about: name })), steps: ["Read"], by: null };
  glossary.apply(data);
  assert.deepEqual(
    data.players.map(({ name }) => name),
    ["Gast 105", "Leichter Bot", "Read", "constructor", "Ann 2"],
  );
  assert.deepEqual(
    data.players.map(({ about }) => about),
    names,
  );
  assert.deepEqual(data.steps, ["Lies"]);
});

test("a plural takes the form for its count, from those that the server has put in", () => {
  const forms = ["ein Bot", "%(count)s Bots"];
  assert.deepEqual(
    [1, 2].map((count) => ngettext(forms, "", count)),
    ["ein Bot", "2 Bots"],
  );
});
