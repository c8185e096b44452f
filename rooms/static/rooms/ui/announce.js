/** Tells screen readers what just changed, through the live regions of base.html. */

import { find, h } from "./dom.js";

/** Enough lines that a burst is read in full, and few enough that the page does not grow. */
const LINES_KEPT = 5;

/**
 * @param {string} text
 * @param {{urgent?: boolean}} [options] An urgent text interrupts what is being read.
 */
export function announce(text, { urgent = false } = {}) {
  const region = find(urgent ? "#announce-urgent" : "#announce");
  region.append(h("p", null, text));
  if (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}
