/** A player's picture, the creature drawn for their name, or a team's colour and shape. */

import { h, shape } from "./dom.js";
import { face } from "./faces.js";

/**
 * Inline, because as an image each drawing would cost the browser a page of its own.
 * @param {string} name
 */
const creature = (name) =>
  new DOMParser().parseFromString(face(name), "image/svg+xml").documentElement;

/**
 * It is hidden from screen readers, because the name always stands beside it.
 * @param {{name: string, picture?: string | null, tint?: number}} player
 * @param {string} [size] A CSS length. Without it, the inherited `--size`, or 2.5rem.
 */
export function avatar({ name, picture, tint }, size) {
  const drawn = () => (tint === undefined ? creature(name) : shape(tint));
  // A picture can expire, or be removed by the host, while a page still names it.
  const onerror = () => element.replaceChildren(drawn());
  const element = h(
    "span",
    {
      class: "avatar",
      "aria-hidden": true,
      "data-option": tint,
      vars: size ? { "--size": size } : null,
    },
    picture ? h("img", { alt: "", src: picture, onerror }) : drawn(),
  );
  return element;
}
