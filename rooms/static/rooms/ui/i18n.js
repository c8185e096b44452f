/**
 * Texts and numbers in the reader's language. The server has put the translation in place of the
 * English in each call of `gettext`, `pgettext` and `ngettext`, which must be given plain strings.
 */

/** @typedef {Record<string, string | number>} Values */

const language = globalThis.document?.documentElement.lang || "en";
/** For `Intl`. Arabic too has Western digits, as codes and keypads do. */
export const locale = `${language}-u-nu-latn`;
/** Spanish would leave 1000 ungrouped, unlike the server. */
const numbers = new Intl.NumberFormat(locale, { maximumFractionDigits: 10, useGrouping: true });
const ordinals = new Intl.PluralRules(language, { type: "ordinal" });
const plurals = new Intl.PluralRules(language);
const CATEGORIES = ["zero", "one", "two", "few", "many", "other"].filter((category) =>
  plurals.resolvedOptions().pluralCategories.some((used) => used === category),
);

export const direction = globalThis.document?.dir || "ltr";
/** Between things that follow one another. Each must be isolated, in a line of the page's direction. */
export const ARROW = direction === "rtl" ? " ← " : " → ";
/** What would be shuffled among this page's words. */
const FOREIGN =
  direction === "rtl" ? /[^\d.,–]/ : /[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * As `<bdi>` does, but in a string: a name or a signed number keeps its own direction.
 * @param {string} text
 */
export const isolate = (text) => (FOREIGN.test(text) ? `\u2068${text}\u2069` : text);

/**
 * Fills in `%(name)s` places. A sign before one stays with its number.
 * @param {string} text
 * @param {Values} [values]
 */
export function interpolate(text, values = {}) {
  return text.replace(/([+−×]?)%\((\w+)\)s/g, (place, sign, name) => {
    const value = values[name] ?? null;
    if (value === null) return place;
    // A whole number may be a year or an id.
    return isolate(sign + (typeof value === "number" && value % 1 ? formatNumber(value) : value));
  });
}

/**
 * @param {string} text
 * @param {Values} [values]
 */
export function gettext(text, values) {
  return interpolate(text, values);
}

/**
 * For English that has several meanings.
 * @param {string} _context Tells the translator which is meant.
 * @param {string} text
 * @param {Values} [values]
 */
export function pgettext(_context, text, values) {
  return interpolate(text, values);
}

/**
 * `%(count)s` is filled in without being among the values.
 * @param {string | string[]} one Once translated, all of the language's forms.
 * @param {string} many
 * @param {number} count
 * @param {Values} [values]
 */
export function ngettext(one, many, count, values) {
  const english = count === 1 ? one : many;
  const text = Array.isArray(one) ? pluralForm(one, count) : String(english);
  return interpolate(text, { count: formatNumber(count), ...values });
}

/** @type {(forms: string[], count: number) => string} In a catalogue's order. */
function pluralForm(forms, count) {
  return forms[CATEGORIES.indexOf(plurals.select(count))] ?? forms[forms.length - 1];
}

/** @param {string} script A built one's name or address. Each language has a folder of them. */
export const inOwnLanguage = (script) => new URL(script.replace(/.*\//, ""), import.meta.url).href;

/**
 * Spain's 1.500 is one and a half in Mexico, so Spanish has the space that both understand.
 * @param {number} value
 */
export function formatNumberBy(value, format = numbers) {
  const written = format.format(value);
  return language === "es" ? written.replaceAll(".", "\u202f") : written;
}

/** @param {number} value */
export const formatNumber = (value) => formatNumberBy(value);

/** @param {number} share From 0 to 1. */
export function formatPercent(share, decimals = 0) {
  return share.toLocaleString(locale, { style: "percent", maximumFractionDigits: decimals });
}

/** @param {string[]} items Read as "Ann, Bo and Cy". */
export function formatList(items) {
  return new Intl.ListFormat(language === "en" ? "en-GB" : language).format(items.map(isolate));
}

/**
 * In the reader's own zone, and in their country's way if the page is in its language.
 * @param {number | string} moment
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function formatMoment(moment, style = { dateStyle: "medium", timeStyle: "short" }) {
  const own = navigator.languages.find((each) => each.startsWith(`${language}-`));
  const western = { numberingSystem: "latn", calendar: "gregory" };
  return new Date(moment).toLocaleString(own ?? language, { ...style, ...western });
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
  return isolate(whole ? `${formatNumber(whole)}½` : `${points < 0 ? "-" : ""}½`);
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
