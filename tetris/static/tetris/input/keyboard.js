/**
 * @typedef {object} Keys where keys and pad buttons go
 * @property {(code: string, at: number) => void} down
 * @property {(code: string, at: number) => void} held it was down before this screen opened
 * @property {(code: string, at: number) => void} up
 * @property {(at: number) => void} releaseAll
 * @property {(code: string) => boolean} bound
 */

/**
 * @param {Window} window
 * @param {Keys} keys
 * @param {AbortSignal} signal
 */
export function listenToKeyboard(window, keys, signal) {
  /** @param {KeyboardEvent} event */
  function down(event) {
    const { code, target } = event;
    const inDialog = /** @type {Partial<Element>} */ (target).closest?.("dialog[open]");
    const shortcut = event.metaKey || (event.ctrlKey && !keys.bound("ControlLeft"));
    if (!keys.bound(code) || shortcut || inDialog) return;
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
