/** A guest's avatar, with the button that gives it a photo or takes the photo away. */

import { avatar } from "../ui/avatar.js";
import { button, fill, h } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { shrink } from "./picture.js";

/**
 * @param {() => {name: string, picture: string}} current
 * @param {(picture: string) => void} choose Gets a data URL, or "" for no photo.
 * @param {(message: string) => void} complain
 */
export function portrait(current, choose, complain) {
  const file = h("input", { type: "file", accept: "image/*", hidden: true, onchange: read });
  const face = h("div");
  const toggle = button("", () => (current().picture ? choose("") : file.click()), {
    kind: "small",
  });

  async function read() {
    try {
      if (file.files?.length) choose(await shrink(file.files[0]));
    } catch {
      complain(gettext("That picture can’t be read. Save a HEIC photo as JPEG first."));
    }
    file.value = "";
  }

  function draw() {
    fill(face, avatar(current(), "5.5rem"));
    toggle.textContent = current().picture ? gettext("Remove photo") : gettext("Add a photo");
  }

  draw();
  return { element: h("div", { class: "row center" }, face, toggle, file), draw };
}
