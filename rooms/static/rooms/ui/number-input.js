/**
 * A text field that is read as a number, with the reading under it. A browser's own number field
 * drops the keys that it dislikes, so that 3,5 becomes 35.
 */

import { button, fill, h } from "./dom.js";
import { formatNumber, gettext, locale } from "./i18n.js";
import { wholeNumber } from "./numerals.js";
import { understand } from "./typist.js";

/** @typedef {{whole?: boolean, halves?: boolean, min?: number, max?: number, value?: number}} Rules */

/**
 * Spaces group the digits, since a comma or a point is the very thing in doubt.
 * @param {number} value
 */
function plainly(value) {
  const style = { useGrouping: Math.abs(value) >= 10000, maximumSignificantDigits: 15 };
  const notation = Math.abs(value) >= 1e21 ? "scientific" : "standard";
  return new Intl.NumberFormat(locale, { ...style, notation })
    .formatToParts(value)
    .map(({ type, value }) => ({ group: "\u202f", minusSign: "−" })[String(type)] ?? value)
    .join("");
}

/** @param {number} value Such as 1.5 trillion, which spares counting zeros against the clock. */
const inWords = (value) =>
  value.toLocaleString(locale, {
    notation: "compact",
    compactDisplay: "long",
    maximumSignificantDigits: 15,
  });

/** @param {number} value With the page's decimal mark, and all its digits. */
export const asTyped = (value) => String(value).replace(".", formatNumber(0.5)[1]);

/** The field refuses to be submitted until its text has one meaning that the rules allow. */
export class NumberInput {
  /** The reading, the problem or the choice of readings. It belongs after the field's label. */
  note = h("div", { class: "reading", role: "status" });
  /** Called when `value` may have changed. */
  onchange = () => {};

  #rules;
  /** @type {number[]} */
  #readings = [];
  /** @type {number | undefined} */
  #chosen;

  /**
   * @param {Rules} [rules]
   * @param {HTMLInputElement} [input] A text field, if the page has one already.
   */
  constructor({ value, ...rules } = {}, input = h("input")) {
    this.#rules = rules;
    this.input = input;
    // A phone's number pads have no minus, slash or letters, and only one of comma and point.
    input.inputMode = rules.whole && (rules.min ?? -1) >= 0 ? "numeric" : "text";
    Object.assign(input, { autocomplete: "off", spellcheck: false, dir: "ltr" });
    input.setAttribute("autocorrect", "off");
    input.addEventListener("input", () => this.type(input.value));
    // A script that fills the field in says so with "change".
    input.addEventListener("change", (event) => event.isTrusted || this.type(input.value));
    if (value === undefined) this.type(input.value);
    else this.type(asTyped(value), value);
  }

  /** The number, unless the text is empty, in doubt or not allowed. */
  get value() {
    return this.#problem() ? undefined : this.#chosen;
  }

  /** When there is no time to ask: the reading that this device's own language gives. */
  get likeliest() {
    if (this.#chosen !== undefined || this.#readings.length < 2) return this.value;
    return understand(this.input.value).likeliest;
  }

  /**
   * @param {string} text
   * @param {number} [known] Which reading is meant, if that is known.
   */
  type(text, known) {
    if (this.input.value !== text) this.input.value = text;
    const whole = this.#rules.whole ? wholeNumber(text) : undefined;
    const { readings, likeliest, sure } = understand(text);
    this.#readings = whole === undefined ? readings : [whole];
    this.#chosen =
      this.#readings.length < 2 ? this.#readings[0] : (known ?? (sure ? likeliest : undefined));
    this.#draw();
    this.onchange();
  }

  #problem() {
    const { whole, halves, min = -Infinity, max = Infinity } = this.#rules;
    const value = this.#chosen;
    if (!this.input.value) return "";
    if (!this.#readings.length) return gettext("Type just a number.");
    if (value === undefined) return gettext("Which do you mean?");
    if (whole && !Number.isInteger(value)) return gettext("Type a whole number.");
    if (halves && !Number.isInteger(2 * value)) return gettext("Type whole or half points.");
    if (value < min) return gettext("The least is %(number)s.", { number: plainly(min) });
    if (value > max) return gettext("The most is %(number)s.", { number: plainly(max) });
    return "";
  }

  #draw() {
    const { input, note, value } = this;
    const problem = this.#problem();
    input.setCustomValidity(problem);
    const choices = this.#readings.length > 1 ? this.#readings.map((n) => this.#choice(n)) : [];
    // Plain digits are their own reading.
    const reading = value !== undefined && !/^\d{1,4}$/.test(input.value) && `= ${plainly(value)}`;
    const words = problem || (reading && h("bdi", { dir: "ltr" }, reading));
    fill(
      note,
      words && h("span", null, words),
      choices.length > 0 && h("div", { class: "row" }, choices),
    );
    note.classList.toggle("doubtful", Boolean(problem));
  }

  /** @param {number} value */
  #choice(value) {
    const choose = () => {
      this.type(this.input.value, value);
      this.input.focus();
    };
    const element = button(Math.abs(value) < 1e9 ? plainly(value) : inWords(value), choose, {
      kind: "small",
    });
    element.setAttribute("aria-pressed", String(value === this.#chosen));
    return element;
  }
}

/**
 * Shows the readings of the fields that rooms/whole_numbers.py renders.
 * @param {ParentNode} root
 */
export function readWholeNumbers(root) {
  for (const input of root.querySelectorAll("input")) {
    if (!("wholeNumber" in input.dataset)) continue;
    const { min = 0, max = Infinity } = input.dataset;
    input.after(new NumberInput({ whole: true, min: Number(min), max: Number(max) }, input).note);
  }
}
