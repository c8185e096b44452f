/** Personal bests, kept on this device. */

/** @import { PracticeResult } from "../protocol.js" */

import { formatNumber } from "#rooms/ui/i18n.js";
import { load, save } from "#rooms/ui/storage.js";
import { stopwatch } from "../format.js";

const KEY = "tetris-bests-1";

/** @returns {Partial<Record<string, PracticeResult>>} by goal */
export function bests() {
  return load(KEY, {});
}

/**
 * What a result is judged by: the time for 40 lines, and otherwise the score.
 * @param {PracticeResult} result
 */
export function headline({ goal, completed, time, score }) {
  return goal === "lines" && completed ? stopwatch(time) : formatNumber(score);
}

/**
 * Keep a result if it is the best so far.
 * @param {PracticeResult} result
 */
export function record(result) {
  const { goal, completed, time, score } = result;
  const best = bests()[goal];
  const better =
    goal === "lines" ? completed && time < (best?.time ?? Infinity) : score > (best?.score ?? 0);
  if (better) save(KEY, { ...bests(), [goal]: result });
  return better;
}
