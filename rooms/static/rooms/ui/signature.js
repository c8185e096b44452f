import { h } from "./dom.js";

/** The host's own logo and name, as in the header. Nothing if they have set neither. */
export function signature() {
  const parts = [...document.querySelectorAll(".room-bar .own")];
  const copies = parts.map((part) => /** @type {HTMLElement} */ (part.cloneNode(true)));
  return parts.length > 0 && h("p", { class: "signature display" }, copies);
}
