/** Gives an element a signal that aborts when it leaves the page. */

class PageSensor extends HTMLElement {
  /** @type {(signal: AbortSignal) => void} */
  start = () => {};
  #shown = new AbortController();

  connectedCallback() {
    this.#shown = new AbortController();
    this.start(this.#shown.signal);
  }

  disconnectedCallback() {
    this.#shown.abort();
  }
}

customElements.define("page-sensor", PageSensor);

/**
 * @template {HTMLElement} Part
 * @param {Part} element
 * @param {(signal: AbortSignal) => void} start Runs whenever the element joins the page.
 */
export function whileShown(element, start) {
  element.append(Object.assign(new PageSensor(), { start, hidden: true }));
  return element;
}
