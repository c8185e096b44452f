/** How the person at this device writes numbers. */

import { locale } from "./i18n.js";
import { plainDigits } from "./numerals.js";

/** @param {string} language Gives its marks for thousands and for decimals. */
function marksOf(language) {
  const [, group, point] =
    /(\D)567(\D)/.exec((1234567.5).toLocaleString(language, { numberingSystem: "latn" })) ?? [];
  return { group, point };
}

/**
 * Of the thousands and the decimal that a text such as 1.500 may be, the likelier.
 * @param {string} text
 * @param {number[]} readings
 */
export function likelier(text, readings) {
  return readings[Number(plainDigits(text).includes(marksOf(navigator.language).point))];
}

/**
 * The same, unless the device and the page disagree, or neither has a use for the mark. Nobody
 * writes a lone 1 as 1.000, so that too stays in doubt.
 * @param {string} text
 * @param {number[]} readings
 */
export function meant(text, readings) {
  const { group, point } = marksOf(navigator.language);
  const plain = plainDigits(text);
  if (point !== marksOf(locale).point || plain.includes(`${point}000`)) return undefined;
  return plain.includes(point) || plain.includes(group) ? likelier(text, readings) : undefined;
}
