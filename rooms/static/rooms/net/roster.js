/**
 * @typedef {object} Profile
 * @property {number} seat
 * @property {string} name
 * @property {string} picture A URL, or "" for a generated avatar.
 * @property {string} about
 * @property {boolean} bot
 * @property {boolean} online
 */

/**
 * The data of the "ROSTER" event. With `players`, the whole roster has been replaced.
 * @typedef {object} RosterNews
 * @property {number} count
 * @property {Profile[]} joined
 * @property {Profile[]} changed
 * @property {number[]} left
 * @property {Profile[] | null} [players]
 */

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
