/** Names that can be told apart however little room they get. */

import { h } from "#rooms/ui/dom.js";

/** A part that has been cut short still shows about this many letters. */
const ALWAYS_SHOWN = 2;
/** A name as short as this fits anywhere. */
const SHORT = 8;
/** What must stay with the character before it: an accent, a joiner, half of an emoji. */
const TRAILING = /^(?:\p{M}|\u200d|[\udc00-\udfff])/u;

/**
 * Split a name where it first and last parts from the others.
 * @param {string} name
 * @param {string[]} others
 */
export function partsOf(name, others) {
  if (name.length <= SHORT) return [name];
  const forks = others.map((other) => forkOf(name, other)).filter((at) => at > 0);
  const cuts = forks.length ? [...new Set([Math.min(...forks), Math.max(...forks)])] : [];
  return [0, ...cuts].map((from, index) => name.slice(from, cuts[index]));
}

/** @type {(name: string, other: string) => number} */
function forkOf(name, other) {
  let at = 0;
  while (at < name.length && name[at] === other[at]) at += 1;
  if (at === name.length) return 0;
  const word = name.lastIndexOf(" ", at - 1) + 1;
  if (at - word < ALWAYS_SHOWN) return word;
  while (TRAILING.test(name.slice(at))) at -= 1;
  return at;
}

/**
 * Each part is cut short by itself, so "Alexander Smithson" and "Alexander Smithers" become
 * "Alexa…son" and "Alexa…ers".
 * @param {string} name
 * @param {string[]} others on the same screen
 */
export function nameAmong(name, others) {
  const parts = partsOf(name, others).map((part) =>
    h("span", { class: part.length > 2 * ALWAYS_SHOWN && "long" }, part),
  );
  return h("bdi", { class: "parts", title: name }, parts);
}
