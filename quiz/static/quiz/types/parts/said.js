/** What people wrote, at a phone's size. play/board/talk/ has the projector's cloud and wall. */

import { h } from "#rooms/ui/dom.js";
import { formatNumber, gettext } from "#rooms/ui/i18n.js";

/** @import { Bar } from "../type.js" */

/** @param {Bar} bar An entry has the same one of the six colours on every screen. */
export const tintOf = ({ value }) => value % 6;

/**
 * @param {"word-list" | "card-list"} kind
 * @param {Bar[]} spread The commonest first.
 */
export function said(kind, spread) {
  if (!spread.length) return h("p", { class: "hint" }, gettext("Nothing to show yet"));
  const items = spread.map((bar) =>
    h(
      "li",
      { "data-option": tintOf(bar), vars: { "--weight": Math.sqrt(bar.count / spread[0].count) } },
      h("bdi", null, bar.label),
      bar.count > 1 && h("small", null, ` ×${formatNumber(bar.count)}`),
    ),
  );
  return h("ul", { class: `${kind} plain`, "aria-label": gettext("What people said") }, items);
}
