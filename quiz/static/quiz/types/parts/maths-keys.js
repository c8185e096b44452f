/** Keys for the signs that a phone's keyboard hides, or lacks. */

import { h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";

/** @typedef {[face: string, types: string, name: string]} Key */

/** @type {Key} */
const FRACTION = ["a/b", "/", gettext("Fraction bar")];
/** @type {Key} */
const MINUS = ["−", "-", gettext("Minus")];

/** Only what a number field reads. It works out no other power, which may be what is asked. */
export const NUMBER_KEYS = /** @type {Key[]} */ ([
  MINUS,
  FRACTION,
  ["×10ⁿ", "×10^", gettext("Times ten to the power of")],
]);

export const TEXT_KEYS = /** @type {Key[]} */ ([
  FRACTION,
  ["x²", "²", gettext("Squared")],
  ["xⁿ", "^", gettext("To the power of")],
  ["√", "√", gettext("Square root")],
  ["π", "π", gettext("Pi")],
  MINUS,
]);

/**
 * Goes by what the player can see anyway, so that the keys tell nothing about the answer.
 * @param {import("../type.js").Shown} question
 */
export function looksLikeMaths({ markup, text, image }) {
  return (
    Boolean(markup || image) || /[\p{Sm}\p{No}^%]|\d ?[a-z/*-]|(^|\D)\d{1,3}(?!\d)/u.test(text)
  );
}

/**
 * @param {() => HTMLInputElement} typedIn Gives the field that the keys serve.
 * @param {Key[]} keys
 */
export function mathsKeys(typedIn, keys) {
  /** @param {string} text */
  function type(text) {
    const field = typedIn();
    const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
    const length = field.value.length - (end - start) + text.length;
    if (field.maxLength >= 0 && length > field.maxLength) return;
    field.setRangeText(text, start, end, "end");
    field.focus();
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  /** The field keeps the focus, and so the phone's own keyboard stays up. @param {Event} event */
  const onmousedown = (event) => event.preventDefault();
  return h(
    "div",
    { class: "maths-keys", role: "group", "aria-label": gettext("Maths keys"), onmousedown },
    keys.map(([face, types, name]) => {
      const acts = { type: "button", "aria-label": name, onclick: () => type(types) };
      return h("button", { class: "button small", "data-face": face, ...acts });
    }),
  );
}
