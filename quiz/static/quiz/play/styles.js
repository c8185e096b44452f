import { h } from "../../rooms/ui/dom.js";

/**
 * Loads a stylesheet that the page's first paint need not wait for.
 * @param {URL} href
 * @param {string} [media]
 */
export function addStyles(href, media) {
  return new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href, media, onload, onerror }));
  });
}
