/** Big keys for a number from 1 to 100. A real keyboard works too. */

import { button, h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { tone } from "#rooms/ui/sound.js";
import { whileShown } from "#rooms/ui/while-shown.js";

const HIGHEST = 100;

/** @param {(number: number) => void} submit */
export function keypad(submit) {
  const label = gettext("Your number");
  const display = h("output", { class: "display numeric", "aria-label": label });
  const go = button(gettext("Go"), () => submit(number), { kind: "go" });
  const erase = button(gettext("Erase"), () => set(Math.floor(number / 10)), {
    icon: "back",
    iconOnly: true,
  });
  /** Zero stands for nothing typed, so no key can spell an invalid number. */
  let number = 0;

  /** @param {number} value */
  function set(value) {
    number = value;
    display.textContent = number ? String(number) : "?";
    go.disabled = !number;
  }

  /** @param {number} digit */
  function press(digit) {
    const longer = number * 10 + digit;
    set(longer <= HIGHEST ? longer : digit);
    tone({ note: 67 + digit, length: 0.06 });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog")) return;
    if (/^\d$/.test(event.key)) {
      press(Number(event.key));
      go.focus();
    } else if (event.key === "Backspace") erase.click();
  }

  /** @param {number} digit */
  const key = (digit) => button(String(digit), () => press(digit));
  const element = h(
    "div",
    { class: "number-keypad" },
    h("h2", null, gettext("Pick a fresh number, 1 to 100")),
    display,
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map(key),
    [erase, key(0), go],
  );
  set(0);
  return whileShown(element, (signal) => document.addEventListener("keydown", onKey, { signal }));
}
