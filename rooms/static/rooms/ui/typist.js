/** How the person at this device writes numbers. */

import { locale } from "./i18n.js";
import { plainDigits, readings } from "./numerals.js";

const LONG_SCALE = /^(de|fr)\b/;

/** @param {string} language Gives its marks for thousands and for decimals. */
function marksOf(language) {
  const [, group, point] =
    /(\D)567(\D)/.exec((1234567.5).toLocaleString(language, { numberingSystem: "latn" })) ?? [];
  return { group, point };
}

/**
 * What a text can mean, the likeliest of those, and whether that can be taken without asking.
 * @param {string} text
 * @returns {{readings: number[], likeliest?: number, sure: boolean}}
 */
export function understand(text) {
  const all = readings(text);
  const { group, point } = marksOf(navigator.language);
  const plain = plainDigits(text);
  const likelier = Number(all.length > 1 && plain.includes(point));
  const likeliest = all[likelier];
  if ([locale, navigator.language].some((language) => LONG_SCALE.test(language))) {
    // They may have an English billion in mind, from the question or from the news.
    const long = readings(text, { long: true })[likelier];
    if (long !== likeliest) {
      const both = likeliest === undefined ? [long] : [long, likeliest];
      return { readings: both, likeliest: long, sure: both.length < 2 };
    }
  }
  // Nobody writes a lone 1 as 1.000.
  const usual = (plain.includes(point) || plain.includes(group)) && !plain.includes(`${point}000`);
  const sure = all.length < 2 || (usual && point === marksOf(locale).point);
  return { readings: all, likeliest, sure };
}
