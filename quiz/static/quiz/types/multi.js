import { gettext } from "#rooms/ui/i18n.js";
import choice from "./choice.js";
import { bars, optionBars } from "./parts/bars.js";
import { partialCredit } from "./parts/partial.js";
import { labels, pickSeveral } from "./parts/tiles.js";

/** @type {import("./type.js").QuestionType<number[], number[]>} */
export default {
  ...choice,
  label: gettext("Multi-select"),
  hint: gettext("Pick all that are right"),
  accepts: false,

  ...(AUTHORING && {
    blank: () => ({ ...choice.blank(), partial: true }),
    edit: (tools) => [
      ...choice.edit(tools),
      partialCredit(tools, gettext("Right ticks earn their share, and wrong ones take it back.")),
    ],
  }),

  ask: (question, submit, draft) => pickSeveral(question, submit, { draft }),
  reveal: (question, outcome, own) => bars(outcome, optionBars(question, own)),
  describe: (question, answer) => labels(question, answer, "; "),
  solution: (question, key) => labels(question, key, "; "),
};
