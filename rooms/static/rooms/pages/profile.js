/** The form between the QR code and the lobby. Only the name is needed, and all is remembered. */

import { button, h } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { page } from "../ui/page.js";
import { load, save } from "../ui/storage.js";
import { toBlob } from "./picture.js";
import { portrait } from "./portrait.js";

/** @import { Guest } from "../net/room.js" */

/**
 * @param {(guest: Guest) => void} enter
 * @param {{code: string, message?: string}} [refusal] Why the last try failed.
 */
export function profileForm(enter, refusal) {
  const hosting = page.view === "host";
  const member = hosting ? null : page.member;
  const blank = { name: member?.name ?? page.userName, about: "", picture: "" };
  const last = load("profile", blank);
  // A class's tablet must not offer one pupil the photo of the last.
  const kept = member && last.name !== member.name ? blank : last;
  let { picture } = kept;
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
    readonly: Boolean(member),
    autocomplete: "nickname",
    oninput: () => face.draw(),
  });
  const about = h("input", field(kept.about, aboutRefused));
  const face = portrait(() => ({ name: name.value.trim(), picture }), setPicture, complain);

  /** @param {string} [message] */
  function complain(message = "") {
    problem.textContent = message;
    problem.hidden = !message;
  }

  /** @param {string} value */
  function setPicture(value) {
    picture = value;
    complain();
    face.draw();
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const profile = { name: name.value, about: about.value };
    save("profile", { ...profile, picture });
    enter({ ...profile, picture: picture ? toBlob(picture) : null });
  }

  complain(refusal?.message);
  return h(
    "form",
    { class: "card stack narrow profile", onsubmit },
    h("h1", { class: "center", dir: "auto" }, page.title),
    face.element,
    h("label", { class: "field" }, page.nameLabel, name),
    problem,
    h("button", { class: "button go big" }, hosting ? gettext("Host and play") : gettext("Join")),
    refusal?.code === "name_taken" &&
      !hosting &&
      button(gettext("Get my seat back"), () => enter({ name: name.value, reclaim: true })),
    page.signIn &&
      h(
        "a",
        { class: "button quiet", href: page.signIn },
        hosting ? gettext("Play as a member") : gettext("Not you?"),
      ),
    hosting && button(gettext("Only host"), () => enter({ playing: false })),
    h(
      "details",
      { open: Boolean(kept.about) },
      h("summary", null, gettext("Say something about yourself")),
      h("label", { class: "field" }, h("span", { class: "help" }, gettext("Description")), about),
    ),
  );
}
