/** @import { Profile, RosterNews } from "../protocol.js" */

/** @param {string} text */
const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}\s]/gu, "")
    .toLowerCase();

/**
 * Profiles by seat. In a large room a player has only some of them, but `count` is always right.
 * @extends {Map<number, Profile>}
 */
export class Roster extends Map {
  count = 0;

  /** @param {RosterNews} news */
  apply({ count, joined, changed, left, players }) {
    this.count = count;
    if (players) this.clear();
    for (const profile of players ?? [...joined, ...changed]) this.set(profile.seat, profile);
    for (const seat of left) this.delete(seat);
  }

  /** @param {string} text Part of a name. Case, accents and spaces do not matter. */
  search(text) {
    const wanted = folded(text);
    return [...this.values()].filter(({ name }) => !wanted || folded(name).includes(wanted));
  }
}
