/** The form between the QR code and the lobby. Only the name is needed, and all is remembered. */

import { avatar } from "../ui/avatar.js";
import { button, fill, h } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { page } from "../ui/page.js";
import { load, save } from "../ui/storage.js";
import { shrink, toBlob } from "./picture.js";

/** @import { Guest } from "../net/room.js" */

/**
 * @param {(guest: Guest) => void} enter
 * @param {{code: string, message?: string}} [refusal] Why the last try failed.
 */
export function profileForm(enter, refusal) {
  const kept = load("profile", { name: page.userName, about: "", picture: "" });
  let { picture } = kept;
  const hosting = page.view === "host";
  const aboutRefused = refusal?.code === "invalid_about";
  const problem = h("p", { id: "problem", class: "notice bad shake", role: "alert" });
  /** @type {(value: string, current: boolean) => object} */
  const field = (value, current) => ({
    value,
    dir: "auto",
    autofocus: current,
    enterkeyhint: "go",
    ...(refusal && current && { "aria-invalid": true, "aria-describedby": "problem" }),
  });
  const name = h("input", {
    ...field(kept.name, !aboutRefused),
    class: "big",
    required: true,
    autocomplete: "nickname",
    oninput: draw,
  });
  const about = h("input", field(kept.about, aboutRefused));
  const file = h("input", { type: "file", accept: "image/*", hidden: true, onchange: readFile });
  const portrait = h("div");
  const pictureButton = button("", () => (picture ? setPicture("") : file.click()), {
    kind: "small",
  });

  function draw() {
    fill(portrait, avatar({ name: name.value.trim(), picture }, "5.5rem"));
    pictureButton.textContent = picture ? gettext("Remove photo") : gettext("Add a photo");
  }

  /** @param {string} [message] */
  function complain(message = "") {
    problem.textContent = message;
    problem.hidden = !message;
  }

  /** @param {string} value */
  function setPicture(value) {
    picture = value;
    file.value = "";
    complain();
    draw();
  }

  async function readFile() {
    try {
      if (file.files?.length) setPicture(await shrink(file.files[0]));
    } catch {
      complain(gettext("That picture can’t be read. Save a HEIC photo as JPEG first."));
    }
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const profile = { name: name.value, about: about.value };
    save("profile", { ...profile, picture });
    enter({ ...profile, picture: picture ? toBlob(picture) : null });
  }

  draw();
  complain(refusal?.message);
  return h(
    "form",
    { class: "card stack narrow profile", onsubmit },
    h("h1", { class: "center", dir: "auto" }, page.title),
    h("div", { class: "row center" }, portrait, pictureButton, file),
    h("label", { class: "field" }, gettext("Your name"), name),
    problem,
    h("button", { class: "button go big" }, hosting ? gettext("Host and play") : gettext("Join")),
    hosting && button(gettext("Only host"), () => enter({ playing: false })),
    h(
      "details",
      { open: Boolean(kept.about) },
      h("summary", null, gettext("Say something about yourself")),
      h("label", { class: "field" }, h("span", { class: "help" }, gettext("Description")), about),
    ),
  );
}
