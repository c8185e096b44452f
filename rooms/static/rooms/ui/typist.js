/** How the person at this device writes numbers. */

import { locale } from "./i18n.js";
import { plainDigits, readings } from "./numerals.js";

const LONG_SCALE = /^(de|fr)\b/;
/** On Linux a browser may give "C" or "en-US@posix", which `Intl` refuses. */
const device = /^[a-z]{2,3}(-[a-zA-Z\d]{2,8})*/.exec(navigator.language)?.[0] ?? locale;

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
  const { group, point } = marksOf(device);
  const plain = plainDigits(text);
  /** @param {number[]} both The thousands and the decimal. */
  const likelier = (both) => both[Number(both.length > 1 && plain.includes(point))];
  const [devices, pages] = [device, locale].map((each) => LONG_SCALE.test(each));
  const short = readings(text);
  const long = devices || pages ? readings(text, { long: true }) : short;
  if (short.length && short[0] !== long[0]) {
    // They may have an English billion in mind, from the question or from the news.
    const likeliest = likelier(devices ? long : short);
    return { readings: [likelier(long), likelier(short)], likeliest, sure: false };
  }
  // Nobody writes a lone 1 as 1.000.
  const usual = (plain.includes(point) || plain.includes(group)) && !plain.includes(`${point}000`);
  const sure = long.length < 2 || (usual && point === marksOf(locale).point);
  return { readings: long, likeliest: likelier(long), sure };
}
