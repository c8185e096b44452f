/** Where one person plays: their field, joined to keys, pads, fingers and sound. */

/** @import { Player } from "../engine/player.js" */
/** @import { Keys } from "../input/keyboard.js" */

import { h } from "#rooms/ui/dom.js";
import { everyFrame } from "../draw/frames.js";
import { Pacer } from "../engine/pacer.js";
import { commandFor } from "../input/bindings.js";
import { Controls } from "../input/controls.js";
import { Gamepads } from "../input/gamepad.js";
import { listenToKeyboard } from "../input/keyboard.js";
import { preferences } from "../preferences.js";
import { touchScreen } from "./commands.js";
import { Field } from "./field.js";
import { sounds } from "./sounds.js";
import { addTouch } from "./touch.js";

/** Browsers slow a hidden tab's timers to about this anyway. */
const HIDDEN_PACE = 1000;

/**
 * @param {Player} player
 * @param {{attacks: boolean, target?: () => void, restart?: () => void}} options
 * @param {AbortSignal} signal
 * @returns {HTMLElement} the arena, to which a screen adds its own parts
 */
export function station(player, options, signal) {
  const field = new Field(player, options.attacks, signal);
  const arena = h("div", { class: "arena playing" }, field.element);
  const controls = new Controls(player.simulation);
  const pacer = new Pacer((time) => player.advance(time));
  const sound = sounds();

  /** @type {Keys} */
  const keys = {
    bound: (code) => commandFor(preferences.bindings, code) !== undefined,
    down(code, at) {
      const command = commandFor(preferences.bindings, code);
      if (!command || document.querySelector("dialog[open]")) return;
      if (command === "target" || command === "restart") options[command]?.();
      else controls.down(code, command, at);
    },
    up: (code, at) => controls.up(code, at),
    releaseAll: (at) => controls.releaseAll(at),
  };
  const gamepads = new Gamepads(keys);
  listenToKeyboard(window, keys, signal);
  keepFocus(field.element, signal);
  if (touchScreen()) addTouch(arena, field, controls, signal);

  everyFrame((time) => {
    gamepads.poll(navigator.getGamepads?.() ?? [], time);
    pacer.frame(time);
    field.draw(time);
  }, signal);
  const ticker = setInterval(() => pacer.tick(performance.now(), document.hidden), HIDDEN_PACE);
  player.on(
    "news",
    (news) => {
      if (!pacer.awake(performance.now())) return;
      field.flourish(news);
      sound(news);
    },
    { signal },
  );

  signal.addEventListener("abort", () => {
    clearInterval(ticker);
    controls.releaseAll(player.simulation.now);
  });
  return arena;
}

/**
 * Take the focus back from a clicked button, which the next Space would otherwise press again.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
function keepFocus(element, signal) {
  const focus = () => element.focus({ preventScroll: true });
  /** @param {MouseEvent} event */
  const clicked = ({ detail, target }) => {
    if (detail && target instanceof Element && target.closest("button")) focus();
  };
  addEventListener("click", clicked, { signal });
  addEventListener("close", focus, { signal, capture: true });
}
