import { h } from "#rooms/ui/dom.js";
import { whileShown } from "#rooms/ui/while-shown.js";

/**
 * A frame for content that is laid out by measuring, and so again when its space or font changes.
 * @param {string} kind
 * @param {HTMLElement} content
 * @param {() => void} layOut
 */
export function measured(kind, content, layOut) {
  return whileShown(h("div", { class: kind }, content), (signal) => {
    const observer = new ResizeObserver(layOut);
    observer.observe(content);
    document.fonts.addEventListener("loadingdone", layOut, { signal });
    signal.addEventListener("abort", () => observer.disconnect());
  });
}
