/** Hooks that many screens need. */

import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { find } from "../ui/dom.js";

/** @import { Emitter } from "../net/emitter.js" */
/** @import { Room } from "../net/room.js" */
/** @import { Events as Shared } from "../protocol.js" */

const POLL_MS = 1000;

const DOUBLE_TAP_MS = 400;

let ids = 0;

/** Preact's own `useId` starts anew in each root, so a dialog would repeat the page's ids. */
export function usePageId() {
  return useState(() => `control-${++ids}`)[0];
}

/**
 * @param {(signal: AbortSignal) => unknown} start Runs once. The signal aborts when the component
 *   leaves the page.
 */
export function useWhileShown(start) {
  useLayoutEffect(() => {
    const shown = new AbortController();
    start(shown.signal);
    return () => shown.abort();
  }, []);
}

/**
 * Draws the component again after each of these events.
 * @template Events
 * @param {Emitter<Events>} emitter
 * @param {NoInfer<keyof Events>[]} events
 */
export function useRedraw(emitter, ...events) {
  const [, redraw] = useReducer((/** @type {number} */ count) => count + 1, 0);
  useWhileShown((signal) => {
    for (const event of events) emitter.on(event, redraw, { signal });
  });
}

/**
 * The latest reply to a command that is sent again and again while the component is shown.
 * @template {keyof Shared} Name
 * @param {Room} room
 * @param {string} command
 * @param {Name} reply
 * @returns {Shared[Name] | null}
 */
export function usePolled(room, command, reply) {
  const [latest, setLatest] = useState(/** @type {any} */ (null));
  useWhileShown((signal) => {
    const timer = setInterval(() => room.send(command), POLL_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    room.on(reply, setLatest, { signal });
    room.send(command);
  });
  return latest;
}

/**
 * When a redraw removes the control that had the focus, gives the focus to another.
 * @param {string} selector Within the element that gets the returned ref.
 * @returns {import("preact").RefObject<any>}
 */
export function useFocusFallback(selector) {
  const container = useRef(/** @type {HTMLElement | null} */ (null));
  const hadFocus = container.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) {
      find(selector, container.current ?? document).focus();
    }
  });
  return container;
}

/** The second half of a double click, or a held key, would land on whatever a button does next. */
export function useNoRepeats() {
  const last = useRef(0);
  return {
    /** @param {MouseEvent} event */
    onClickCapture(event) {
      // Not every phone counts taps in `detail`.
      const soon = event.timeStamp - last.current < DOUBLE_TAP_MS;
      if (event.detail > 1 || (soon && matchMedia("(pointer: coarse)").matches))
        event.stopPropagation();
      last.current = event.timeStamp;
    },
    /** @param {KeyboardEvent} event */
    onKeyDown(event) {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    },
  };
}

/** @param {HTMLElement | null} element As a `ref`, this focuses the element when it appears. */
export function takeFocus(element) {
  element?.focus();
}
