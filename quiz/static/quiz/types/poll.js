import { formatNumber, formatPercent, gettext } from "#rooms/ui/i18n.js";
import { bars, optionBars } from "./parts/bars.js";
import { label, tiles } from "./parts/tiles.js";

/** @type {import("./type.js").QuestionType<number, null>} */
export default {
  label: gettext("Poll"),
  hint: gettext("Vote: there is no wrong answer"),
  scored: false,

  ...(AUTHORING && {
    blank: () => ({ options: [{ text: "" }, { text: "" }] }),
    edit: (tools) => [
      tools.options({ label: gettext("Options"), min: 2, max: 6, correct: "none" }),
    ],
  }),

  ask: tiles,
  show: (question) => tiles(question),
  reveal(question, outcome, own) {
    const votes = outcome.answered || 1;
    return bars(outcome, {
      ...optionBars(question, own),
      figure: ({ count }) => `${formatNumber(count)} · ${formatPercent(count / votes)}`,
    });
  },
  describe: label,
};
