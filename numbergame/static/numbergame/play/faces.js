/** Who is thinking, who is safe and who has just fallen. */

import { avatar } from "../../rooms/ui/avatar.js";
import { h, icon } from "../../rooms/ui/dom.js";
import { gettext } from "../../rooms/ui/i18n.js";
import { play } from "../../rooms/ui/sound.js";

/** @import { Face } from "./protocol.js" */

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

export function faces() {
  const element = h("ul", { class: "number-faces plain", "aria-label": gettext("Players") });
  /** @type {Map<string, HTMLElement>} */
  let shown = new Map();

  /** @type {(all: Face[], aloud: boolean) => void} */
  function update(all, aloud) {
    const before = shown;
    const keys = all.map((face) => JSON.stringify(face));
    shown = new Map(all.map((face, i) => [keys[i], before.get(keys[i]) ?? tile(face)]));
    const fresh = all.filter((_, i) => !before.has(keys[i])).map((face) => STATES[face.state][2]);
    if (aloud && before.size && fresh.some(Boolean)) play(fresh.includes("bad") ? "wrong" : "tap");
    element.classList.toggle("roomy", all.length <= ROOMY);
    // Tiles that stay are left in place, so that their animations do not start again.
    for (const [key, item] of before) if (!shown.has(key)) item.remove();
    for (const [index, item] of [...shown.values()].entries()) {
      if (element.children[index] !== item) {
        element.insertBefore(item, element.children[index] ?? null);
      }
    }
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
