/** @import { News } from "../engine/player.js" */

import { play, tone } from "#rooms/ui/sound.js";

/** A combo climbs this scale. */
const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const CHORD = [0, 4, 7, 12];
/** A slide along the floor is one sound, not nine. */
const SHIFT_GAP = 30;

/** Makes a function that sounds one player's news. */
export function sounds() {
  let combo = 0;
  let shiftedAt = 0;

  return (/** @type {News} */ news) => {
    switch (news.kind) {
      case "shift":
        if (performance.now() - shiftedAt < SHIFT_GAP) return;
        shiftedAt = performance.now();
        return tone({ note: 79, length: 25, volume: 0.18 });
      case "turn":
        return tone({ note: 72, to: 77, length: 45, volume: 0.3 });
      case "hold":
        return tone({ note: 64, to: 74, length: 90, wave: "sine", volume: 0.5 });
      case "lock": {
        tone({ note: 50, to: 30, length: 110, volume: news.dropped ? 1 : 0.5 });
        const root = 64 + PENTATONIC[Math.min(combo, PENTATONIC.length - 1)];
        for (const row of news.cleared.keys()) {
          tone({ note: root + CHORD[row], at: row * 40, length: 320, volume: 0.6 });
        }
        combo = news.cleared.length ? combo + 1 : 0;
        return;
      }
      case "scored": {
        const [, , , , , , , , , , spin, , , perfect] = news.step;
        if (perfect) play("fanfare");
        else if (spin) tone({ note: 76, to: 96, length: 200, wave: "square", volume: 0.2 });
        return;
      }
      case "attacked":
        return tone({ note: 62, to: 56, length: 160, wave: "square", volume: 0.25 });
      case "raise":
        return tone({ note: 33, to: 42, length: 200, wave: "sawtooth", volume: 0.6 });
      case "level":
        return play("open");
      case "lost":
        return play("wrong");
    }
  };
}
