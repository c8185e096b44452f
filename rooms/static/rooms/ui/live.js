/** Ties a subscription or a timer to the time that some elements are on the page. */

class LivePart extends HTMLElement {
  /** @type {() => (() => void)[]} */
  start = () => [];
  /** @type {(() => void)[]} */
  #stops = [];

  connectedCallback() {
    this.#stops = this.start();
  }

  disconnectedCallback() {
    for (const stop of this.#stops) stop();
  }
}

customElements.define("live-part", LivePart);

/**
 * @template {HTMLElement} Part
 * @param {Part} element
 * @param {() => (() => void)[]} start Runs whenever the element joins the page, and returns the
 *   functions to call when it leaves.
 */
export function live(element, start) {
  element.append(Object.assign(new LivePart(), { start, hidden: true }));
  return element;
}
