/**
 * @typedef {object} Keys where keys and pad buttons go
 * @property {(code: string, at: number) => void} down
 * @property {(code: string, at: number) => void} up
 * @property {(at: number) => void} releaseAll
 * @property {(code: string) => boolean} bound
 */

/** Where keys already mean something. */
const TYPING = "dialog, input:not([type=radio]), select, textarea";
const PRESSABLE = "a, button, summary";

/**
 * @param {Window} window
 * @param {Keys} keys
 * @param {AbortSignal} signal
 */
export function listenToKeyboard(window, keys, signal) {
  /** @param {KeyboardEvent} event */
  function down(event) {
    const { code, target } = event;
    const within = (/** @type {string} */ selector) =>
      /** @type {Partial<Element>} */ (target).closest?.(selector);
    const shortcut = event.metaKey || (event.ctrlKey && !keys.bound("ControlLeft"));
    if (!keys.bound(code) || shortcut || within(TYPING)) return;
    if ((code === "Space" || code === "Enter") && within(PRESSABLE)) return;
    event.preventDefault();
    if (!event.repeat) keys.down(code, event.timeStamp);
  }

  /** @param {Event} event */
  const letGo = (event) => keys.releaseAll(event.timeStamp);

  window.addEventListener("keydown", down, { signal });
  window.addEventListener("keyup", (event) => keys.up(event.code, event.timeStamp), { signal });
  // A key released in another window is never reported to this one.
  window.addEventListener("blur", letGo, { signal });
  window.addEventListener("visibilitychange", letGo, { signal });
}
