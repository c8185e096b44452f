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

/**
 * Loops a tune for as long as an element is on the page, or until the returned function is called.
 * @param {keyof typeof TUNES} name
 * @param {Element} owner
 */
export function music(name, owner) {
  const { beat, bars, bass, lead } = TUNES[name];
  let count = 0;
  const loop = setInterval(() => {
    if (!owner.isConnected) return clearInterval(loop);
    if (document.hidden) return;
    const root = bars[Math.floor(count / bass.length) % bars.length];
    const step = count++ % bass.length;
    const [low, high] = [bass[step], lead[step]];
    if (low !== null) tone({ note: root + low, length: beat * 1.2, volume: 0.4 });
    if (high !== null) tone({ note: root + high, length: beat, wave: "sine", volume: 0.2 });
  }, beat);
  return () => clearInterval(loop);
}
