/** @import { Timeline } from "./timeline.js" */

import { fill, h, icon } from "#rooms/ui/dom.js";
import { formatClock, formatNumber, gettext, pgettext } from "#rooms/ui/i18n.js";
import { everyFrame, write } from "../draw/frames.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** One press of an arrow key on the slider. */
const SEEK_STEP = 500;
/** A hidden tab gets no frames, and should return to where it was. */
const LONGEST_FRAME = 250;

/**
 * Pause, seek and speed.
 * @param {Timeline} timeline
 * @param {number} duration
 * @param {() => number} ready how much has loaded
 * @param {AbortSignal} signal
 */
export function transport(timeline, duration, ready, signal) {
  let playing = false;
  let time = 0;
  let last = performance.now();
  const toggle = h("button", { type: "button", class: "button primary" });
  const max = Math.ceil(duration / SEEK_STEP) * SEEK_STEP;
  const range = { type: "range", max, step: SEEK_STEP, value: 0 };
  const slider = h("input", { ...range, class: "grow", "aria-label": gettext("Position") });
  const clock = h("span", { class: "numeric" });
  const speeds = SPEEDS.map((value) =>
    h("option", { value, selected: value === 1 }, `${formatNumber(value)}×`),
  );
  const speed = h("select", { "aria-label": gettext("Speed") }, speeds);

  /** @param {boolean} on */
  function setPlaying(on) {
    playing = on;
    if (on && time >= duration) time = 0;
    toggle.setAttribute("aria-label", on ? gettext("Pause") : pgettext("run a recording", "Play"));
    fill(toggle, icon(on ? "pause" : "play"));
  }

  toggle.addEventListener("click", () => setPlaying(!playing));
  slider.addEventListener("input", () => {
    time = Math.min(duration, slider.valueAsNumber);
  });
  everyFrame((now) => {
    if (playing && time <= ready()) {
      time = Math.min(duration, time + Math.min(now - last, LONGEST_FRAME) * Number(speed.value));
      slider.valueAsNumber = time < duration ? time : max;
      if (time === duration) setPlaying(false);
    }
    last = now;
    timeline.seek(time);
    const reading = `${formatClock(time)} / ${formatClock(duration)}`;
    if (reading !== clock.textContent) slider.setAttribute("aria-valuetext", reading);
    write(clock, reading);
  }, signal);

  setPlaying(true);
  return h("div", { class: "transport row", dir: "ltr" }, toggle, slider, clock, speed);
}
