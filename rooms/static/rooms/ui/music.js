/** Background tunes, for the one screen that the whole room hears. */

import { tone } from "./sound.js";

/** Each bar is a root note. The patterns are steps above it, one per beat, with rests as null. */
const TUNES = {
  lobby: {
    beat: 250,
    bars: [48, 48, 53, 55, 48, 51, 53, 55],
    bass: [0, null, 7, 0, null, 0, 7, 12],
    lead: [null, 19, null, 24, 26, null, 24, 19],
  },
  thinking: {
    beat: 220,
    bars: [45, 45, 48, 47],
    bass: [0, null, 0, null, 7, null, 0, 7],
    lead: [24, null, null, 31, null, null, 26, null],
  },
};
const HOTTEST_SPEED_UP = 0.4;
const KEY_CHANGES = 4;

/**
 * Loops a tune for as long as an element is on the page, or until the returned function is called.
 * @param {keyof typeof TUNES} name
 * @param {Element} owner
 * @param {() => number} [heat] From 0 to 1: the tune gets faster, higher, louder and fuller.
 */
export function music(name, owner, heat = () => 0) {
  const { beat, bars, bass, lead } = TUNES[name];
  let count = 0;
  let next = setTimeout(sound, beat);

  function sound() {
    if (!owner.isConnected) return;
    const hot = heat();
    const length = beat * (1 - HOTTEST_SPEED_UP * hot);
    next = setTimeout(sound, length);
    if (document.hidden) return;
    const root =
      bars[Math.floor(count / bass.length) % bars.length] + Math.floor(hot * KEY_CHANGES);
    const step = count++ % bass.length;
    const [low, high] = [bass[step], lead[step] ?? (hot > 2 / 3 ? 19 : null)];
    const loud = 1 + hot / 2;
    if (low !== null) tone({ note: root + low, length: length * 1.2, volume: 0.4 * loud });
    if (high !== null) tone({ note: root + high, length, wave: "sine", volume: 0.2 * loud });
    if (hot > 1 / 3 && step % 2 === 0) tone({ note: 50, to: 26, length: 110, volume: hot });
  }

  return () => clearTimeout(next);
}
