/** The time until the game goes on by itself. */

import { h, setVars } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { whileShown } from "#rooms/ui/while-shown.js";

/** @import { Game } from "../game.js" */

/** As the bar's transition in show.css. */
const TICK_MS = 100;

/**
 * Calls `draw` for as long as `element` is on the page and there is a countdown.
 * @param {Game} game
 * @param {HTMLElement} element Gets `--left`, from 1 down to 0.
 * @param {(left: number, paused: boolean) => void} draw
 */
export function follow(game, element, draw) {
  let alarm = 0;

  function tick() {
    clearTimeout(alarm);
    if (!game.state.countdown) return;
    const { ends, length, paused_at } = game.state.countdown;
    const left = Math.max(ends - (paused_at ?? game.room.clock.now()), 0);
    setVars(element, { "--left": Math.min(left / length, 1).toFixed(3) });
    draw(left, paused_at !== null);
    if (left && paused_at === null) alarm = setTimeout(tick, Math.ceil(left % TICK_MS) || TICK_MS);
  }

  tick();
  whileShown(element, (signal) => {
    game.on("change", tick, { signal });
    signal.addEventListener("abort", () => clearTimeout(alarm));
  });
}

/**
 * A line under every scene that has no count of its own.
 * @param {Game} game
 */
export function goingOn(game) {
  const words = h("span", { class: "numeric" });
  const element = h("p", { class: "going-on", role: "timer" }, words, h("span", { class: "fuse" }));
  element.hidden = true;
  game.on("change", () => {
    const { countdown, phase } = game.state;
    element.hidden = !countdown || ["title", "reading", "podium"].includes(phase);
  });
  follow(game, element, (left, paused) => {
    const seconds = Math.ceil(left / 1000);
    const running = gettext("Going on in %(seconds)s", { seconds });
    words.textContent = paused ? gettext("Paused") : running;
  });
  return element;
}
