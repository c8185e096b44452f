/** Where Preact and plain elements meet. */

import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dialog } from "../ui/dialog.js";

/** @import { ComponentChildren } from "preact" */

class PreactRoot extends HTMLElement {
  /** @type {ComponentChildren} */
  content = null;

  connectedCallback() {
    render(this.content, this);
  }

  disconnectedCallback() {
    render(null, this);
  }
}

customElements.define("preact-root", PreactRoot);

/**
 * Components as a plain element. They run for as long as it is on the page.
 * @param {ComponentChildren} content
 * @returns {HTMLElement}
 */
export function embed(content) {
  return Object.assign(new PreactRoot(), { content, className: "contents" });
}

/**
 * A plain element among components. It is made once: change the `key` to make it again.
 * @param {{make: () => Node | null | undefined}} props
 */
export function Plain({ make }) {
  const holder = useRef(/** @type {HTMLSpanElement | null} */ (null));
  useLayoutEffect(() => holder.current?.append(make() ?? ""), []);
  return <span class="contents" ref={holder} />;
}

/** @typedef {(then?: () => unknown) => void} Close Closes a dialog, and then runs `then`. */

/**
 * @param {string} title
 * @param {(close: Close) => ComponentChildren} content
 * @param {{wide?: boolean}} [options]
 */
export function openDialog(title, content, options) {
  /** @type {Close} */
  const close = (then) => {
    element.close();
    then?.();
  };
  const element = dialog(title, embed(content(close)), options);
}
