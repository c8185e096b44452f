/** What the types that are answered with a keyboard have in common. */

import { h, icon } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";

/** A phone's suggestions would answer a spelling question, or spoil a name. */
export const UNAIDED = {
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "off",
  spellcheck: "false",
};

/**
 * One field and the button that sends it.
 * @param {string} label
 * @param {HTMLElement} field
 * @param {(event: Event) => void} send
 * @param {{action?: string, note?: HTMLElement, keys?: HTMLElement | false}} [extras] The keys and
 *   the note stand under the field.
 */
export function entry(label, field, send, { action = gettext("Lock it in"), note, keys } = {}) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    send(event);
  }
  return h(
    "form",
    { class: "entry stack", onsubmit },
    h("label", { class: "field" }, label, field),
    keys,
    note,
    h("button", { class: "button primary big" }, action),
  );
}

/**
 * Stands on the projector where options would.
 * @param {string} text
 */
export function onYourPhone(text) {
  return h(
    "p",
    { class: "on-your-phone card tinted display", "data-option": 4 },
    icon("phone"),
    text,
  );
}

/**
 * The right answer, large, over its chart.
 * @param {string} text
 * @param {HTMLElement} chart
 */
export function solved(text, chart) {
  const answer = h("bdi", { class: "display" }, text);
  const look = { class: "solution card tinted", "data-option": 3 };
  return h("div", { class: "solved" }, h("p", look, gettext("The answer:"), " ", answer), chart);
}
