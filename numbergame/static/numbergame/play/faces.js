/** Who is thinking, who is safe and who has just fallen. */

import { avatar } from "#rooms/ui/avatar.js";
import { h, icon } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { keyedList } from "#rooms/ui/keyed.js";
import { play } from "#rooms/ui/sound.js";

/** @import { Face } from "../protocol.js" */

/** Up to this many, faces are large. */
const ROOMY = 8;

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

/** @param {boolean} aloud Whether each verdict is heard. */
export function faces(aloud) {
  const element = h("ul", { class: "number-faces plain", "aria-label": gettext("Players") });
  const draw = keyedList(element, (/** @type {Face} */ face) => {
    const kind = STATES[face.state][2];
    if (aloud && kind && element.childElementCount) play(kind === "bad" ? "wrong" : "tap");
    return tile(face);
  });

  /** @param {Face[]} all */
  function update(all) {
    element.classList.toggle("roomy", all.length <= ROOMY);
    draw(all);
  }

  return { element, update };
}

/** @param {Face} face */
function tile(face) {
  const [label, symbol, kind] = STATES[face.state];
  return h(
    "li",
    { class: `${face.state} ${kind}`, vars: { "--beat": face.seat % 5 } },
    avatar(face),
    h("bdi", { class: "truncate" }, face.name),
    h("span", { class: `badge ${kind}` }, icon(symbol), label),
  );
}
