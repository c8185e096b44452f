/** The spread of answers. The bars grow first, and only then do the right ones stand out. */

import { h, icon, shape } from "#rooms/ui/dom.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";
import { face } from "./tiles.js";

/** @import { Child } from "#rooms/ui/dom.js" */
/** @import { Bar, Shown, Tally } from "../type.js" */

/**
 * @param {Tally} tally
 * @param {object} parts
 * @param {(bar: Bar, place: number) => Child} parts.name
 * @param {(bar: Bar) => boolean} parts.yours
 * @param {(bar: Bar) => number} [parts.tint] Which of the six colours a bar has.
 * @param {(bar: Bar) => string} [parts.figure]
 * @param {boolean} [parts.marked] The bars are answers given, so that all of them may be wrong.
 */
export function bars({ spread, answered }, { name, yours, tint = () => 1, figure, marked }) {
  const judged = marked || spread.some(({ right }) => right);
  const rows = spread.map((bar, place) => {
    const verdict = bar.right ? "right" : judged ? "wrong" : "";
    const vars = { "--share": bar.count / (answered || 1), "--nth": place };
    return h(
      "li",
      { class: `bar ${verdict}`, "data-option": tint(bar), vars },
      bar.value === null ? h("i", null, gettext("Other answers")) : name(bar, place),
      yours(bar) && h("span", { class: "badge" }, gettext("You")),
      h("span", { class: "count display numeric" }, figure?.(bar) ?? formatNumber(bar.count)),
      bar.right &&
        h("span", { class: "tick", role: "img", "aria-label": gettext("Right") }, icon("check")),
    );
  });
  return h("ul", { class: "bars plain", "aria-label": gettext("How people answered") }, rows);
}

/**
 * The parts of `bars` for a question whose bars are its options.
 * @param {Shown} question
 * @param {number | number[]} [own] The viewer's picks.
 */
export function optionBars(question, own = []) {
  return {
    /** @param {Bar} bar */
    name: ({ value }) => [shape(value), ...face(question, value)],
    /** @param {Bar} bar */
    yours: ({ value }) => [own].flat().includes(value),
    /** @param {Bar} bar */
    tint: ({ value }) => value,
  };
}
