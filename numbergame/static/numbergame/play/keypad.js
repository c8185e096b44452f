/** Big keys for a number from 1 to 100. A real keyboard works too. */

import { button, h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { NumberInput } from "#rooms/ui/number-input.js";
import { tone } from "#rooms/ui/sound.js";
import { whileShown } from "#rooms/ui/while-shown.js";

const HIGHEST = 100;

/**
 * @param {(number: number) => void} submit
 * @param {HTMLElement | null} lives
 */
export function keypad(submit, lives) {
  const look = { class: "big display numeric", placeholder: "?" };
  const input = h("input", { ...look, "aria-label": gettext("Your number") });
  const field = new NumberInput({ whole: true, min: 1, max: HIGHEST }, input);
  // The keys below stand in for a phone's own keyboard.
  input.inputMode = "none";
  const go = h("button", { class: "button go", disabled: true }, gettext("Go"));
  const erase = button(gettext("Erase"), () => field.type([...input.value].slice(0, -1).join("")), {
    icon: "back",
    iconOnly: true,
  });
  field.onchange = () => {
    go.disabled = field.value === undefined;
  };

  /** @param {number} digit */
  function press(digit) {
    field.type(input.value + digit);
    tone({ note: 67 + digit, length: 60 });
  }

  /**
   * Typing anywhere on the page goes to the field.
   * @param {KeyboardEvent} event
   */
  function onKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog")) return;
    if (/^(\S|Backspace)$/u.test(event.key)) input.focus();
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (field.value !== undefined) submit(field.value);
  }

  /** @param {number} digit */
  const key = (digit) => button(String(digit), () => press(digit));
  const element = h(
    "form",
    { class: "number-keypad", onsubmit },
    h("h2", null, gettext("Pick a fresh number, 1 to 100")),
    input,
    lives,
    field.note,
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map(key),
    [erase, key(0), go],
  );
  return whileShown(element, (signal) => document.addEventListener("keydown", onKey, { signal }));
}
