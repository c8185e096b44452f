import { h } from "../../../rooms/ui/dom.js";

/** Whether this is a screen for a room, and not a host's or a spectator's phone. As in board.css. */
export function isLarge() {
  return matchMedia("(min-width: 48rem)").matches;
}

/**
 * Loads a stylesheet that players' phones do without.
 * @param {URL} href
 */
export function addStyles(href) {
  return new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
}
