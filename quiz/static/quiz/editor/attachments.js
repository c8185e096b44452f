/** Pictures and clips: choosing, pasting and dropping them, and their alt text. */

import { announce } from "#rooms/ui/announce.js";
import { toast } from "#rooms/ui/dialog.js";
import { button, h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { clipUrl, mediaUrl, Refused, upload } from "./api.js";
import { labelled, textBox, tool } from "./fields.js";

/**
 * @import { Picture } from "../types/type.js"
 * @import { Form } from "./fields.js"
 * @typedef {{image?: Picture | null}} Holder The question, or one of its options.
 */

/** @type {WeakMap<Element, Holder>} */
const targets = new WeakMap();

/**
 * Makes files that are pasted or dropped within an element go to a holder.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Holder} holder
 */
export function receiving(element, holder) {
  element.classList.add("receives");
  targets.set(element, holder);
  return element;
}

/**
 * @param {Form} form
 * @param {ClipboardEvent | DragEvent} event
 */
export function receive(form, event) {
  const data = event instanceof DragEvent ? event.dataTransfer : event.clipboardData;
  const target = event.target instanceof Element ? event.target : null;
  // Word processors put a picture of the copied text on the clipboard, beside the text.
  const isText = event.type === "paste" && data?.types.includes("text/rtf");
  if (!data?.files.length || isText) return;
  event.preventDefault();
  const zone = target?.closest(".receives");
  attach(form, (zone && targets.get(zone)) ?? form.part, data.files[0]);
}

/**
 * @param {Form} form
 * @param {Holder} holder
 * @param {File} file
 */
async function attach(form, holder, file) {
  const uploading = h("p", { class: "notice" }, gettext("Uploading…"));
  document.getElementById("toasts")?.append(uploading);
  try {
    const { id, type } = await upload(file);
    const isClip = type.startsWith("audio/");
    if (isClip) form.part.audio = id;
    else holder.image = { media: id, alt: holder.image?.alt ?? "" };
    form.changed("");
    const at = form.part.options?.indexOf(holder) ?? -1;
    const alt = `[data-field="${at < 0 ? "" : `options[${at}].`}image.alt"] textarea`;
    form.redraw(isClip ? "audio" : alt);
    announce(isClip ? gettext("Clip added.") : gettext("Picture added. Describe it."));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    toast(error.message, "bad");
  } finally {
    uploading.remove();
  }
}

/**
 * Opens the file chooser.
 * @param {Form} form
 * @param {Holder} holder
 * @param {string} [accept]
 */
export function choose(form, holder, accept = "image/*") {
  const onchange = () => input.files?.[0] && attach(form, holder, input.files[0]);
  const input = h("input", { type: "file", accept, onchange });
  input.click();
}

/**
 * A holder's picture with its alt text, or nothing if it has none.
 * @param {Form} form
 * @param {Holder} holder
 * @param {string} field
 * @param {string} altLabel
 */
export function picture(form, holder, field, altLabel) {
  const { image } = holder;
  if (!image) return null;
  const alt = textBox(image.alt, (value) => {
    image.alt = value;
    form.changed(field);
  });
  const remove = () => {
    holder.image = null;
    form.changed(field);
    form.redraw(`[data-key="add-${field}"]`);
  };
  const help = gettext("Read out to players who cannot see it. Do not give the answer away.");
  return h(
    "div",
    { class: "attachment", "data-field": field },
    h("img", { src: mediaUrl(image.media), alt: "" }),
    labelled(`${field}.alt`, altLabel, alt, holder === form.part ? help : undefined),
    tool(`remove-${field}`, gettext("Remove the picture"), "close", remove),
  );
}

/** @param {Form} form */
function clip(form) {
  if (!form.part.audio) return null;
  const player = h("audio", { controls: true, "aria-label": gettext("The question's clip") });
  clipUrl(form.part.audio).then((url) => player.setAttribute("src", url));
  const remove = () => {
    form.part.audio = null;
    form.changed("audio");
    form.redraw('[data-key="add-audio"]');
  };
  const close = tool("remove-audio", gettext("Remove the clip"), "close", remove);
  return h("div", { class: "row clip", "data-field": "audio" }, player, close);
}

/**
 * The question's own picture and clip.
 * @param {Form} form
 */
export function attachments(form) {
  const { part } = form;
  const addPicture = button(
    part.image ? gettext("Change the picture") : gettext("Add a picture"),
    () => choose(form, part),
    { kind: "small", icon: "image" },
  );
  const addClip = button(
    part.audio ? gettext("Change the clip") : gettext("Add a clip"),
    () => choose(form, part, "audio/*,.mp3,.m4a,.ogg,.flac,.wav"),
    { kind: "small", icon: "sound" },
  );
  addPicture.dataset.key = "add-image";
  addClip.dataset.key = "add-audio";
  const hint = h("span", { class: "help" }, gettext("Or paste or drop a file."));
  return [
    picture(form, part, "image", gettext("Alt text")),
    clip(form),
    h("div", { class: "row" }, addPicture, addClip, hint),
  ];
}
