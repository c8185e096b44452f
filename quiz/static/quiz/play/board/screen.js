/** A screen for a room, and not a host's or a spectator's phone. */
const LARGE = "(min-width: 48rem) and (min-height: 30rem)";

export function isLarge() {
  return matchMedia(LARGE).matches;
}
