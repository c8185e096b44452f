import { h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";
import { authored } from "../markup/text.js";

/** @param {import("./type.js").Shown} question */
const body = (question) =>
  question.explanation
    ? h("p", { class: "slide-text card", dir: "auto" }, authored(question, question.explanation))
    : null;

/** @type {import("./type.js").QuestionType<never, null>} */
export default {
  label: gettext("Slide"),
  hint: gettext("Nothing to answer"),
  passive: true,
  scored: false,

  ...(AUTHORING && {
    blank: () => ({ seconds: 0 }),
    edit: () => [],
  }),

  ask: body,
  show: body,
  reveal: body,
  describe: () => "",
};
