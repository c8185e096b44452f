import { gettext } from "#rooms/ui/i18n.js";
import choice from "./choice.js";

/** @type {import("./type.js").QuestionType<number, number[]>} */
export default {
  ...choice,
  label: gettext("True or false"),
  accepts: false,

  ...(AUTHORING && {
    blank: () => ({
      options: [{ text: gettext("True") }, { text: gettext("False") }],
      correct: [],
    }),
    edit: (tools) => [tools.options({ label: gettext("Options"), min: 2, max: 2, correct: "one" })],
  }),
};
