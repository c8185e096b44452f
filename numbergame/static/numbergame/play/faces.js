/** Who is thinking, who is safe and who has just fallen. */

import { avatar } from "#rooms/ui/avatar.js";
import { h, icon } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { keyedList } from "#rooms/ui/keyed.js";
import { play } from "#rooms/ui/sound.js";
import { hearts } from "./hearts.js";

/** @import { Face } from "../protocol.js" */

/** The most faces of each size that a projector holds. */
const SIZES = { huge: 4, roomy: 10, plain: 24 };

/** @type {Record<Face["state"], [label: string, icon: string, kind: string]>} */
const STATES = {
  thinking: [gettext("Thinking"), "more", ""],
  waiting: [gettext("Next round"), "clock", ""],
  safe: [gettext("Safe"), "check", "good"],
  won: [gettext("Winner"), "trophy", "good"],
  used: [gettext("Taken!"), "close", "bad"],
  invalid: [gettext("Out"), "close", "bad"],
  timeout: [gettext("Too slow"), "clock", "bad"],
  left: [gettext("Left"), "close", "bad"],
};

/**
 * The largest size at which so many fit.
 * @type {(count: number, sizes: Record<string, number>) => string}
 */
export function density(count, sizes) {
  return Object.keys(sizes).find((size) => count <= sizes[size]) ?? "dense";
}

/**
 * @param {boolean} aloud Whether each verdict is heard.
 * @param {number} lives How many each player began with.
 */
export function faces(aloud, lives) {
  const element = h("ul", { class: "number-faces plain", "aria-label": gettext("Players") });
  const draw = keyedList(element, (/** @type {Face} */ face) => {
    const kind = STATES[face.state][2];
    if (aloud && kind && element.childElementCount) play(kind === "bad" ? "wrong" : "tap");
    return tile(face, lives);
  });

  /** @param {Face[]} all */
  function update(all) {
    element.dataset.size = density(all.length, SIZES);
    draw(all);
  }

  return { element, update };
}

/** @type {(face: Face, lives: number) => HTMLElement} */
function tile(face, lives) {
  const [label, symbol, kind] = STATES[face.state];
  return h(
    "li",
    {
      class: `${face.state} ${kind} ${face.lives ? "" : "fallen"}`,
      vars: { "--beat": face.seat % 5 },
    },
    avatar(face),
    h("bdi", { class: "truncate" }, face.name),
    hearts(face.lives, lives, kind === "bad" && face.state !== "left"),
    h("span", { class: `badge ${kind}` }, icon(symbol), h("span", null, label)),
  );
}
