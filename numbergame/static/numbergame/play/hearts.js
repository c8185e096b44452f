/** A player's lives. */

import { h } from "#rooms/ui/dom.js";
import { ngettext } from "#rooms/ui/i18n.js";

/** @param {number} left */
export const livesLeft = (left) => ngettext("%(count)s life left", "%(count)s lives left", left);

/**
 * Nothing in a game of one life.
 * @param {number} left
 * @param {number} all
 * @param {boolean} [breaking] Whether one has only just been lost.
 */
export function hearts(left, all, breaking = false) {
  if (all === 1) return null;
  const each = Array.from({ length: all }, (_, index) =>
    h("i", { class: index < left ? null : `lost ${breaking && index === left ? "breaking" : ""}` }),
  );
  return h("span", { class: "hearts", role: "img", "aria-label": livesLeft(left) }, each);
}
