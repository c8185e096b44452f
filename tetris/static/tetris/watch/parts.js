/** A bracket too large for one screen comes in parts, each named by a match: its root. */

/** @import { BracketView } from "../protocol.js" */
/** @typedef {{name: string, roots: number[]}} Section The parts that begin in one round. */

import { button, fill, h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { matchName } from "../format.js";

/** The rounds in a part, as in rules/elimination.py. */
const ROUNDS = 4;
const LOSERS_ROUNDS = 6;

/** @type {(first: number, count: number) => number[]} */
const range = (first, count) => Array.from({ length: count }, (_, index) => first + index);

/**
 * @param {BracketView} part
 * @returns {Section[]} in the order of play
 */
export function sectionsOf({ bracket, rounds, matches }) {
  if (bracket === "round_robin") {
    if (matches.some(({ round }) => round !== matches[0].round)) return [];
    return range(1, rounds).map((round) => ({
      name: matchName({ stage: bracket, round, left: rounds - round }),
      roots: [1 + (round - 1) * matches.length],
    }));
  }
  const stage = bracket === "double" ? "winners" : "single";
  const sections = range(1, Math.max(1, rounds - ROUNDS + 1)).map((round) => {
    const parts = 2 ** Math.max(0, rounds - ROUNDS + 1 - round);
    return { name: matchName({ stage, round, left: rounds - round }), roots: range(parts, parts) };
  });
  const losersRounds = bracket === "double" ? 2 * rounds - 2 : 0;
  for (let round = 1, first = 2 ** rounds; round < losersRounds; round += 1) {
    const count = 2 ** (rounds - 2 - Math.floor((round - 1) / 2));
    if ((losersRounds - round) % LOSERS_ROUNDS === 0) {
      const from = Math.max(1, round - LOSERS_ROUNDS + 1);
      const name = matchName({ stage: "losers", round: from, left: losersRounds - from });
      sections.push({ name, roots: range(first, count) });
    }
    first += count;
  }
  return sections;
}

/**
 * @param {(root: number | null) => void} go
 * @param {() => void} find
 */
export function partChooser(go, find) {
  const rounds = h("select", { "aria-label": gettext("From round") });
  const parts = h("select", { "aria-label": gettext("Part of the bracket") });
  for (const select of [rounds, parts]) {
    select.addEventListener("change", () => go(Number(select.value)));
  }
  const element = h(
    "div",
    { class: "row", hidden: true },
    rounds,
    parts,
    button(gettext("Find a player"), find, { kind: "small", icon: "search" }),
    button(gettext("Follow the play"), () => go(null), { kind: "small" }),
  );
  let shown = 0;

  /** @param {BracketView} part */
  function draw(part) {
    const { root } = part;
    const sections = sectionsOf(part);
    element.hidden = sections.length < 2;
    if (element.hidden || root === shown) return;
    shown = root;
    const { roots } = sections.find((each) => each.roots.includes(root)) ?? sections[0];
    const total = roots.length;
    /** @type {(value: number, text: string) => HTMLElement} */
    const option = (value, text) => h("option", { value, selected: value === root }, text);
    // In another round, the part on the same side of the bracket as this one.
    const down = Math.max(0, roots.indexOf(root)) / total;
    fill(
      rounds,
      sections.map((each) => option(each.roots[Math.floor(down * each.roots.length)], each.name)),
    );
    fill(
      parts,
      roots.map((each, index) =>
        option(each, gettext("Part %(part)s of %(total)s", { part: index + 1, total })),
      ),
    );
    parts.hidden = total === 1;
  }

  return { element, draw };
}
