/** Playing with fingers: buttons for both thumbs, and gestures over the well. */

/** @import { Action } from "../engine/simulation.js" */
/** @import { Controls } from "../input/controls.js" */
/** @import { Field } from "./field.js" */

import { h, icon } from "#rooms/ui/dom.js";
import { Gesture } from "../input/gesture.js";
import { preferences } from "../preferences.js";
import { rules } from "../rules.js";
import { commandNames } from "./commands.js";

/** A finger moves the piece one column for each this many pixels at least, however small the well. */
const LEAST_STRIDE = 20;

/**
 * @param {HTMLElement} arena
 * @param {Field} field
 * @param {Controls} controls
 * @param {AbortSignal} signal
 */
export function addTouch(arena, field, controls, signal) {
  const names = commandNames();

  /** @type {(action: Exclude<Action, "step">, face: Node | string) => HTMLElement} */
  function key(action, face) {
    // The source is the button, since a finger that bounces comes back as another pointer.
    const source = `button-${action}`;
    /** @param {PointerEvent} event */
    const up = (event) => controls.up(source, event.timeStamp);
    const attributes = {
      type: "button",
      class: `button ${action}`,
      "aria-label": names[action],
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        controls.down(source, action, event.timeStamp);
      },
      onpointerup: up,
      onpointercancel: up,
      onpointerleave: up,
      // A keyboard or a screen reader clicks without any pointer going down.
      onclick: (/** @type {MouseEvent} */ event) => {
        if (!event.detail) controls.tap(action, event.timeStamp);
      },
    };
    return h("button", attributes, face);
  }

  const pads = [
    h(
      "div",
      { class: "pad moving" },
      key("left", icon("back")),
      key("right", icon("next")),
      key("soft", icon("down")),
      key("hold", names.hold),
    ),
    h(
      "div",
      { class: "pad turning" },
      key("anticlockwise", icon("again")),
      key("clockwise", icon("again")),
      key("half", "180°"),
      key("hard", icon("download")),
    ),
  ];
  arena.append(...pads);
  const showPads = () => {
    for (const pad of pads) pad.hidden = !preferences.buttons;
  };
  showPads();
  addEventListener("preferenceschange", showPads, { signal });

  for (const element of [field.element, ...pads]) {
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    // iOS zooms on a double tap, and magnifies on a long one, whatever touch-action says.
    element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  }
  field.element.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "mouse" && preferences.gestures) follow(event, field, controls);
  });
}

/**
 * @param {PointerEvent} first
 * @param {Field} field
 * @param {Controls} controls
 */
function follow(first, field, controls) {
  const { left, width } = field.view.element.getBoundingClientRect();
  const stride = Math.max(LEAST_STRIDE, width / rules.width);
  const touch = (/** @type {PointerEvent} */ { clientX, clientY, timeStamp }) => ({
    x: clientX / stride,
    y: clientY / stride,
    at: timeStamp,
  });
  const turn = first.clientX < left + width / 2 ? "anticlockwise" : "clockwise";
  const gesture = new Gesture(touch(first), turn, (action, at) => controls.tap(action, at));
  const stroke = new AbortController();

  /** @param {PointerEvent} event */
  function next(event) {
    if (event.pointerId !== first.pointerId) return;
    if (event.type === "pointermove") return gesture.move(touch(event));
    if (event.type === "pointerup") gesture.end(touch(event));
    stroke.abort();
  }
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    field.element.addEventListener(type, next, { signal: stroke.signal });
  }
}
