/** @import { Locked } from "../protocol.js" */

import { fill, h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";

/**
 * Name what a lock achieved, in place of the last such words. They fade by themselves.
 * @param {HTMLElement} element
 * @param {Locked} step
 * @param {boolean} [attacks] whether to name the rows sent
 */
export function callOut(element, step, attacks = false) {
  const [, , , , , , cleared, , , attack, spin, combo, backToBack, perfect] = step;
  const clears = ["", gettext("Single"), gettext("Double"), gettext("Triple"), gettext("Quad")];
  const words = {
    chain: backToBack && gettext("Back-to-back"),
    spin: spin && (spin === "mini" ? gettext("Mini T-spin") : gettext("T-spin")),
    clear: (spin || cleared.length > 1) && clears[cleared.length],
    combo: combo > 0 && gettext("Combo %(count)s", { count: combo }),
    perfect: perfect && gettext("All clear!"),
    sent: attacks && attack > 0 && gettext("Attack +%(rows)s", { rows: attack }),
  };
  const lines = Object.entries(words).map(([kind, text]) => text && h("b", { class: kind }, text));
  if (!lines.some(Boolean)) return;
  const callout = h("p", { class: "callout display", "aria-hidden": true }, lines);
  fill(element, callout);
  setTimeout(() => callout.remove(), 1400);
}
