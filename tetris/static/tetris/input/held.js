/** The keys that press a focused button. */
const PRESSING = ["Space", "Enter", "NumpadEnter"];

/**
 * Follow the keys across a page's screens. One that is still down when the focus moves does not
 * press the button that it lands on.
 * @param {Window} window
 * @returns {Map<string, EventTarget | null>} the keys that are down, and where each went down
 */
export function heldKeys(window) {
  const held = new Map();

  /** @param {KeyboardEvent} event */
  function note(event) {
    const { type, code, target, repeat } = event;
    if (type === "keydown" && !repeat) held.set(code, target);
    if (PRESSING.includes(code) && held.get(code) !== target) event.preventDefault();
    if (type === "keyup") held.delete(code);
  }

  window.addEventListener("keydown", note, { capture: true });
  window.addEventListener("keyup", note, { capture: true });
  window.addEventListener("blur", () => held.clear());
  return held;
}
