/** @import { Profile, RosterNews } from "../protocol.js" */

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
}
