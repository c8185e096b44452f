import { h } from "#rooms/ui/dom.js";
import { whileShown } from "#rooms/ui/while-shown.js";

/**
 * Where wells are shown. It takes the whole window, so the page around it gives way.
 * @param {"playing" | "watching"} kind
 * @param {import("#rooms/ui/dom.js").Child[]} children
 */
export function newArena(kind, ...children) {
  const page = document.documentElement;
  return whileShown(h("div", { class: `arena ${kind}` }, ...children), (signal) => {
    page.setAttribute("data-arena", kind);
    signal.addEventListener("abort", () => page.removeAttribute("data-arena"));
  });
}
