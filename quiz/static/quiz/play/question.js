/** The parts of a question that every type has, for phones, the projector and the editor. */

import { h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { authored, plain } from "../markup/text.js";
import { typeOf } from "../types/load.js";
import { picture } from "../types/parts/picture.js";
import { ClipPlayer } from "./clip-player.js";

/** @import { Shown } from "../types/type.js" */

/** Beyond this many characters a question is a passage, which headline type makes hard to read. */
const HEADLINE = 140;

const LAYOUTS = {
  "with-picture": ":scope > .picture",
  "with-tiles": ".options, .bank",
  "with-pictured-tiles": ".pictured",
  "without-controls": ".controls:empty",
};

/** @param {Shown} question */
export function wording(question) {
  const { text, image, audio } = question;
  if (text) return authored(question, text);
  return audio ? gettext("Listen…") : image?.alt || gettext("Look at the picture");
}

/**
 * @param {Shown} question
 * @param {"h1" | "h2"} [level]
 * @param {unknown} [key] Once it has been revealed.
 */
export function heading(question, level = "h1", key) {
  // Alt text describes the picture, which may be what is asked: it is no headline.
  const text = typeOf(question).wording?.(question, key) ?? wording({ ...question, image: null });
  const kind = plain(question, question.text).length > HEADLINE ? "passage" : "";
  return h(level, { class: `wording card ${kind}`, dir: "auto" }, text);
}

/**
 * The question's picture, and the player of its clip. Either may be null.
 * @param {Shown} question
 */
export function media(question) {
  const { audio, audio_start: start, audio_end: end } = question;
  const clip = audio ? new ClipPlayer(() => question.url?.(audio), { start, end }) : null;
  return { image: picture(question, question.image), clip };
}

/** @type {(question: Shown, text: string) => HTMLElement | ""} */
export function explanation(question, text) {
  return text && h("p", { class: "explanation card", dir: "auto" }, authored(question, text));
}

/**
 * Tells the stylesheets what a question holds, which `:has()` cannot in the oldest browsers.
 * @param {HTMLElement} section
 */
export function markLayout(section) {
  for (const [name, part] of Object.entries(LAYOUTS)) {
    section.classList.toggle(name, section.querySelector(part) !== null);
  }
}
