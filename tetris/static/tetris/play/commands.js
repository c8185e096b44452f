/** What commands and keys are called on screen. */

/** @import { Command } from "../input/bindings.js" */

import { h } from "#rooms/ui/dom.js";
import { gettext, pgettext } from "#rooms/ui/i18n.js";
import { chosenKey } from "../input/bindings.js";
import { preferences } from "../preferences.js";

/** @returns {Record<Command, string>} */
export function commandNames() {
  return {
    left: gettext("Move left"),
    right: gettext("Move right"),
    soft: gettext("Soft drop"),
    hard: gettext("Hard drop"),
    clockwise: gettext("Turn right"),
    anticlockwise: gettext("Turn left"),
    half: gettext("Turn 180°"),
    hold: gettext("Hold"),
    target: gettext("Change target"),
    restart: gettext("Restart practice"),
  };
}

/** @param {string} code */
export function keyName(code) {
  /** @type {Record<string, string>} */
  const named = {
    ArrowLeft: "←",
    ArrowRight: "→",
    ArrowUp: "↑",
    ArrowDown: "↓",
    Space: pgettext("key", "Space"),
    Escape: gettext("Esc"),
  };
  const [, device, which] = code.match(/^(Pad|Axis)(.+)/) ?? [];
  if (device === "Pad") return gettext("Pad %(button)s", { button: which });
  if (device === "Axis") return gettext("Stick %(axis)s", { axis: which });
  return named[code] ?? code.replace(/^(Key|Digit)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
}

/**
 * How to play on this device.
 * @param {AbortSignal} signal
 */
export function hints(signal) {
  const element = h("ul", { class: "hints plain small", "aria-label": gettext("How to play") });
  const draw = () => element.replaceChildren(...(touchScreen() ? gestureHints() : keyHints()));
  addEventListener("preferenceschange", draw, { signal });
  draw();
  return element;
}

function keyHints() {
  const { target, restart, ...moves } = commandNames();
  const keys = Object.entries(moves).map(([command, name]) => [
    chosenKey(preferences.bindings, /** @type {Command} */ (command)),
    name,
  ]);
  return [...keys, ["Escape", gettext("Page buttons")]].map(([code, name]) =>
    h("li", { hidden: !code }, h("kbd", null, keyName(code ?? "")), " ", name),
  );
}

function gestureHints() {
  if (!preferences.gestures) return [h("li", { class: "badge" }, gettext("Play with the buttons"))];
  return [
    gettext("Drag to move"),
    gettext("Tap to turn"),
    gettext("Flick down to drop"),
    gettext("Flick up to hold"),
  ].map((hint) => h("li", { class: "badge" }, hint));
}

export function touchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}
