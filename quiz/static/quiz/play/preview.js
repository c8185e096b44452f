import { toast } from "#rooms/ui/dialog.js";
import { h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { spoken } from "../markup/text.js";
import { hintOf, typeOf } from "../types/load.js";
import { explanation, heading, markLayout, media } from "./question.js";

/**
 * A question as a phone shows it, for its author to try. The page must link question.css.
 * @param {import("../types/type.js").Common} written As in the quiz file.
 * @param {(media: string) => string} url
 */
export function preview(written, url) {
  const type = typeOf(written);
  const question = {
    ...written,
    ...type.asShown?.(written),
    url: async (/** @type {string} */ id) => url(id),
  };
  const { image, clip } = media(question);
  /** @param {unknown} value */
  const tried = (value) =>
    toast(gettext("Your answer: %(answer)s", { answer: spoken(type.describe(question, value)) }));
  const element = h(
    "section",
    { class: "question preview" },
    !type.asksInWording && heading(question, "h2"),
    image,
    clip?.element,
    !type.passive && h("p", { class: "hint" }, hintOf(question)),
    h("div", { class: "controls" }, type.ask(question, tried)),
    !type.passive && explanation(question, written.explanation ?? ""),
  );
  markLayout(element);
  return element;
}
