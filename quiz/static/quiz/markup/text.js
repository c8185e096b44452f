/** An author's text on a page. Every screen and every type of question shows it through here. */

import { h } from "#rooms/ui/dom.js";

/**
 * Literal, or formatted if its question has `markup`.
 * @param {{markup?: boolean}} question
 * @param {string} text
 */
export function authored({ markup }, text) {
  return h("span", { class: markup ? "authored markup" : "authored" }, text);
}

/**
 * The same as a string, for labels, announcements and one-line summaries.
 * @param {{markup?: boolean}} question
 * @param {string} text
 */
export function plain(question, text) {
  return authored(question, text).textContent ?? "";
}
