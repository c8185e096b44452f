import { h } from "./dom.js";

/** @param {HTMLDialogElement} element One that is on the page. */
export function showModal(element) {
  if ("HTMLDialogElement" in globalThis) element.showModal();
  else imitateModal(element);
}

/**
 * iOS before 15.4 and Firefox 97 take `<dialog>` for an element with no meaning.
 * @param {HTMLDialogElement} element
 */
function imitateModal(element) {
  const opener = document.activeElement;
  const backdrop = h("div", { class: "backdrop" });
  const closed = new AbortController();
  const isTop = () => [...document.querySelectorAll("dialog[open]")].pop() === element;

  function focus() {
    const first = element.querySelector("[autofocus]") ?? element.querySelector("button");
    if (first instanceof HTMLElement) first.focus();
  }

  element.close = (value = "") => {
    if (!element.open) return;
    closed.abort();
    Object.assign(element, { open: false, returnValue: value }).removeAttribute("open");
    backdrop.remove();
    if (opener instanceof HTMLElement) opener.focus();
    element.dispatchEvent(new Event("close"));
  };
  /** @param {KeyboardEvent} event */
  const dismiss = ({ key, defaultPrevented }) =>
    key === "Escape" && !defaultPrevented && isTop() && setTimeout(() => element.close());
  addEventListener("keydown", dismiss, { signal: closed.signal });
  const keepFocus = () => isTop() && !element.contains(document.activeElement) && focus();
  addEventListener("focusin", keepFocus, { signal: closed.signal });

  element.open = true;
  element.setAttribute("open", "");
  element.setAttribute("role", "dialog");
  element.setAttribute("aria-modal", "true");
  element.before(backdrop);
  focus();
}
