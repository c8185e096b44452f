/** Time running out, read from the room's clock so that every screen agrees. */

import { announce } from "./announce.js";
import { fill, h, setVars } from "./dom.js";
import { formatClock, gettext, ngettext } from "./i18n.js";
import { play } from "./sound.js";

/** @typedef {{now(): number}} Clock */

const URGENT_SECONDS = 5;
/** From here up, minutes and seconds read better than seconds. */
const LONG_SECONDS = 100;

/**
 * A dial that empties. It stops by itself once it has left the page.
 * @param {Clock} clock
 * @param {{ticks?: boolean}} [options] Whether the last seconds are heard.
 */
export function timer(clock, { ticks = true } = {}) {
  const digits = h("span");
  const label = gettext("Time left");
  const element = h("div", { class: "timer", role: "timer", "aria-label": label }, digits);
  let frame = 0;

  /** @type {(left: number, total: number) => number} */
  function draw(left, total) {
    const seconds = Math.max(0, Math.ceil(Math.min(left, total) / 1000));
    const text = seconds >= LONG_SECONDS ? formatClock(seconds * 1000) : String(seconds);
    if (digits.textContent !== text) digits.textContent = text;
    element.classList.toggle("long", seconds >= LONG_SECONDS);
    setVars(element, { "--left": Math.max(0, Math.min(1, left / total)).toFixed(3) });
    return seconds;
  }

  /** @type {(deadline: number, total: number) => void} */
  function run(deadline, total) {
    stop();
    let last = draw(deadline - clock.now(), total);
    const step = () => {
      if (!element.isConnected) return;
      const seconds = draw(deadline - clock.now(), total);
      const urgent = seconds > 0 && seconds <= URGENT_SECONDS;
      element.classList.toggle("urgent", urgent);
      if (urgent && seconds !== last) warn(seconds, ticks);
      last = seconds;
      if (seconds > 0) frame = requestAnimationFrame(step);
    };
    frame = requestAnimationFrame(step);
  }

  /** @type {(left: number, total: number) => void} */
  function hold(left, total) {
    stop();
    element.classList.add("held");
    draw(left, total);
  }

  function stop() {
    cancelAnimationFrame(frame);
    element.classList.remove("held", "urgent");
  }

  return { element, run, hold, stop };
}

/** @type {(seconds: number, ticks: boolean) => void} */
function warn(seconds, ticks) {
  if (ticks) play("tick");
  if (seconds === URGENT_SECONDS) {
    announce(ngettext("%(count)s second left", "%(count)s seconds left", seconds));
  }
}

/**
 * Counts 3, 2, 1 over the whole page, and is gone at the instant given.
 * @param {Clock} clock
 * @param {number} instant
 * @returns {() => void} Cancels it.
 */
export function countIn(clock, instant) {
  const element = document.body.appendChild(h("div", { class: "count-in", "aria-hidden": true }));
  let last = 0;
  const step = () => {
    if (!element.isConnected) return;
    const seconds = Math.ceil((instant - clock.now()) / 1000);
    if (seconds <= 0) {
      if (last) play("go");
      return element.remove();
    }
    // A longer wait is a pause.
    if (seconds !== last && seconds < LONG_SECONDS) {
      fill(element, h("b", { class: "display tinted pop", "data-option": seconds % 6 }, seconds));
      announce(String(seconds));
      play("count");
    }
    last = seconds;
    requestAnimationFrame(step);
  };
  step();
  return () => element.remove();
}
