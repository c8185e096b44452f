/** Numbers as people type them. core/numerals.py reads them alike, and shares the test cases. */

const MAX_LENGTH = 200;
const LARGEST = 1e308;

/** The words for each power of ten. */
const SCALES = Object.entries({
  2: "hundred",
  3: "thousand k mil mille mila tausend 千 ألف الف آلاف الاف",
  4: "万 萬 만",
  5: "lakh",
  6: `million millions millionen mio millón millon millones milhão milhao milhões milhoes milione
    milioni 百万 مليون ملايين`,
  7: "crore 千万",
  8: "億 亿 억",
  9: `billion bn milliard milliards milliarde milliarden mrd miliardo miliardi bilhão bilhao bilhões
    bilhoes مليار`,
  12: `trillion billionen bio billón billones bilione bilioni bilião biliao biliões bilioes trilhão
    trilhao trilhões trilhoes`,
});
/** In German and French. */
const LONG_SCALES = Object.entries({ 12: "billion billions", 18: "trillion trillions" });

const SIGNED = /^([-ー+]?) ?(.*)$/;
const SCALED = /^(.*?) ?(\p{L}+)\.?$/u;
const POWER = /^(?:(.+?) ?(?:e|[x×*·] ?10\^)|10\^)([-+]?\d{1,3})$/;
const FRACTION = /^(?:(\d+) )?(\d+) ?\/ ?(\d+)$/;
const PLAIN = /^(?=.*\d)(\d*)(?:[.,٫](\d*))?$/;
/** In threes, or in India's twos before the last three. */
const GROUPED = /^([1-9]\d{0,2}([.,' ])(?:(?:\d{3}\2)*|(?:\d\d\2)+)\d{3})(?:(?!\2)[.,٫](\d*))?$/;

/**
 * Every script's digits stand in Unicode in runs of ten, from zero up.
 * @param {string} digit
 */
function asciiDigit(digit) {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

/**
 * The text in Unicode's normal form, with ASCII digits, signs, fractions and powers.
 * @param {string} text
 */
export function plainDigits(text) {
  return (
    text
      .replace(/[\u061c\u200b-\u200f\u202a-\u202e\u2066-\u2069]|\ufe0f/g, "")
      // The normal form would make 21/2 of 2½, and 102 of 10².
      .replace(/[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+/g, (fraction) => ` ${fraction.normalize("NFKC")}`)
      .replace(/[⁺⁻]?[⁰¹²³⁴-⁹]+/g, "^$&")
      .normalize("NFKC")
      .replace(/[‐‒–—―−˗➖]/g, "-")
      .replace(/[’٬]/g, "'")
      .replace(/[⁄∕]/g, "/")
      .replace(/[،、]/g, ",")
      .replace(/。/g, ".")
      .replace(/\p{Nd}/gu, asciiDigit)
  );
}

/**
 * What a text can mean: nothing, one number, or for 12.000 the thousands and the decimal.
 * @param {string} text
 * @param {{long?: boolean}} [scale] On the long scale, a billion is a million millions.
 * @returns {number[]}
 */
export function readings(text, { long = false } = {}) {
  if (text.length > MAX_LENGTH) return [];
  const tidy = plainDigits(text).toLowerCase().replace(/\s+/g, " ").trim();
  const [, sign, rest] = SIGNED.exec(tidy) ?? [];
  const sizes = unsigned(rest, long ? [...LONG_SCALES, ...SCALES] : SCALES).filter(
    (size) => size <= LARGEST,
  );
  return sizes.map((size) => (sign && sign !== "+" ? 0 - size : size));
}

/**
 * Where only a whole number will do, 12.000 is twelve thousand.
 * @param {string} text
 */
export function wholeNumber(text) {
  return readings(text).find(Number.isInteger);
}

/**
 * @param {string} text
 * @param {typeof SCALES} scales
 */
function unsigned(text, scales) {
  const power = POWER.exec(text);
  // Nobody groups the digits before a power.
  if (power) return amounts(power[1] ?? "1", Number(power[2])).slice(-1);
  const [, amount, word] = SCALED.exec(text) ?? [];
  const scale = scales.find(([, words]) => words.split(/\s+/).includes(word));
  return scale ? amounts(amount, Number(scale[0])) : amounts(text, 0);
}

/**
 * The power is applied in writing, since 1.1 * 100 is not 110 in binary.
 * @param {string} text
 * @param {number} power
 */
function amounts(text, power) {
  const fraction = FRACTION.exec(text);
  if (fraction) {
    const [whole, above, below] = fraction.slice(1).map((part) => Number(part ?? 0));
    return below ? [Number(`${whole * below + above}e${power}`) / below] : [];
  }
  const grouped = GROUPED.exec(text);
  const plain = PLAIN.exec(text);
  return [
    grouped && `${grouped[1].replace(/\D/g, "")}.${grouped[3] ?? ""}`,
    plain && `0${plain[1]}.${plain[2] ?? ""}`,
  ].flatMap((decimal) => (decimal ? [Number(`${decimal}e${power}`)] : []));
}
