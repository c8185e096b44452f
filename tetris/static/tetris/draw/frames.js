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
 * Set an element's text, keeping its node, so that as little as possible is laid out again.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent === text) return;
  if (element.firstChild && text) element.firstChild.nodeValue = text;
  else element.textContent = text;
}
