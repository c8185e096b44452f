/** The reveal of an answer in parts: how many had each right, and its commonest wrong answer. */

import { h, icon } from "#rooms/ui/dom.js";
import { direction, gettext, ngettext } from "#rooms/ui/i18n.js";
import { around, authored } from "../../markup/text.js";
import { bars } from "./bars.js";
import { pieceOf } from "./slots.js";
import { OR } from "./tiles.js";

/** @import { Child } from "#rooms/ui/dom.js" */
/** @import { Outcome } from "../type.js" */
/** @import { Parts, Piece } from "./slots.js" */

/** More rows than this stand in two columns on a projector. */
const ONE_COLUMN = 6;

/**
 * @param {Parts} parts
 * @param {(part: number) => Child} before What stands before a part's right answer.
 * @param {Outcome<Piece[][]>} outcome
 * @param {Piece[]} [own]
 * @param {number | null} [marks] A bit for each of the viewer's pieces that is right.
 */
export function partBars(parts, before, { spread, answered, key }, own, marks) {
  /** @param {number} part */
  const hadRight = (part) => Boolean(((marks ?? 0) >> part) & 1);

  /** @param {number} part */
  function note(part) {
    if (own) {
      const yours = [gettext("You"), ": ", h("bdi", null, pieceOf(parts, part, own[part]))];
      return !hadRight(part) && h("small", { class: "missed" }, icon("close"), " ", ...yours);
    }
    const slip = spread.find(({ value, right }) => value === part && !right);
    if (!slip) return null;
    const text = parts.choices[part].length ? authored(parts.question, slip.label) : slip.label;
    const words = around(gettext("Wrong: %(answer)s"), text);
    return h("small", null, words, ", ", ngettext("%(count)s time", "%(count)s times", slip.count));
  }

  // On the phone of someone who answered, a tick says that they had that part right.
  const rows = spread.filter(({ right }) => right);
  const chart = bars(
    { spread: rows.map((bar) => ({ ...bar, right: !own || hadRight(bar.value) })), answered },
    {
      name: ({ value: part }) => {
        const answer = h("bdi", null, pieceOf(parts, part, key[part][0]));
        return h("span", { class: "part" }, before(part), answer, note(part));
      },
      yours: () => false,
      tint: ({ right }) => (right ? 3 : 0),
      marked: true,
    },
  );
  chart.classList.toggle("many", key.length > ONE_COLUMN);
  return chart;
}

/**
 * An answer in words.
 * @param {Parts} parts
 * @param {Piece[][]} lists For each part, its piece or all its right ones.
 * @param {(part: number) => Child} [before]
 */
export function listed(parts, lists, before = () => null) {
  const texts = lists.map((pieces, part) =>
    h(
      "span",
      null,
      part > 0 && "; ",
      before(part),
      ...pieces.map((piece, at) =>
        h("span", null, at > 0 && OR, h("bdi", null, pieceOf(parts, part, piece))),
      ),
    ),
  );
  return h("span", { dir: direction }, texts);
}
