/** Django's JavaScript catalog as a module, and numbers in the reader's language. */

/** @typedef {Record<string, string | number>} Values */

/** Under node there is no catalog, and text stays in English. */
const catalog = /** @type {any} */ (globalThis).django;
const language = globalThis.document?.documentElement.lang || "en";
const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 10 });
const ordinals = new Intl.PluralRules(language, { type: "ordinal" });

/**
 * Fills in `%(name)s` places.
 * @param {string} text
 * @param {Values} [values]
 */
export function interpolate(text, values = {}) {
  return text.replace(/%\((\w+)\)s/g, (place, name) => String(values[name] ?? place));
}

/**
 * @param {string} text
 * @param {Values} [values]
 */
export function gettext(text, values) {
  return interpolate(catalog?.gettext(text) ?? text, values);
}

/**
 * For English that has several meanings.
 * @param {string} context Tells the translator which is meant.
 * @param {string} text
 * @param {Values} [values]
 */
export function pgettext(context, text, values) {
  return interpolate(catalog?.pgettext(context, text) ?? text, values);
}

/**
 * `%(count)s` is filled in without being among the values.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} [values]
 */
export function ngettext(one, many, count, values) {
  const text = catalog?.ngettext(one, many, count) ?? (count === 1 ? one : many);
  return interpolate(text, { count: formatNumber(count), ...values });
}

/** @param {number} value */
export function formatNumber(value) {
  return numbers.format(value);
}

/** The score that reads as one point on this page. */
let point = 1;

/** @param {number} score */
export function setPoint(score) {
  point = score;
}

/** @param {number} score */
export const inPoints = (score) => score / point;

/** @param {number} score Reads as 1,250 or as 7½. */
export function formatScore(score) {
  const points = inPoints(score);
  if (Math.abs(points % 1) !== 0.5) return formatNumber(points);
  const whole = Math.trunc(points);
  return whole ? `${formatNumber(whole)}½` : `${points < 0 ? "-" : ""}½`;
}

/**
 * Minutes and seconds, such as 2:05.
 * @param {number} milliseconds
 */
export function formatClock(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {number} rank */
export function ordinal(rank) {
  const values = { rank: formatNumber(rank) };
  const form = ordinals.select(rank);
  if (form === "one") return gettext("%(rank)sst", values);
  if (form === "two") return gettext("%(rank)snd", values);
  if (form === "few") return gettext("%(rank)srd", values);
  return gettext("%(rank)sth", values);
}
