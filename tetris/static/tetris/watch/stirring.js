const REST = 2500;

/**
 * Marks the page while somebody is using it. A pointer left lying, or the focus that a click
 * leaves behind, must not keep a menu over the game. Whoever tabs needs to see where they are.
 * @param {AbortSignal} signal
 */
export function markStirring(signal) {
  let timer = 0;
  /** @param {boolean} on */
  function mark(on) {
    clearTimeout(timer);
    document.documentElement.toggleAttribute("data-stirring", on);
  }
  function stir() {
    mark(true);
    timer = setTimeout(() => mark(false), REST);
  }
  for (const type of ["pointermove", "pointerdown"]) addEventListener(type, stir, { signal });
  addEventListener("keydown", ({ key }) => key === "Tab" && mark(true), { signal });
  signal.addEventListener("abort", () => mark(false));
}
