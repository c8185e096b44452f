/** A player's picture, or the creature drawn for their name. */

import { h } from "./dom.js";
import { face } from "./faces.js";

/** @typedef {{name: string, picture?: string | null}} Pictured */

/** @param {Pictured} player */
export function avatarUrl({ name, picture }) {
  return picture || `data:image/svg+xml,${encodeURIComponent(face(name))}`;
}

/**
 * The image has no alt text, because the name always stands beside it.
 * @param {Pictured} player
 * @param {string} [size] A CSS length. Without it, the inherited `--size`, or 2.5rem.
 */
export function avatar(player, size) {
  const vars = size ? { "--size": size } : null;
  const image = h("img", { class: "avatar", alt: "", src: avatarUrl(player), vars });
  // A picture can expire, or be removed by the host, while a page still names it.
  const redraw = () => image.setAttribute("src", avatarUrl({ name: player.name }));
  image.addEventListener("error", redraw, { once: true });
  return image;
}
