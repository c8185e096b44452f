/**
 * Call `draw` before every paint, with the time on the clock of input events.
 * @param {(time: number) => void} draw
 * @param {AbortSignal} signal
 */
export function everyFrame(draw, signal) {
  const frame = () => {
    if (signal.aborted) return;
    requestAnimationFrame(frame);
    draw(performance.now());
  };
  requestAnimationFrame(frame);
}

/**
 * Set an element's text, without the layout that setting the same text would cost.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
