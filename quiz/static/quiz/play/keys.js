/**
 * A digit taps the tile of that number.
 * @param {HTMLElement} controls
 * @param {KeyboardEvent} event
 */
export function pickByKey(controls, event) {
  const plain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
  if (!plain || controls.hidden || !/^\d$/.test(event.key)) return;
  const tile = controls.querySelector(`[aria-keyshortcuts="${event.key}"]`);
  if (!(tile instanceof HTMLElement)) return;
  // The tile may pass the focus to a field, where this key would then be typed.
  event.preventDefault();
  tile.click();
}
