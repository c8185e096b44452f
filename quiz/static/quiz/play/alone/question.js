/** One player alone with a question. The page must link question.css and results.css. */

import { announce } from "#rooms/ui/announce.js";
import { h, icon } from "#rooms/ui/dom.js";
import { formatPercent, gettext } from "#rooms/ui/i18n.js";
import { plain, prepareMarkup } from "../../markup/text.js";
import { hasType, hintOf, typeOf } from "../../types/load.js";
import { picture } from "../../types/parts/picture.js";
import { pickByKey } from "../keys.js";
import { outcome } from "../phone/outcome.js";
import { explanation, heading, markLayout, media, wording } from "../question.js";
import { rightAnswer, sentences, yourAnswer } from "../words.js";

/** @import { Child } from "#rooms/ui/dom.js" */
/** @import { Draft, Shown, Submit } from "../../types/type.js" */
/** @import { Feedback, Posed } from "../../protocol.js" */

/**
 * Fetches whatever code the question needs.
 * @param {Posed} posed
 * @returns {Promise<Shown>}
 */
export async function ready({ question, files }) {
  if (question.markup) prepareMarkup();
  if (!hasType(question.type)) await import("../../types/occasional/all.js");
  return { ...question, url: async (id) => files[id] };
}

/**
 * The question and the controls that answer it. Digits tap its tiles while the focus is inside.
 * @param {Shown} question
 * @param {Submit<any>} submit
 * @param {{top?: Child, draft?: Draft, level?: "h1" | "h2"}} [extras] `top` replaces the hint.
 */
export function asking(question, submit, { top, draft, level } = {}) {
  const type = typeOf(question);
  const { image, clip } = media(question);
  const controls = h("div", { class: "controls" }, type.ask(question, submit, draft));
  const onkeydown = (/** @type {KeyboardEvent} */ event) => pickByKey(controls, event);
  const element = h(
    "section",
    { class: `question ${type.passive ? "passive" : ""}`, tabindex: -1, onkeydown },
    top ?? (!type.passive && h("p", { class: "hint" }, hintOf(question))),
    !type.asksInWording && heading(question, level),
    image,
    clip?.element,
    controls,
  );
  markLayout(element);
  clip?.run(true);
  announce(sentences(wording(question), question.text && question.image?.alt, hintOf(question)));
  return element;
}

/**
 * How an answer went, as words, an icon and one of the six colours.
 * @param {Feedback} feedback
 */
export function verdictOf({ value, credit }) {
  const right = credit === null ? null : credit === 1;
  return outcome(value === null ? null : { right, credit }, false);
}

/**
 * The verdict on an answer, with the right one and its explanation if those have come.
 * @param {Shown} question
 * @param {Feedback} feedback
 * @param {{level?: "h1" | "h2", verdict?: ReturnType<typeof verdictOf>}} [extras]
 */
export function answered(question, feedback, { level = "h1", verdict = verdictOf(feedback) } = {}) {
  const { value, credit, key } = feedback;
  const { title, symbol, tint } = verdict;
  const solution = () => key !== null && credit !== 1 && rightAnswer(question, feedback);
  const share =
    credit && credit < 1 && gettext("%(share)s right", { share: formatPercent(credit) });
  announce(sentences(title, share, solution(), plain(question, feedback.explanation)));
  return h(
    "section",
    { class: "results stack" },
    h(
      "div",
      { class: "verdict card tinted", "data-option": tint },
      h(level, null, icon(symbol), title),
      value !== null && h("p", null, yourAnswer(question, value)),
      share ? h("p", null, h("span", { class: "badge" }, share)) : null,
    ),
    h("p", { class: "asked display", dir: "auto" }, wording(question)),
    solution() && pictures(question, key),
    solution() && h("p", { class: "solution card", dir: "auto" }, solution()),
    explanation(question, feedback.explanation),
  );
}

/**
 * The question's picture and those of its right options, without which the key may say nothing.
 * @param {Shown} question
 * @param {unknown} key
 */
function pictures(question, key) {
  const right = question.options && Array.isArray(key) ? key : [];
  const images = [question.image, ...right.map((position) => question.options?.[position]?.image)];
  const frames = images.flatMap((image) => picture(question, image) ?? []);
  return frames.length > 0 && h("div", { class: "key-pictures" }, frames);
}
