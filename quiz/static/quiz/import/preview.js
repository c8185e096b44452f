/** What an import would store, and what it would skip or change. */

import { button, h, icon } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";

/**
 * @typedef {{place: string, message: string, skipped: boolean}} Note
 * @typedef {{media: string, alt: string}} Picture
 * @typedef {{text?: string, image?: Picture | null}} Option
 * @typedef {object} Question
 * @property {string} type
 * @property {string} text
 * @property {number} seconds
 * @property {Picture | null} image
 * @property {string | null} audio
 * @property {string} explanation
 * @property {Option[]} [options]
 * @property {number[]} [correct]
 * @property {string[]} [accepted]
 * @property {number} [answer]
 * @property {number} [tolerance]
 * @typedef {object} Quiz
 * @property {{title: string, questions: Question[]}[]} rounds
 * @property {Record<string, {type: string, data: string}>} media
 */

/** A question bank has thousands of questions, and may have as many notes. */
const PAGE = 50;
/** Few enough to read at a glance, without pushing the questions off the screen. */
const OPEN_NOTES = 8;

/**
 * @template Item
 * @param {HTMLElement} list
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} render
 */
function paged(list, items, render) {
  const more = button(gettext("Show more"), () => {
    const [first] = extend();
    first?.setAttribute("tabindex", "-1");
    first?.focus();
  });
  function extend() {
    const start = list.children.length;
    const added = items.slice(start, start + PAGE).map(render);
    list.append(...added);
    more.hidden = list.children.length === items.length;
    return added;
  }
  extend();
  return [list, more];
}

/** @param {Note[]} notes */
export function noteLists(notes) {
  const skipped = notes.filter((note) => note.skipped);
  const changed = notes.filter((note) => !note.skipped);
  return [
    noteList(gettext("Skipped (%(count)s)", { count: skipped.length }), skipped),
    noteList(gettext("Changed or left out (%(count)s)", { count: changed.length }), changed),
  ];
}

/**
 * @param {string} heading
 * @param {Note[]} notes
 */
function noteList(heading, notes) {
  if (notes.length === 0) return null;
  const lines = paged(h("ul", { class: "import-notes" }), notes, ({ place, message }) =>
    h("li", null, place && h("strong", null, `${place}: `), message),
  );
  const open = notes.length <= OPEN_NOTES;
  return h("details", { class: "card", open }, h("summary", null, heading), lines);
}

/**
 * @param {Quiz} quiz
 * @param {Record<string, string>} types The title of each question type.
 */
export function questionList(quiz, types) {
  let asked = 0;
  const entries = quiz.rounds.flatMap(({ title, questions }) =>
    questions.map((question, at) => ({
      question,
      round: at === 0 ? title : "",
      number: question.type === "slide" ? "" : `${++asked}. `,
    })),
  );
  return paged(h("ol", { class: "plain stack" }), entries, ({ question, round, number }) =>
    h(
      "li",
      { class: "stack" },
      round && h("h3", { dir: "auto" }, round),
      card(question, number + types[question.type], quiz),
    ),
  );
}

/**
 * @param {Question} question
 * @param {string} label
 * @param {Quiz} quiz
 */
function card(question, label, quiz) {
  const { seconds, text, image, audio, explanation } = question;
  const time = seconds ? gettext("%(seconds)s s", { seconds }) : gettext("Untimed");
  const badges = [label, question.type !== "slide" && time, audio && gettext("With a clip")];
  const items = answers(question).map(({ option, right }) =>
    h(
      "li",
      { class: right ? "right" : null },
      right && [icon("check"), h("span", { class: "visually-hidden" }, gettext("Right answer:"))],
      picture(option.image, quiz),
      h("bdi", null, option.text),
    ),
  );
  return h(
    "div",
    { class: "card stack import-question" },
    h(
      "p",
      { class: "row" },
      badges.map((badge) => badge && h("span", { class: "badge" }, badge)),
    ),
    h("p", { dir: "auto" }, h("strong", null, text)),
    picture(image, quiz),
    items.length > 0 && h("ul", { class: "plain import-answers" }, items),
    explanation && h("p", { class: "muted", dir: "auto" }, explanation),
  );
}

/**
 * @param {Question} question
 * @returns {{option: Option, right: boolean}[]}
 */
function answers({ options, correct = [], accepted = [], answer, tolerance }) {
  if (options) return options.map((option, at) => ({ option, right: correct.includes(at) }));
  const number = tolerance ? `${answer} ± ${tolerance}` : String(answer);
  const texts = answer === undefined ? accepted : [number];
  return texts.map((text) => ({ option: { text }, right: true }));
}

/**
 * @param {Picture | null | undefined} image
 * @param {Quiz} quiz
 */
function picture(image, quiz) {
  const file = image && quiz.media[image.media];
  return file && h("img", { src: `data:${file.type};base64,${file.data}`, alt: image.alt });
}
