/** Hooks that many screens need. */

import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import { find } from "../ui/dom.js";

/** @import { Emitter } from "../net/emitter.js" */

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

/** @param {HTMLElement | null} element As a `ref`, this focuses the element when it appears. */
export function takeFocus(element) {
  element?.focus();
}
