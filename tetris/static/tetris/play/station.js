/** Where one person plays: their field, joined to keys, pads, fingers and sound. */

/** @import { Player } from "../engine/player.js" */
/** @import { Keys } from "../input/keyboard.js" */

import { closeDialogs } from "#rooms/ui/dialog.js";
import { newArena } from "../arena.js";
import { everyFrame, giveWay } from "../draw/frames.js";
import { Pacer } from "../engine/pacer.js";
import { commandFor } from "../input/bindings.js";
import { Controls } from "../input/controls.js";
import { Gamepads } from "../input/gamepad.js";
import { heldKeys } from "../input/held.js";
import { listenToKeyboard } from "../input/keyboard.js";
import { preferences } from "../preferences.js";
import { touchScreen } from "./commands.js";
import { Field } from "./field.js";
import { Focus } from "./focus.js";
import { sounds } from "./sounds.js";
import { addTouch } from "./touch.js";

/** Browsers slow a hidden tab's timers to about this anyway. */
const HIDDEN_PACE = 1000;
/** The commands that go on for as long as their key is down. */
const LASTING = /** @type {const} */ (["left", "right", "soft"]);

const held = heldKeys(window);

/**
 * @param {Player} player
 * @param {{attacks: boolean, exit: HTMLElement, target?: () => void, restart?: () => void}} options
 *   `exit` is the button that Escape leads to.
 * @param {AbortSignal} signal
 * @returns {HTMLElement} the arena, to which a screen adds its own parts
 */
export function station(player, options, signal) {
  const field = new Field(player, options.attacks, signal);
  const arena = newArena("playing", field.element);
  const controls = new Controls(player.simulation);
  const pacer = new Pacer((time) => player.advance(time));
  const focus = new Focus(field.element, options.exit, signal);
  const sound = sounds();

  /** @type {Keys} */
  const keys = {
    bound: (code) => !focus.lends(code) && commandFor(preferences.bindings, code) !== undefined,
    down(code, at) {
      const command = commandFor(preferences.bindings, code);
      if (!command || document.querySelector("dialog[open]")) return;
      focus.take();
      if (command === "target" || command === "restart") options[command]?.();
      else controls.down(code, command, at);
    },
    held(code, at) {
      const action = LASTING.find((each) => preferences.bindings[each].includes(code));
      if (action) controls.down(code, action, at);
    },
    up: (code, at) => controls.up(code, at),
    releaseAll: (at) => controls.releaseAll(at),
  };
  const gamepads = new Gamepads(keys);
  listenToKeyboard(window, keys, signal);
  for (const code of held.keys()) keys.held(code, performance.now());
  clearTheView(player, signal);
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
      giveWay();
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
 * Close every dialog when a game is announced, and again at its zero.
 * @param {Player} player
 * @param {AbortSignal} signal
 */
function clearTheView(player, signal) {
  let zero = 0;
  function announced() {
    const wait = player.simulation.starts - performance.now();
    if (wait <= 0) return;
    closeDialogs();
    clearTimeout(zero);
    zero = setTimeout(closeDialogs, wait);
  }
  closeDialogs();
  announced();
  player.on("news", ({ kind }) => kind === "well" && announced(), { signal });
  signal.addEventListener("abort", () => clearTimeout(zero));
}
