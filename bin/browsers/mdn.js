/** What MDN's data says the oldest browsers have. A feature is a path, such as `api.Blob.text`. */

import { createRequire } from "node:module";
import { OLDEST } from "./oldest.js";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const BROWSERS = {
  safari_ios: OLDEST.ios,
  safari: OLDEST.safari,
  chrome: OLDEST.chrome,
  chrome_android: OLDEST.chrome,
  firefox: OLDEST.firefox,
  firefox_android: OLDEST.firefox,
};

const entry = (feature) =>
  feature.split(".").reduce((at, key) => (at && Object.hasOwn(at, key) ? at[key] : null), data);

export const isKnown = (feature) => Boolean(entry(feature)?.__compat);

export function children(feature) {
  const keys = Object.keys(entry(feature) ?? {}).filter((key) => key !== "__compat");
  return keys.map((key) => `${feature}.${key}`);
}

export const descendants = (feature) =>
  children(feature).flatMap((child) => [child, ...descendants(child)]);

export const lastName = (feature) => feature.split(".").at(-1);

/**
 * The browsers whose oldest version is without a feature, each with the version that brought it.
 * @param {string} feature
 * @param {string[]} [prefixes] Those with which the code also spells it.
 */
export function lacking(feature, prefixes = []) {
  const support = entry(feature)?.__compat?.support ?? {};
  return Object.entries(BROWSERS).flatMap(([browser, oldest]) => {
    if (!support[browser]) return [];
    const spans = [support[browser]]
      .flat()
      .filter(({ flags, alternative_name }) => !flags && !alternative_name)
      .filter(({ prefix }) => !prefix || prefixes.includes(prefix));
    const has = ({ version_added, version_removed }) =>
      number(version_added) <= oldest && number(version_removed) > oldest;
    return spans.some(has) ? [] : [`${browser} ${spans[0]?.version_added || "never"}`];
  });
}

/** @param {string | false | undefined} version Such as "15.4", "≤37" or "preview". */
const number = (version) => Number.parseFloat(String(version).replace("≤", "")) || Infinity;
