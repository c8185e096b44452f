import { h } from "#rooms/ui/dom.js";
import { gettext } from "#rooms/ui/i18n.js";

/** @param {import("./type.js").Shown} question */
const body = ({ explanation }) =>
  explanation ? h("p", { class: "slide-text card", dir: "auto" }, explanation) : null;

/** @type {import("./type.js").QuestionType<never, null>} */
export default {
  label: gettext("Slide"),
  hint: gettext("Nothing to answer"),
  passive: true,
  scored: false,

  blank: () => ({ seconds: 0 }),
  edit: () => [],

  ask: body,
  show: body,
  reveal: body,
  describe: () => "",
};
