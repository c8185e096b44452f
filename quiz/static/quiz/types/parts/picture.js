import { h } from "#rooms/ui/dom.js";

/** @import { Picture, Shown } from "../type.js" */

/**
 * A picture in a frame whose size is fixed, so that one that arrives late moves no button.
 * @param {Shown} question
 * @param {Picture | null | undefined} image
 */
export function picture(question, image) {
  if (!image || !question.url) return null;
  const element = h("img", { alt: image.alt, draggable: "false" });
  question.url(image.media).then((url) => element.setAttribute("src", url));
  return h("span", { class: "picture" }, element);
}
